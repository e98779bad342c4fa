package dev.redlint.audit.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;

/** The numbers and strings of a dump. Nothing is allocated by a length that the file gives. */
final class Input {
    private static final int ENCODED = 0xC0;
    private static final int LZF = 0xC3;
    /** Three bytes of LZF stand for at most 264. */
    private static final int MAX_LZF_RATIO = 88;

    private static final byte[] NOTHING = {};

    private final Blocks blocks;
    private Blocks.Block block = new Blocks.Block(0);
    private byte[] bytes = NOTHING;
    private int at;
    private int end;
    private boolean ended;
    private long blockStart;

    Input(Blocks blocks) {
        this.blocks = blocks;
    }

    long position() {
        return blockStart + at;
    }

    /** Of all the bytes that have been read. */
    long checksum() {
        return Crc64.update(block.checksumBefore, bytes, at);
    }

    boolean hasMore() throws IOException {
        return at < end || nextBlock();
    }

    int next() throws IOException {
        if (at == end && !nextBlock()) {
            throw new EOFException();
        }
        return bytes[at++] & 0xFF;
    }

    long littleEndian(int size) throws IOException {
        long value = 0;
        for (int i = 0; i < size; i++) {
            value |= (long) next() << (8 * i);
        }
        return value;
    }

    void skip(long count) throws IOException {
        long left = count;
        while (left > end - at) {
            left -= end - at;
            at = end;
            if (!nextBlock()) {
                throw new EOFException();
            }
        }
        at += (int) left;
    }

    /** A count or a size. */
    long length() throws IOException {
        return length(next());
    }

    /** Skips numbers that are written as lengths, and may have all 64 bits. */
    void skipNumbers(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            number(next());
        }
    }

    /** Gives the length that the string has in memory. */
    long skipString() throws IOException {
        return string(NOTHING);
    }

    /** Puts as much of a string as fits into {@code start}, skips the rest, and gives the length of the whole. */
    long string(byte[] start) throws IOException {
        int first = next();
        if (first >= ENCODED) {
            return first == LZF ? compressed(start) : integer(first, start);
        }
        long length = length(first);
        int wanted = (int) Math.min(length, start.length);
        if (length <= end - at) {
            if (wanted > 0) {
                System.arraycopy(bytes, at, start, 0, wanted);
            }
            at += (int) length;
            return length;
        }
        for (int i = 0; i < wanted; i++) {
            start[i] = (byte) next();
        }
        skip(length - wanted);
        return length;
    }

    private long length(int first) throws IOException {
        long length = first < 0x40 ? first : number(first);
        if (length < 0) {
            throw new DamageException("a length is out of range");
        }
        return length;
    }

    private long number(int first) throws IOException {
        if (first < 0x80) {
            return first < 0x40 ? first : ((first & 0x3F) << 8) | next();
        }
        if (first > 0x81) {
            throw new DamageException("a length has an unknown form");
        }
        int size = first == 0x80 ? Integer.BYTES : Long.BYTES;
        return Long.reverseBytes(littleEndian(size)) >>> (Long.SIZE - 8 * size);
    }

    private long integer(int first, byte[] start) throws IOException {
        if (first > LZF) {
            throw new DamageException("a string has an unknown form");
        }
        int size = 1 << (first - ENCODED);
        int unused = Long.SIZE - 8 * size;
        byte[] digits = Long.toString((littleEndian(size) << unused) >> unused).getBytes(ISO_8859_1);
        System.arraycopy(digits, 0, start, 0, Math.min(digits.length, start.length));
        return digits.length;
    }

    /** LZF is a series of literal runs and of copies from earlier output, so a start can be had by itself. */
    private long compressed(byte[] start) throws IOException {
        long left = length();
        long length = length();
        int wanted = (int) Math.min(length, start.length);
        boolean sound = length / MAX_LZF_RATIO <= left;
        for (int out = 0; sound && out < wanted; ) {
            int control = next();
            left--;
            if (control < 32) {
                for (int run = control; run >= 0 && out < wanted; run--, left--) {
                    start[out++] = (byte) next();
                }
            } else {
                boolean isLong = control >> 5 == 7;
                int run = (control >> 5) + (isLong ? next() : 0) + 2;
                int from = out - (((control & 0x1F) << 8) | next()) - 1;
                left -= isLong ? 2 : 1;
                sound = from >= 0;
                for (; sound && run > 0 && out < wanted; run--) {
                    start[out++] = start[from++];
                }
            }
        }
        if (!sound || left < 0) {
            throw new DamageException("a compressed string is not valid");
        }
        skip(left);
        return length;
    }

    private boolean nextBlock() throws IOException {
        if (ended) {
            return false;
        }
        Blocks.Block next = blocks.next();
        if (end > 0) {
            blocks.release(block);
        }
        blockStart = position();
        block = next;
        bytes = next.bytes;
        at = 0;
        end = next.length;
        ended = end == 0;
        return !ended;
    }
}
