package dev.redlint.audit.dump;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** The checksum of a dump: CRC-64 with Jones's polynomial, reflected, taken sixteen bytes at a step. */
final class Crc64 {
    private static final long POLYNOMIAL = 0x95AC9329AC4BC9B5L;
    private static final int STEP = 16;
    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

    /** Row n has the checksum of each byte followed by n zeros. */
    private static final long[] TABLE = new long[STEP << 8];

    static {
        for (int i = 0; i < TABLE.length; i++) {
            long crc = i < 256 ? i : TABLE[i - 256];
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                crc = (crc >>> 1) ^ (POLYNOMIAL & -(crc & 1));
            }
            TABLE[i] = crc;
        }
    }

    private Crc64() {}

    /** The checksum after the first {@code length} bytes, given the one before them. */
    static long update(long before, byte[] bytes, int length) {
        long crc = before;
        int at = 0;
        for (; at <= length - STEP; at += STEP) {
            crc = rows((long) LONGS.get(bytes, at + 8), 0) ^ rows((long) LONGS.get(bytes, at) ^ crc, 8 << 8);
        }
        for (; at < length; at++) {
            crc = TABLE[((int) crc ^ bytes[at]) & 0xFF] ^ (crc >>> 8);
        }
        return crc;
    }

    private static long rows(long word, int first) {
        int low = (int) word;
        int high = (int) (word >>> 32);
        return ((TABLE[first + 0x700 + (low & 0xFF)] ^ TABLE[first + 0x600 + ((low >>> 8) & 0xFF)])
                        ^ (TABLE[first + 0x500 + ((low >>> 16) & 0xFF)] ^ TABLE[first + 0x400 + (low >>> 24)]))
                ^ ((TABLE[first + 0x300 + (high & 0xFF)] ^ TABLE[first + 0x200 + ((high >>> 8) & 0xFF)])
                        ^ (TABLE[first + 0x100 + ((high >>> 16) & 0xFF)] ^ TABLE[first + (high >>> 24)]));
    }
}
