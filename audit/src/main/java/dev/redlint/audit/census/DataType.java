package dev.redlint.audit.census;

import dev.redlint.output.report.Wording;

/** What a key holds. */
public enum DataType {
    STRING("string", "string", "STRLEN", "byte"),
    HASH("hash", "hash", "HLEN", "field"),
    LIST("list", "list", "LLEN", "element"),
    SET("set", "set", "SCARD", "member"),
    SORTED_SET("sorted set", "zset", "ZCARD", "member"),
    STREAM("stream", "stream", "XLEN", "entry"),
    ARRAY("array", "array", "ARCOUNT", "element"),
    MODULE("module value", "", "", ""),
    UNKNOWN("key", "none", "", "");

    private final String noun;
    private final String reply;
    private final String lengthCommand;
    private final String unit;

    DataType(String noun, String reply, String lengthCommand, String unit) {
        this.noun = noun;
        this.reply = reply;
        this.lengthCommand = lengthCommand;
        this.unit = unit;
    }

    /** From the reply to TYPE. */
    public static DataType of(String reply) {
        for (DataType type : values()) {
            if (type.reply.equals(reply)) {
                return type;
            }
        }
        return MODULE;
    }

    public String noun() {
        return noun;
    }

    /** The command that gives the length in constant time; empty where there is none. */
    public String lengthCommand() {
        return lengthCommand;
    }

    /** As in {@code a hash of 512,000 fields}. */
    public String describe(long length) {
        return (this == ARRAY ? "an " : "a ")
                + noun
                + (length == Entry.UNKNOWN ? "" : " of " + Wording.count(length, unit));
    }
}
