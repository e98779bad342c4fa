package dev.redlint.bridge;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A dependency, as a POM declares it. */
public final class Library implements Serializable {
    private static final long serialVersionUID = 1;

    public final String group;
    public final String name;
    public final String version;

    /** Each as {@code group:name}. */
    public final List<String> exclusions = new ArrayList<>();

    public String extension = "jar";
    public String scope = "compile";
    public boolean optional;

    /** The jar of a {@code system} dependency; else empty. */
    public String file = "";

    public Library(String group, String name, String version) {
        this.group = group;
        this.name = name;
        this.version = version;
    }
}
