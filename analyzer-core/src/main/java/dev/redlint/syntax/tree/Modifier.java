package dev.redlint.syntax.tree;

public enum Modifier {
    PRIVATE,
    STATIC,
    FINAL,
    ABSTRACT,
    VARARGS,
    /** An enum constant. */
    CONSTANT
}
