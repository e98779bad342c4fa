package dev.redlint.audit.check;

/** The kinds of finding, in the order in which a report lists those of one severity. */
public enum Check {
    MEMORY_LIMIT,
    SLOW_COMMAND,
    BIG_COLLECTION,
    NO_TTL,
    BIG_STRING,
    NOT_SMALL,
    TYPE_CONFLICT,
    SHARED_PATTERN,
    EXPIRY_BURST,
    HOT_KEY,
    EVICTIONS,
    REJECTED_CONNECTIONS,
    FRAGMENTATION,
    SLOW_FORK,
    NO_WRITER,
    SERVER_CONFIG
}
