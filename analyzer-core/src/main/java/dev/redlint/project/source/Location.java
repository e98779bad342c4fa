package dev.redlint.project.source;

/**
 * A place in a file.
 *
 * @param type the enclosing named class, as in {@code shop.Cart$Line}; empty outside Java code
 * @param method the enclosing method of that class, {@code <init>} or {@code <clinit>}; empty outside Java code
 */
public record Location(SourceFile file, Span span, String type, String method) {}
