package dev.redlint.audit.census;

/** One key on its way into the census. A reader fills the same instance again and again. */
public final class Entry {
    public static final long UNKNOWN = -2;
    public static final long NEVER = -1;

    public byte[] key = {};
    public int keyLength;
    public int database;
    public DataType type = DataType.UNKNOWN;
    /** The bytes of a string or the members of a collection, or {@link #UNKNOWN}. */
    public long length = UNKNOWN;
    /** As MEMORY USAGE counts them. */
    public long bytes;
    /** Unix time in milliseconds, {@link #NEVER} or {@link #UNKNOWN}. */
    public long expiresAt = NEVER;
    /** The LFU count, or {@link #UNKNOWN}. */
    public long frequency = UNKNOWN;
}
