package dev.redlint.audit.dump;

import dev.redlint.audit.census.DataType;
import dev.redlint.audit.census.Entry;
import java.io.IOException;

/** Passes over a stream. Each of its five forms adds to the one before. */
final class Streams {
    private static final int ID = 16;
    private static final int TIME = 8;

    private Streams() {}

    static void read(Input in, Entry entry, Layout layout, int form) throws IOException {
        entry.type = DataType.STREAM;
        entry.bytes += layout.streamPart();
        for (long nodes = in.length(); nodes > 0; nodes--) {
            in.skipString();
            entry.bytes += layout.streamNode(in.skipString(), nodes == 1);
        }
        entry.length = in.length();
        // The last id; later also the first, the last deleted, and the number ever added.
        in.skipNumbers(form >= 2 ? 7 : 2);
        for (long groups = in.length(); groups > 0; groups--) {
            entry.bytes += group(in, layout, form);
        }
        if (form >= 4) {
            skipProducers(in);
        }
    }

    private static long group(Input in, Layout layout, int form) throws IOException {
        in.skipString();
        in.skipNumbers(form >= 2 ? 3 : 2);
        long bytes = layout.streamPart();
        for (long pending = in.length(); pending > 0; pending--) {
            in.skip(ID + TIME);
            in.skipNumbers(1);
            bytes += layout.pendingEntry();
        }
        for (long consumers = in.length(); consumers > 0; consumers--) {
            bytes += in.skipString() + layout.streamPart();
            in.skip(form >= 3 ? 2 * TIME : TIME);
            skipIds(in);
        }
        if (form >= 5) {
            // The entries that consumers gave back with XNACK.
            skipIds(in);
        }
        return bytes;
    }

    private static void skipIds(Input in) throws IOException {
        for (long ids = in.length(); ids > 0; ids--) {
            in.skip(ID);
        }
    }

    /** What makes XADD idempotent: two limits, each producer's ids, and two counters. */
    private static void skipProducers(Input in) throws IOException {
        in.skipNumbers(2);
        for (long producers = in.length(); producers > 0; producers--) {
            in.skipString();
            for (long ids = in.length(); ids > 0; ids--) {
                in.skipString();
                in.skipNumbers(2);
            }
        }
        in.skipNumbers(2);
    }
}
