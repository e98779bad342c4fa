package dev.redlint.project.source;

/** A stretch of text. Lines and columns count from 1, columns in UTF-16 units, and the end column is exclusive. */
public record Span(int line, int column, int endLine, int endColumn) {}
