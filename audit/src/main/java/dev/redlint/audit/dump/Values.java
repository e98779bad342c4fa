package dev.redlint.audit.dump;

import dev.redlint.audit.census.DataType;
import dev.redlint.audit.census.Entry;
import java.io.IOException;

/** Passes over a key's value, and tells its entry the type, length and memory. */
final class Values {
    private static final int MAX_DIGITS = 19;
    private static final int PLAIN_NODE = 1;
    private static final int ARRAY_OVERHEAD = 150;

    private final Input in;
    private final Entry entry;
    private final Header header;
    private final byte[] digits = new byte[MAX_DIGITS + 1];
    Layout layout = Layout.REDIS_6;

    /** The forms in which a small collection is one string, and where each has its number of items. */
    private enum Packing {
        ZIPMAP(0, 1),
        INTSET(4, 4),
        ZIPLIST(8, 2),
        LISTPACK(4, 2);

        private final int countAt;
        private final int countSize;

        Packing(int countAt, int countSize) {
            this.countAt = countAt;
            this.countSize = countSize;
        }
    }

    /** Where a hash that is not packed has the TTL of each field. */
    private enum FieldTtl {
        NOWHERE,
        BEFORE,
        AFTER
    }

    private final byte[] start = new byte[10];

    Values(Input in, Entry entry, Header header) {
        this.in = in;
        this.entry = entry;
        this.header = header;
    }

    /** @param form the byte before the key */
    void read(int form, long keyLength) throws IOException {
        entry.length = 0;
        if (form == 0) {
            string(keyLength);
        } else {
            entry.bytes = layout.key(keyLength, entry.expiresAt != Entry.NEVER);
            collection(form);
        }
    }

    private void collection(int form) throws IOException {
        if (header.valkey() && form > 22) {
            throw unknown(form);
        }
        switch (form) {
            case 1 -> members(DataType.LIST);
            case 2 -> members(DataType.SET);
            case 3, 5 -> sortedSet(form == 5);
            case 4 -> hash(FieldTtl.NOWHERE);
            case 7 -> module();
            case 9 -> packed(DataType.HASH, Packing.ZIPMAP, 1);
            case 10 -> packed(DataType.LIST, Packing.ZIPLIST, 1);
            case 11 -> packed(DataType.SET, Packing.INTSET, 1);
            case 12 -> packed(DataType.SORTED_SET, Packing.ZIPLIST, 2);
            case 13 -> packed(DataType.HASH, Packing.ZIPLIST, 2);
            case 14 -> list(Packing.ZIPLIST);
            case 15 -> Streams.read(in, entry, layout, 1);
            case 16 -> packed(DataType.HASH, Packing.LISTPACK, 2);
            case 17 -> packed(DataType.SORTED_SET, Packing.LISTPACK, 2);
            case 18 -> list(Packing.LISTPACK);
            case 19 -> Streams.read(in, entry, layout, 2);
            case 20 -> packed(DataType.SET, Packing.LISTPACK, 1);
            case 21 -> Streams.read(in, entry, layout, 3);
            // Valkey and Redis each gave 22 to their own hash with field TTLs. 24 and 25 start with the earliest one.
            case 22, 24 -> {
                in.skip(form == 24 ? Long.BYTES : 0);
                hash(header.valkey() ? FieldTtl.AFTER : FieldTtl.BEFORE);
            }
            case 23, 25 -> {
                in.skip(form == 25 ? Long.BYTES : 0);
                packed(DataType.HASH, Packing.LISTPACK, 3);
                entry.bytes += layout.fieldExpiry(entry.length);
            }
            case 26 -> Streams.read(in, entry, layout, 4);
            case 27 -> Streams.read(in, entry, layout, 5);
            case 28 -> array();
            default -> throw unknown(form);
        }
    }

    /** Passes over what a module wrote, in which each piece names its kind, and gives its size. */
    long moduleData() throws IOException {
        long size = 0;
        for (long kind = in.length(); kind != 0; kind = in.length()) {
            if (kind == 1 || kind == 2) {
                in.skipNumbers(1);
            } else if (kind == 3 || kind == 4) {
                in.skip(kind == 3 ? Float.BYTES : Double.BYTES);
            } else if (kind == 5) {
                size += in.skipString();
            } else {
                throw new DamageException("a module's data has an unknown form");
            }
            size += Long.BYTES;
        }
        return size;
    }

