package dev.redlint.project.source;

/**
 * A library that may reach Redis and is missing from a project, whole or in part.
 *
 * @param reason follows the name in a sentence, and says what to do
 */
public record UnreadLibrary(String name, String reason) {}
