package dev.redlint.audit.census;

import dev.redlint.audit.code.KeyText;
import dev.redlint.audit.code.PatternIndex;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives each key to the most specific pattern of the code, or else to its shape. */
public final class Census {
    private final Limits limits;
    private final PatternIndex code;
    private final PatternIndex permanent;
    private final PatternIndex small;
    private final @Nullable Tally[] tallies;
    private final Shapes shapes = new Shapes();
    private long keys;
    private long expired;

    /** The name of the key at hand, which for a JDK-serialized key is not its bytes. */
    private byte[] name = {};

    private int nameLength;

    public Census(PatternIndex code, Limits limits) {
        this.limits = limits;
        this.code = code;
        permanent = new PatternIndex(limits.permanentKeys());
        small = new PatternIndex(limits.smallKeys());
        tallies = new Tally[code.patterns().size()];
    }

    public Limits limits() {
        return limits;
    }

    /** Counts a key that was read at {@code now}, in Unix milliseconds. */
    public void add(Entry entry, long now) {
        Tally tally = tallyOf(entry);
        keys++;
        tally.bytes += entry.bytes;
        tally.biggest.add(entry, entry.bytes);
        tally.types.add(entry.type);
        if (KeyText.isJdkSerialized(entry.key, entry.keyLength)) {
            tally.jdkSerialized++;
        }
        if (entry.frequency >= limits.hotCount()) {
            tally.hot.add(entry, entry.frequency);
        }
        addLength(entry, tally);
        addExpiry(entry, tally, now);
    }

    /** Whether the key would be the biggest of its pattern so far. */
    public boolean isBiggest(Entry entry) {
        return entry.bytes > tallyOf(entry).biggest.top();
    }

    public long keys() {
        return keys;
    }

    /** The keys that were past their time, and not yet removed. */
    public long expired() {
        return expired;
    }

    /** The patterns of the code that have keys. */
    public Map<String, Tally> byPattern() {
        Map<String, Tally> found = new LinkedHashMap<>();
        for (int i = 0; i < tallies.length; i++) {
            Tally tally = tallies[i];
            if (tally != null) {
                found.put(code.patterns().get(i), tally);
            }
        }
        return found;
    }

    /** The keys that match no code. */
    public Map<String, Tally> byShape() {
        return shapes.finish();
    }

    private void addLength(Entry entry, Tally tally) {
        if (entry.length == Entry.UNKNOWN) {
            if (entry.type != DataType.STRING && (entry.bytes == 0 || entry.bytes >= limits.harmlessBytes())) {
                tally.unmeasured++;
            }
        } else if (entry.type == DataType.STRING) {
            if (entry.length > limits.bigString()) {
                tally.bigStrings.add(entry, entry.length);
            }
        } else {
            tally.longest.add(entry, entry.length);
            if (entry.length > limits.bigCollection()) {
                tally.bigCollections++;
            }
            if (entry.length > limits.smallCollection() && isIn(small)) {
                tally.notSmall.add(entry, entry.length);
            }
        }
    }

    private void addExpiry(Entry entry, Tally tally, long now) {
        if (entry.expiresAt == Entry.NEVER) {
            tally.withoutTtl++;
            if (!isIn(permanent)) {
                tally.lingering++;
                tally.lingeringBytes += entry.bytes;
            }
        } else if (entry.expiresAt >= now) {
            tally.expiries.add(entry.expiresAt / 1000);
        } else if (entry.expiresAt != Entry.UNKNOWN) {
            expired++;
        }
    }

    private boolean isIn(PatternIndex declared) {
        return declared.best(name, nameLength) != PatternIndex.NONE;
    }

    private Tally tallyOf(Entry entry) {
        name = entry.key;
        nameLength = entry.keyLength;
        if (KeyText.isJdkSerialized(name, nameLength)) {
            name = KeyText.decoded(Arrays.copyOf(name, nameLength));
            nameLength = name.length;
        }
        int pattern = code.best(name, nameLength);
        if (pattern == PatternIndex.NONE) {
            return shapes.tallyOf(name, nameLength);
        }
        Tally tally = tallies[pattern];
        if (tally == null) {
            tally = new Tally();
            tallies[pattern] = tally;
        }
        return tally;
    }
}
