package dev.redlint.bridge;

import java.io.File;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a build asks of the engine. Paths are absolute, and an empty text stands for none. */
public final class Job implements Serializable {
    private static final long serialVersionUID = 1;

    public enum Tool {
        MAVEN,
        GRADLE
    }

    public enum Goal {
        CHECK,
        BASELINE,
        PRUNE,
        FIX,
        DIFF,
        KEYS
    }

    public final Tool tool;
    public final Goal goal;

    /** The folder in which the build was started, from which the project's root is found. */
    public final String directory;

    public final String outputDirectory;

    /** The folders of the modules that are being built; none stands for all. */
    public final List<String> selected = new ArrayList<>();

    public final List<String> formats = new ArrayList<>();
    public final List<String> companyGroups = new ArrayList<>();

    /** System properties for the engine, such as where the build keeps its downloads. */
    public final Map<String, String> properties = new HashMap<>();

    public String failOn = "error";
    public String changedSince = "";
    public boolean readLibraries = true;

    public Job(Tool tool, Goal goal, String directory, String outputDirectory) {
        this.tool = tool;
        this.goal = goal;
        this.directory = directory;
        this.outputDirectory = outputDirectory;
        String cache = System.getProperty("redlint.cache");
        if (cache != null) {
            properties.put("redlint.cache", new File(cache).getAbsolutePath());
        }
    }
}
