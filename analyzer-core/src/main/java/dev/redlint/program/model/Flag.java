package dev.redlint.program.model;

/** An option of a command, or a trait of the way it is sent. */
public enum Flag {
    NX,
    XX,
    GT,
    LT,
    KEEPTTL,
    PERSIST,
    /** It compares the value first, on the server, as DELEX IFEQ does. */
    IFEQ,
    /** The client gives the data a lifetime although the call names none. */
    EXPIRES,
    /** The client turns a TTL of 0 into no expiry. */
    ZERO_IS_FOREVER,
    /** The client turns a TTL of -1 into no expiry. */
    MINUS_ONE_IS_FOREVER,
    /** The client turns a write of {@code null} into DEL. */
    NULL_DELETES,
    /** The range is the whole collection. */
    WHOLE,
    /** The range is one of scores or members, not of indexes. */
    BY_VALUE,
    /** It is queued in a MULTI. */
    ATOMIC,
    PIPELINED,
    /** Nothing is sent until the result is subscribed to. */
    REACTIVE,
    CLUSTER,
    /** The method answers in the terms of a Java object, such as a {@code Set}, and not with the server's reply. */
    CONVERTS,
    /** In a pipeline or a MULTI the method returns null. */
    NULL_IF_QUEUED,
    /** The client sends nothing for an empty collection, which the server would refuse. */
    SKIPS_EMPTY,
    /** The call fetches one page of a scan, and the caller passes the cursor on. */
    PAGED,
    /** The key is a pattern, and the client finds the keys that match it. */
    MATCHES,
    /** The data stays in the application's own memory, and nothing is sent. */
    LOCAL,
    /** The method returns a collection of objects of its line's type. */
    LISTS,
    /** The method returns a map from names to objects of its line's type. */
    MAPS,
    /** The type lends a limited number of connections. */
    POOL,
    /** The method's name, up to its first capital letter, is the first word of the raw command. */
    NAMED,
    /** The call creates a client or a pool, which is meant to live until shutdown. */
    STARTS,
    /** The call returns a connection or a cursor that the caller must close. */
    OPENS,
    /** The call closes its {@link Role#CONNECTION}, or else its receiver. */
    CLOSES
}
