package dev.redlint.syntax.index;

import java.util.ArrayList;
import java.util.List;

/**
 * Rules out most files for a word by reading two rows of bits, where asking each file in turn would miss the
 * processor's cache once for every file.
 */
final class Sieve {
    private static final int ROWS = 4096;

    private final List<IndexedFile> files;
    private final int width;
    private final long[] bits;

    Sieve(List<IndexedFile> files) {
        this.files = files;
        this.width = (files.size() + Long.SIZE - 1) / Long.SIZE;
        this.bits = new long[ROWS * width];
        // Each task has a column of its own.
        Workers.inParallel(width, this::fill);
    }

    private void fill(int column) {
        long[] rows = new long[ROWS];
        for (int i = column * Long.SIZE; i < Math.min(files.size(), (column + 1) * Long.SIZE); i++) {
            for (int hash : files.get(i).words().hashes()) {
                if (hash != 0) {
                    rows[firstRow(hash)] |= 1L << i;
                    rows[secondRow(hash)] |= 1L << i;
                }
            }
        }
        for (int row = 0; row < ROWS; row++) {
            bits[row * width + column] = rows[row];
        }
    }

    private static int firstRow(int hash) {
        return (hash * 0x9E3779B9) >>> 20;
    }

    private static int secondRow(int hash) {
        return (hash * 0x85EBCA6B) >>> 20;
    }

    List<IndexedFile> mentioning(String word) {
        int hash = FileWords.hash(word);
        List<IndexedFile> found = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            long candidates = bits[firstRow(hash) * width + column] & bits[secondRow(hash) * width + column];
            for (; candidates != 0; candidates &= candidates - 1) {
                IndexedFile file = files.get(column * Long.SIZE + Long.numberOfTrailingZeros(candidates));
                if (file.words().has(hash)) {
                    found.add(file);
                }
            }
        }
        return found;
    }
}
