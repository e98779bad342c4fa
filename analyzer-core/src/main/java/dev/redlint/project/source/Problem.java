package dev.redlint.project.source;

/** Something that could not be analyzed. A run with a problem never passes as clean. */
public record Problem(SourceFile file, int line, String message) {}
