package dev.redlint.syntax.tree;

public enum Modifier {
    PUBLIC,
    PRIVATE,
    STATIC,
    FINAL,
    ABSTRACT,
    VARARGS,
    /** An enum constant. */
    CONSTANT
}