    private void string(long keyLength) throws IOException {
        boolean expires = entry.expiresAt != Entry.NEVER;
        entry.type = DataType.STRING;
        entry.length = in.string(digits);
        entry.bytes = isNumber(entry.length)
                ? layout.key(keyLength, expires)
                : layout.string(keyLength, expires, entry.length);
    }

    /** Whether the server keeps the string as a number, in no memory of its own. */
    private boolean isNumber(long length) {
        int first = length > 1 && digits[0] == '-' ? 1 : 0;
        boolean number = length > 0 && length - first <= MAX_DIGITS && (digits[first] != '0' || length == 1);
        for (int i = first; number && i < length; i++) {
            number = digits[i] >= '0' && digits[i] <= '9';
        }
        return number;
    }

    private void members(DataType type) throws IOException {
        long count = begin(type);
        for (long i = 0; i < count; i++) {
            entry.bytes += layout.member(in.skipString());
        }
    }

    private void sortedSet(boolean binaryScores) throws IOException {
        long count = begin(DataType.SORTED_SET);
        entry.bytes += layout.skipList();
        for (long i = 0; i < count; i++) {
            entry.bytes += layout.scoredMember(in.skipString());
            int size = binaryScores ? Double.BYTES : in.next();
            // The three highest sizes stand for the infinities and NaN.
            in.skip(size < 253 ? size : 0);
        }
    }

    private void hash(FieldTtl ttl) throws IOException {
        long count = begin(DataType.HASH);
        for (long i = 0; i < count; i++) {
            boolean expires = ttl == FieldTtl.BEFORE && in.length() != 0;
            entry.bytes += layout.field(in.skipString(), in.skipString());
            expires |= ttl == FieldTtl.AFTER && in.littleEndian(Long.BYTES) != -1;
            entry.bytes += expires ? layout.fieldExpiry(count) : 0;
        }
    }

    private long begin(DataType type) throws IOException {
        entry.type = type;
        entry.length = in.length();
        entry.bytes += layout.table(entry.length);
        return entry.length;
    }

    private void list(Packing packing) throws IOException {
        entry.type = DataType.LIST;
        long nodes = in.length();
        entry.bytes += layout.list(nodes, header.version());
        for (long i = 0; i < nodes; i++) {
            if (packing == Packing.LISTPACK && in.length() == PLAIN_NODE) {
                entry.length++;
                entry.bytes += layout.packed(in.skipString());
            } else {
                packed(DataType.LIST, packing, 1);
            }
        }
    }

    private void packed(DataType type, Packing packing, int itemsPerMember) throws IOException {
        long size = in.string(start);
        if (size < packing.countAt + packing.countSize) {
            throw new DamageException("a packed " + type.noun() + " is too short");
        }
        long items = 0;
        for (int i = 0; i < packing.countSize; i++) {
            items |= (start[packing.countAt + i] & 0xFFL) << (8 * i);
        }
        entry.type = type;
        entry.length += items / itemsPerMember;
        entry.bytes += layout.packed(size);
    }

    private void array() throws IOException {
        entry.type = DataType.ARRAY;
        entry.length = in.length();
        entry.bytes += ARRAY_OVERHEAD;
        boolean hasCursor = in.length() != 0;
        in.skipNumbers(hasCursor ? 1 : 0);
        for (long i = 0; i < entry.length; i++) {
            in.skipNumbers(1);
            long kind = in.length();
            if (kind > 3) {
                throw new DamageException("an array's element has an unknown form");
            }
            boolean number = kind == 1 || kind == 2;
            in.skip(number ? Long.BYTES : 0);
            entry.bytes += layout.arrayElement(number ? 0 : in.skipString());
        }
    }

    private void module() throws IOException {
        entry.type = DataType.MODULE;
        entry.length = Entry.UNKNOWN;
        in.skipNumbers(1);
        entry.bytes += moduleData();
    }

    static DamageException unknown(int form) {
        return new DamageException("a record has the unknown type " + form);
    }
}
