package dev.redlint.project.source;

import java.nio.file.Path;
import java.util.Set;

/**
 * One module of the user's build.
 *
 * @param dependencies the names of the project's modules that this one can see; empty where the host cannot tell
 */
public record SourceModule(String name, Path directory, Set<String> dependencies) {}
