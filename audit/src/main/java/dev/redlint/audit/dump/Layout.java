package dev.redlint.audit.dump;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What MEMORY USAGE would say of a key, on the 64-bit server with jemalloc that wrote the dump. The constants are sizes
 * of the servers' structures, or means that were measured where those vary.
 */
enum Layout {
    /** Up to Redis 6.2, which counts small strings and packed values by their length. */
    REDIS_6,
    /** Redis 7.0 to 8.0 and Valkey 7.2 to 8.0, which count what is allocated. */
    REDIS_7,
    /** The key moves into its value's object. */
    REDIS_8_2,
    /** A field and its value, or a member and its node, share one allocation. */
    REDIS_8_6,
    /** All that, and tables of buckets in place of chains. */
    VALKEY_8_1,
    /** A short string takes the place of its own pointer. */
    VALKEY_9_1;

    private static final Pattern VERSION = Pattern.compile("(\\d{1,3})\\.(\\d{1,2})\\b.*");
    private static final int OBJECT = 16;
    private static final int TABLE_ENTRY = 24;
    private static final int BUCKET_SHARE = 15;
    private static final int POINTER = 8;
    /** A pointer, and a share of the old table, which stays until commands have moved all of it. */
    private static final int BUCKET = 9;

    private static final int MAX_EMBEDDED = 44;
    private static final int LONG_KEY = 128;
    private static final int STREAM_NODE = 4096;

    static Layout ofRedis(String version) {
        int number = number(version);
        return number >= 806 ? REDIS_8_6 : number >= 802 ? REDIS_8_2 : number >= 700 ? REDIS_7 : REDIS_6;
    }

    static Layout ofValkey(String version) {
        int number = number(version);
        return number >= 901 ? VALKEY_9_1 : number >= 801 ? VALKEY_8_1 : REDIS_7;
    }

    /** The key, with the object that holds its value. */
    long key(long length, boolean expires) {
        return embedsKeys() ? allocated(keyObject(length, expires)) : TABLE_ENTRY + allocated(text(length)) + OBJECT;
    }

    /** A string that is not a number, with its key. */
    long string(long keyLength, boolean expires, long length) {
        long embedded = length + 4;
        if (embedsKeys()) {
            long together = keyObject(keyLength, expires) + embedded - (this == VALKEY_9_1 ? POINTER : 0);
            if (together <= (this == VALKEY_9_1 ? 128 : 64)) {
                return allocated(together);
            }
        } else if (length <= MAX_EMBEDDED) {
            return key(keyLength, expires) + (this == REDIS_6 ? length + 2 : allocated(OBJECT + embedded) - OBJECT);
        }
        return key(keyLength, expires) + member(length);
    }

    /** A listpack, ziplist or intset. */
    long packed(long length) {
        return this == REDIS_6 || isNewRedis() ? length : allocated(length);
    }

    long member(long length) {
        return isNewRedis() && length < 32 ? text(length) : allocated(text(length));
    }

    long field(long name, long value) {
        long together = text(name) + text(value) + 2;
        if (this == REDIS_8_6 && together <= 128) {
            return together;
        }
        return isValkey() && together <= 128 ? allocated(together) : member(name) + member(value);
    }

    /** Valkey lists the expiring fields of a small hash, and gives those of a larger one a table. */
    long fieldExpiry(long fields) {
        return !isValkey() ? 18 : fields < 128 ? 14 : 26;
    }

    /** With its node in the skip list. */
    long scoredMember(long length) {
        return isValkey() ? text(length) + 49 : member(length) + (this == REDIS_8_6 ? 42 : 50);
    }

    long skipList() {
        return isValkey() ? 560 : 720;
    }

    /** A hash table, without its members' text. */
    long table(long members) {
        if (isValkey()) {
            return 96 + BUCKET_SHARE * members;
        }
        long buckets = members <= 4 ? 4 : Long.highestOneBit(members - 1) * 2;
        return (this == REDIS_6 ? 96 : 56) + BUCKET * buckets + TABLE_ENTRY * members;
    }

    /** The list around packed nodes. From Redis 7.2 on, a single node stands alone. */
    long list(long nodes, int dumpVersion) {
        return nodes == 1 && dumpVersion >= 11 ? 0 : 40 + 40 * nodes;
    }

    /** The last node is allocated whole, where the server counts that. */
    long streamNode(long length, boolean last) {
        boolean spare = last && (this == REDIS_7 || isValkey());
        return packed(spare ? Math.max(length, STREAM_NODE) : length) + (embedsKeys() ? 60 : 590);
    }

    /** A stream, a group or a consumer, with nothing in it. */
    long streamPart() {
        return embedsKeys() ? 180 : 40;
    }

    /** An entry that a consumer has not acknowledged. */
    long pendingEntry() {
        return embedsKeys() ? 110 : 600;
    }

    /** Short strings and numbers stand in their slots. */
    long arrayElement(long length) {
        return 10 + (length < POINTER ? 0 : allocated(length + 2));
    }

    private long keyObject(long length, boolean expires) {
        return OBJECT + (expires || length >= LONG_KEY ? Long.BYTES : 0) + 1 + text(length);
    }

    private boolean embedsKeys() {
        return this != REDIS_6 && this != REDIS_7;
    }

    private boolean isNewRedis() {
        return this == REDIS_8_2 || this == REDIS_8_6;
    }

    private boolean isValkey() {
        return this == VALKEY_8_1 || this == VALKEY_9_1;
    }

    /** A string with its header and its final zero. */
    private static long text(long length) {
        return length + (length < 32 ? 2 : length < 253 ? 4 : length < 65_531 ? 6 : 10);
    }

    /** jemalloc's sizes: steps of 8 up to 64, and then four steps to each doubling. */
    private static long allocated(long size) {
        long step = size <= 64 ? 8 : Long.highestOneBit(size - 1) / 4;
        return (size + step - 1) & -step;
    }

    private static int number(String version) {
        Matcher parts = VERSION.matcher(version);
        return parts.matches() ? 100 * Integer.parseInt(parts.group(1)) + Integer.parseInt(parts.group(2)) : 0;
    }
}
