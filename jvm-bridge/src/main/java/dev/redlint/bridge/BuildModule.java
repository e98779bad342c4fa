package dev.redlint.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A Maven module or Gradle project, as its build describes it. Paths are absolute, and need not exist. */
public final class BuildModule implements Serializable {
    private static final long serialVersionUID = 1;

    /** {@code group:artifact} in Maven, and the project's path in Gradle. */
    public final String id;

    public final String directory;
    public final String buildDirectory;
    public final List<String> sources = new ArrayList<>();
    public final List<String> resources = new ArrayList<>();
    public final List<String> testSources = new ArrayList<>();
    public final List<String> testResources = new ArrayList<>();

    /** The ids of what it depends on directly. Those of no module are passed over. */
    public final List<String> uses = new ArrayList<>();

    /** Its class path, where the build has resolved that. */
    public final List<String> jars = new ArrayList<>();

    /** The one that the compiler is given; empty if none is. */
    public String encoding = "";

    public BuildModule(String id, String directory, String buildDirectory) {
        this.id = id;
        this.directory = directory;
        this.buildDirectory = buildDirectory;
    }
}
