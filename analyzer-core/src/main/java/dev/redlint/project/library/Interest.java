package dev.redlint.project.library;

/** Why a library is read, which decides how much of it is. They are read in this order, since each may call the next. */
enum Interest {
    /** The company's wrapper, or one that was asked for: all of it that reaches Redis. */
    WRAPPER,
    /** A library of the company that such a wrapper depends on, as for its interfaces: what the wrappers name. */
    SUPPORT,
    /** Anyone else's: what the code in sight can call. */
    FOREIGN
}
