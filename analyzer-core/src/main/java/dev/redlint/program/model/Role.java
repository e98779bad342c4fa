package dev.redlint.program.model;

/** What an argument of a modelled method means. */
public enum Role {
    /** One key or KEYS pattern. */
    KEY,
    /** A collection or array of keys. */
    KEYS,
    /** A map from keys to values, or keys and values in turn. */
    ENTRIES,
    /** What the client puts before each key. */
    PREFIX,
    /** What the client puts before each key, with a colon between. */
    NAMESPACE,
    FIELD,
    /** Several fields, or a collection or array of them. */
    FIELDS,
    VALUE,
    SCORE,
    SECONDS,
    MILLIS,
    /** A {@code Duration}, or an amount of the {@link #UNIT} beside it. */
    TTL,
    UNIT,
    /** A point in time at which the data expires. */
    DEADLINE,
    OFFSET,
    START,
    STOP,
    /** A modelled object, or a word such as "NX", whose roles and flags join the call's own. */
    OPTIONS,
    SCRIPT,
    /** How many of the {@link #ARGS} are keys. */
    KEYCOUNT,
    /** The name of a raw command. */
    COMMAND,
    /** The words of a raw command, or the arguments of a script. */
    ARGS,
    /** A function that the method calls at once. */
    CALLBACK,
    /** A connection that the call gives back. */
    CONNECTION,
    /** A database row, or its class. */
    ENTITY,
    SQL,
    /** Reports mask the literals that reach it. */
    PASSWORD,
    IGNORED
}
