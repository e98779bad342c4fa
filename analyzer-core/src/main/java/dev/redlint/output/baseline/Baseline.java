package dev.redlint.output.baseline;

import dev.redlint.finding.Finding;
import dev.redlint.project.source.SourceLines;
import dev.redlint.summary.effect.Key;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Findings that are known. Each entry accounts for one finding, so a second identical defect is new. */
public record Baseline(List<Entry> entries) {
    public static final Baseline EMPTY = new Baseline(List.of());

    /** The outcome of a comparison, each list in its original order. */
    public record Match(List<Finding> fresh, List<Finding> known, List<Entry> unmatched) {}

    public static Baseline of(List<Finding> findings) {
        SourceLines lines = new SourceLines();
        return new Baseline(
                findings.stream().map(finding -> Entry.of(finding, lines)).toList());
    }

    /**
     * Pairs findings with entries, the closest pairs first.
     *
     * @param gone whether the file of that name no longer exists, so that its code may have moved
     */
    public Match match(List<Finding> findings, Predicate<String> gone) {
        if (entries.isEmpty()) {
            return new Match(findings, List.of(), List.of());
        }
        List<Entry> current = of(findings).entries();
        BitSet known = new BitSet();
        BitSet used = new BitSet();
        for (Likeness likeness : Likeness.values()) {
            Map<Entry, List<Integer>> waiting = new HashMap<>();
            for (int i = used.nextClearBit(0); i < entries.size(); i = used.nextClearBit(i + 1)) {
                if (likeness.sameFile || gone.test(entries.get(i).file())) {
                    waiting.computeIfAbsent(likeness.blur(entries.get(i)), entry -> new ArrayList<>())
                            .add(i);
                }
            }
            for (int i = known.nextClearBit(0); i < current.size(); i = known.nextClearBit(i + 1)) {
                for (int candidate : waiting.getOrDefault(likeness.blur(current.get(i)), List.of())) {
                    if (!used.get(candidate) && mayBeSameKey(entries.get(candidate), current.get(i))) {
                        used.set(candidate);
                        known.set(i);
                        break;
                    }
                }
            }
        }
        return new Match(select(findings, known, false), select(findings, known, true), select(entries, used, false));
    }

    /** Another release, or a run that saw more, may have worked out a part of the key that was a hole. */
    private static boolean mayBeSameKey(Entry one, Entry other) {
        return Key.matches(one.key(), other.key()) || Key.matches(other.key(), one.key());
    }

    private static <T> List<T> select(List<T> items, BitSet marks, boolean marked) {
        return IntStream.range(0, items.size())
                .filter(index -> marks.get(index) == marked)
                .mapToObj(items::get)
                .toList();
    }

    private enum Likeness {
        SAME(true, true, true),
        KEY_WORKED_OUT(true, true, false),
        EDITED(true, false, true),
        MOVED(false, true, false),
        MOVED_AND_EDITED(false, false, true);

        final boolean sameFile;
        final boolean sameCode;
        final boolean sameKey;

        Likeness(boolean sameFile, boolean sameCode, boolean sameKey) {
            this.sameFile = sameFile;
            this.sameCode = sameCode;
            this.sameKey = sameKey;
        }

        Entry blur(Entry entry) {
            return new Entry(
                    sameFile ? entry.file() : "",
                    entry.ruleId(),
                    entry.method(),
                    sameCode ? entry.code() : "",
                    sameKey ? entry.key() : "");
        }
    }
}
