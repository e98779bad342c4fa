package dev.redlint.project.source;

/**
 * A library that may reach Redis and is missing from a project, whole or in part.
 *
 * @param reason what is wrong and what to do, with no full stop
 */
public record UnreadLibrary(String name, String reason) {}
