package dev.redlint.audit.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Entry;
import java.io.IOException;

/** Reads the records of one dump into the census. */
final class DumpReader {
    /** Of a longer key, this much decides its pattern. */
    private static final int MAX_KEY = 1 << 16;
    /** What {@code redis-cli --rdb -} leaves after the dump: the hex digits that marked the end of the transfer. */
    private static final int END_MARK = 40;

    private static final int ENTERPRISE_RAM_LRU = 107;
    private static final int ENTERPRISE_SLOT = 121;
    private static final int KEY_META_OR_SLOT_IMPORT = 243;
    private static final int SLOT_INFO = 244;
    private static final int FUNCTION = 245;
    private static final int MODULE_AUX = 247;
    private static final int IDLE = 248;
    private static final int FREQUENCY = 249;
    private static final int AUX = 250;
    private static final int TABLE_SIZES = 251;
    private static final int EXPIRY_MILLIS = 252;
    private static final int EXPIRY_SECONDS = 253;
    private static final int DATABASE = 254;
    private static final int END = 255;

    private final Input in;
    private final Header header;
    private final Census census;
    private final Entry entry = new Entry();
    private final Values values;
    private boolean namesValkey;
    /** When the dump was made, in Unix milliseconds; 0 for one that does not say. */
    private long madeAt;

    DumpReader(Input in, Header header, Census census) {
        this.in = in;
        this.header = header;
        this.census = census;
        entry.key = new byte[MAX_KEY];
        values = new Values(in, entry, header);
    }

    /** Tells whether a checksum vouched for the file. */
    boolean read() throws IOException {
        boolean more = true;
        while (more) {
            more = record();
        }
        long actual = in.checksum();
        long stored = header.hasChecksum() ? in.littleEndian(Long.BYTES) : 0;
        if (stored != 0 && stored != actual) {
            throw new DamageException("its checksum does not match its content");
        }
        int extra = 0;
        for (; in.hasMore(); extra++) {
            if (extra == END_MARK || Character.digit(in.next(), 16) < 0) {
                throw new DamageException("more follows the end of the dump, as in an append-only file");
            }
        }
        return stored != 0;
    }

    private boolean record() throws IOException {
        int kind = in.next();
        if (kind == EXPIRY_MILLIS) {
            entry.expiresAt = Math.max(0, in.littleEndian(Long.BYTES));
        } else if (kind < ENTERPRISE_RAM_LRU) {
            key(kind);
        } else if (kind != END) {
            other(kind);
        }
        return kind != END;
    }

    private void key(int form) throws IOException {
        long length = in.string(entry.key);
        entry.keyLength = (int) Math.min(length, MAX_KEY);
        values.read(form, length);
        census.add(entry, madeAt);
        entry.expiresAt = Entry.NEVER;
        entry.frequency = Entry.UNKNOWN;
    }

    private void other(int kind) throws IOException {
        switch (kind) {
            case EXPIRY_SECONDS -> entry.expiresAt = 1000 * in.littleEndian(Integer.BYTES);
            case FREQUENCY -> entry.frequency = in.next();
            case DATABASE -> entry.database = (int) Math.min(in.length(), Integer.MAX_VALUE);
            case IDLE, ENTERPRISE_RAM_LRU, ENTERPRISE_SLOT -> in.skipNumbers(1);
            case TABLE_SIZES -> in.skipNumbers(2);
            case SLOT_INFO -> in.skipNumbers(3);
            case FUNCTION -> in.skipString();
            case AUX -> aux(text(), text());
            case MODULE_AUX -> {
                in.skipNumbers(1);
                values.moduleData();
            }
            case KEY_META_OR_SLOT_IMPORT -> {
                if (header.valkey()) {
                    skipSlotImport();
                } else {
                    skipKeyMetadata();
                }
            }
            default -> throw Values.unknown(kind);
        }
    }

    private void aux(String name, String value) {
        if (name.equals("valkey-ver")) {
            namesValkey = true;
            values.layout = Layout.ofValkey(value);
        } else if (name.equals("redis-ver") && !namesValkey) {
            values.layout = Layout.ofRedis(value);
        } else if (name.equals("ctime") && value.matches("\\d{1,12}")) {
            madeAt = 1000 * Long.parseLong(value);
        }
    }

    private void skipSlotImport() throws IOException {
        in.skipString();
        for (long ranges = in.length(); ranges > 0; ranges--) {
            in.skipNumbers(2);
        }
    }

    /** What modules have attached to the next key, each after the four bytes of its class. */
    private void skipKeyMetadata() throws IOException {
        for (long classes = in.length(); classes > 0; classes--) {
            in.skip(Integer.BYTES);
            values.moduleData();
        }
    }

    private String text() throws IOException {
        byte[] start = new byte[32];
        return new String(start, 0, (int) Math.min(in.string(start), start.length), ISO_8859_1);
    }
}
