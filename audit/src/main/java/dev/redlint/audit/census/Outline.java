package dev.redlint.audit.census;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A key with a star for each part that cannot be a word, as in {@code order:*:items}. One instance is drawn again for
 * each key, and looks its shape up with no allocation.
 */
final class Outline implements Comparable<Outline> {
    /** What ends a level of a key. */
    static final String LEVEL_ENDS = ":/|#{}";
    /** What joins the words of one level. */
    static final String WORD_ENDS = "_-. ";

    private static final int MAX_LENGTH = 120;
    private static final int MAX_WORD = 32;
    private static final int MIN_STEM = 3;

    private static final byte OTHER = 0;
    private static final byte LETTER = 1;
    private static final byte DIGIT = 2;
    private static final byte WORD_END = 3;
    private static final byte LEVEL_END = 4;
    private static final byte[] KINDS = new byte[256];

    static {
        for (int c = 0; c < KINDS.length; c++) {
            KINDS[c] = c >= 0x80 || Character.isLetter(c) ? LETTER : Character.isDigit(c) ? DIGIT : OTHER;
        }
        WORD_ENDS.chars().forEach(c -> KINDS[c] = WORD_END);
        LEVEL_ENDS.chars().forEach(c -> KINDS[c] = LEVEL_END);
    }

    private final byte[] bytes;
    private int length;

    Outline() {
        bytes = new byte[MAX_LENGTH + MAX_WORD + 3];
    }

    /** @param text one character for each byte */
    Outline(String text) {
        bytes = text.getBytes(ISO_8859_1);
        length = bytes.length;
    }

    void draw(byte[] key, int end) {
        length = 0;
        int level = 0;
        for (int at = 0; at < end; at++) {
            if (length > MAX_LENGTH) {
                addStar();
                return;
            }
            int start = at;
            at = skip(key, at, end, LETTER);
            int letters = at - start;
            if (letters <= MAX_WORD && endsWord(key, at, end)) {
                copy(key, start, letters);
            } else {
                // The letters of user42 are a word, and those of abc42 or xyz4k2 are not.
                if (letters >= MIN_STEM
                        && letters <= MAX_WORD
                        && endsWord(key, skip(key, at, end, DIGIT), end)
                        && !isHex(key, start, at)) {
                    copy(key, start, letters);
                }
                for (; at < end && KINDS[key[at] & 0xFF] != LEVEL_END; at++) {
                    length = key[at] == '@' ? level : length;
                }
                addStar();
            }
            if (at < end) {
                bytes[length++] = key[at];
                level = KINDS[key[at] & 0xFF] == LEVEL_END ? length : level;
            }
        }
    }

    private void addStar() {
        if (length >= 2 && bytes[length - 2] == '*' && bytes[length - 1] != '}') {
            length--;
        } else {
            bytes[length++] = '*';
        }
    }

    private void copy(byte[] key, int from, int count) {
        System.arraycopy(key, from, bytes, length, count);
        length += count;
    }

    private static int skip(byte[] key, int from, int end, byte kind) {
        int at = from;
        while (at < end && KINDS[key[at] & 0xFF] == kind) {
            at++;
        }
        return at;
    }

    private static boolean endsWord(byte[] key, int at, int end) {
        return at == end || KINDS[key[at] & 0xFF] >= WORD_END;
    }

    private static boolean isHex(byte[] key, int from, int to) {
        for (int i = from; i < to; i++) {
            if (Character.digit(key[i] & 0xFF, 16) < 0) {
                return false;
            }
        }
        return true;
    }

    @Override
    public int compareTo(Outline other) {
        return Arrays.compare(bytes, 0, length, other.bytes, 0, other.length);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Outline outline && Arrays.equals(bytes, 0, length, outline.bytes, 0, outline.length);
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int i = 0; i < length; i++) {
            hash = 31 * hash + bytes[i];
        }
        return hash;
    }

    /** One character for each byte. */
    @Override
    public String toString() {
        return new String(bytes, 0, length, ISO_8859_1);
    }
}
