package dev.redlint.audit.live;

import static dev.redlint.audit.live.Node.list;
import static dev.redlint.audit.live.Node.text;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.DataType;
import dev.redlint.audit.census.Entry;
import dev.redlint.output.report.Wording;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads one database into the census. Each key costs the server two commands, for its memory and its TTL. Only a key that
 * may be past a limit, or is the biggest of its pattern so far, is also asked for its type and length.
 */
final class Scan {
    private static final String START = "0";
    private static final long GONE = -2;

    private final Node node;
    private final int database;
    private final Census census;
    private final Pace pace;
    private final boolean lfu;
    private final boolean noTouch;
    private final List<Entry> notable = new ArrayList<>();
    private long seen;

    /**
     * Prepares to scan the database that the node has selected.
     *
     * @param lfu whether the server keeps LFU counts
     * @param noTouch whether asking for a length leaves a key's LRU and LFU counts alone
     */
    Scan(Node node, int database, Census census, Pace pace, boolean lfu, boolean noTouch) {
        this.node = node;
        this.database = database;
        this.census = census;
        this.pace = pace;
        this.lfu = lfu;
        this.noTouch = noTouch;
    }

    void run(long maxKeys) {
        node.at(() -> "after " + Wording.count(seen, "key") + " of database " + database);
        String cursor = START;
        boolean more = true;
        List<?> keys = List.of();
        while (more || !keys.isEmpty()) {
            long start = System.nanoTime();
            // One round trip asks about this batch and fetches the next.
            List<Read> reads = readsOfEachKey();
            for (Object key : keys) {
                for (Read read : reads) {
                    node.send(read, (byte[]) key);
                }
            }
            if (more) {
                node.send(Read.SCAN, Node.bytes(cursor, "COUNT", Integer.toString(pace.batch())));
            }
            Iterator<@Nullable Object> replies = node.replies().iterator();
            // Taken after the replies, so that a key that expires on the full second never falls into the one before.
            long now = System.currentTimeMillis() + 1;
            for (Object key : keys) {
                count((byte[]) key, reads, replies, now);
            }
            int counted = keys.size();
            seen += counted;
            keys = List.of();
            if (more) {
                List<?> page = list(replies.next());
                if (page.isEmpty()) {
                    throw node.failure("refuses SCAN");
                }
                cursor = text(page.get(0));
                List<?> found = list(page.get(1));
                keys = found.subList(0, (int) Math.min(found.size(), maxKeys - seen));
                more = !cursor.equals(START) && seen + keys.size() < maxKeys;
            }
            if (notable.size() >= pace.batch() / 4) {
                measureNotable();
            }
            pace.rest(counted, System.nanoTime() - start);
        }
        measureNotable();
    }

    private List<Read> readsOfEachKey() {
        List<Read> reads = lfu ? List.of(Read.MEMORY, Read.TTL, Read.FREQUENCY) : List.of(Read.MEMORY, Read.TTL);
        return reads.stream().filter(node::allows).toList();
    }

    private void count(byte[] key, List<Read> reads, Iterator<@Nullable Object> replies, long now) {
        Entry entry = new Entry();
        entry.key = key;
        entry.keyLength = key.length;
        entry.database = database;
        entry.expiresAt = Entry.UNKNOWN;
        boolean gone = false;
        for (Read read : reads) {
            if (!(replies.next() instanceof Long value)) {
                continue;
            }
            if (read == Read.MEMORY) {
                entry.bytes = value;
            } else if (read == Read.FREQUENCY) {
                entry.frequency = value;
            } else {
                gone = value == GONE;
                entry.expiresAt = gone ? 0 : value < 0 ? Entry.NEVER : now + value;
            }
        }
        if (!gone && node.allows(Read.TYPE) && (mayBeBig(entry) || census.isBiggest(entry))) {
            notable.add(entry);
        } else {
            census.add(entry, now);
        }
    }

    private boolean mayBeBig(Entry entry) {
        return entry.bytes == 0 || entry.bytes >= census.limits().harmlessBytes();
    }

    private void measureNotable() {
        notable.forEach(entry -> node.send(Read.TYPE, entry.key));
        Iterator<@Nullable Object> types = node.replies().iterator();
        List<Entry> measured = new ArrayList<>();
        for (Entry entry : notable) {
            entry.type = types.next() instanceof byte[] type ? DataType.of(text(type)) : DataType.UNKNOWN;
            if (needsLength(entry)) {
                node.send(Read.lengthOf(entry.type), entry.key);
                measured.add(entry);
            }
        }
        Iterator<@Nullable Object> lengths = node.replies().iterator();
        measured.forEach(entry -> entry.length = lengths.next() instanceof Long length ? length : Entry.UNKNOWN);
        // They had not expired when they were read.
        notable.forEach(entry -> census.add(entry, 0));
        notable.clear();
    }

    /** Where a length counts as a use of the key, it is asked only if a finding depends on it. */
    private boolean needsLength(Entry entry) {
        boolean decides = entry.type == DataType.STRING
                ? entry.bytes == 0 || entry.bytes > census.limits().bigString()
                : mayBeBig(entry);
        return !entry.type.lengthCommand().isEmpty() && node.allows(Read.lengthOf(entry.type)) && (noTouch || decides);
    }
}
