package dev.redlint.audit.census;

import java.util.Arrays;

/** Counts the keys that stand out in one way, and keeps the one that stands out most. */
public final class Peak {
    private static final int MAX_KEPT_BYTES = 512;
    private static final byte[] NO_KEY = {};

    private long count;
    private long top = -1;
    private byte[] key = NO_KEY;
    private int database;
    private DataType type = DataType.UNKNOWN;
    private long length = Entry.UNKNOWN;
    private long bytes;

    void add(Entry entry, long measure) {
        count++;
        if (measure > top) {
            top = measure;
            key = Arrays.copyOf(entry.key, Math.min(entry.keyLength, MAX_KEPT_BYTES));
            database = entry.database;
            type = entry.type;
            length = entry.length;
            bytes = entry.bytes;
        }
    }

    void addAll(Peak other) {
        count += other.count;
        if (other.top > top) {
            top = other.top;
            key = other.key;
            database = other.database;
            type = other.type;
            length = other.length;
            bytes = other.bytes;
        }
    }

    public long count() {
        return count;
    }

    /** The greatest measure, or -1 where no key was counted. */
    public long top() {
        return top;
    }

    public byte[] key() {
        return key.clone();
    }

    public int database() {
        return database;
    }

    public DataType type() {
        return type;
    }

    public long length() {
        return length;
    }

    public long bytes() {
        return bytes;
    }

    /** As in {@code a hash of 512,000 fields}. */
    public String describe() {
        return type.describe(length);
    }
}
