package dev.redlint.program.naming;

import java.util.Set;

/** The words of identifiers that say what a value is. */
public final class DataWords {
    /** What identifies one of ever more things. */
    public static final Set<String> ID = Set.of(
            "id",
            "ids",
            "uid",
            "uuid",
            "userid",
            "openid",
            "token",
            "ip",
            "phone",
            "mobile",
            "email",
            "username",
            "sn");

    /** What names another row of the same table. */
    public static final Set<String> PARENT = Set.of("parent", "pid");

    /** A place within a string. */
    public static final Set<String> POSITION = Set.of("offset", "position", "pos", "index", "length", "size", "start");

    /** A method that gives the same data in another form. */
    public static final Set<String> CONVERTING = Set.of(
            "json",
            "string",
            "str",
            "serialize",
            "bytes",
            "stream",
            "map",
            "collect",
            "list",
            "sorted",
            "convert",
            "tree");

    /** A method that gives the same number in another form. */
    public static final Set<String> PARSING =
            Set.of("parse", "value", "string", "str", "int", "integer", "long", "double", "bytes", "nullable", "else");

    /** A generator of 64-bit ids, in lower case. */
    public static final Set<String> WIDE_ID_MAKERS = Set.of("snowflake", "idworker", "tsid", "uidgenerator");

    /** The small numbers that such a generator is set up with. */
    public static final Set<String> ID_MAKER_SETTINGS = Set.of("worker", "center", "datacenter", "machine");

    private DataWords() {}
}
