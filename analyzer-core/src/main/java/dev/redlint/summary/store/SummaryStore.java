package dev.redlint.summary.store;

import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.interpret.Callee;
import dev.redlint.summary.interpret.Callees;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.index.Edit;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.Reads;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps each summary with all that it was made from: the names that it looked up, and what it learned of its callees. A
 * method is summarized again only when one of those has changed, in the same run or after an edit.
 */
@SuppressWarnings("ReferenceEquality") // A summary that is made again is another one.
public final class SummaryStore {
    private Map<MethodDecl, List<Entry>> entries = new ConcurrentHashMap<>();
    private boolean servesEdits;
    private int summarized;

    private static final class Entry implements Callees {
        final Reads reads = new Reads();
        final Map<List<@Nullable String>, Boolean> names = new HashMap<>();
        final Map<MethodDecl, @Nullable Callee> callees = new HashMap<>();
        Callees asked = Callees.NONE;

        @Nullable
        Summary summary;

        final List<Callee> views = new ArrayList<>(1);
        boolean used = true;

        @Override
        public boolean mayInclude(String name, @Nullable String receiver) {
            boolean answer = asked.mayInclude(name, receiver);
            names.put(Arrays.asList(name, receiver), answer);
            return answer;
        }

        @Override
        public @Nullable Callee of(MethodDecl method) {
            Callee answer = asked.of(method);
            callees.put(method, answer);
            return answer;
        }

        boolean holdsWith(Callees now) {
            return callees.entrySet().stream().allMatch(each -> now.of(each.getKey()) == each.getValue())
                    && names.entrySet().stream()
                            .allMatch(each -> now.mayInclude(
                                            Objects.requireNonNull(each.getKey().get(0)),
                                            each.getKey().get(1))
                                    == each.getValue());
        }
    }

    /**
     * Drops what the edit may have changed, and what the last run had no use for. Only from now on are lookups recorded
     * and earlier waves kept, which a single run would pay for in vain.
     *
     * @param edit null where more than Java sources changed
     */
    public void forget(@Nullable Edit edit) {
        boolean keepsAny = servesEdits && edit != null;
        Map<MethodDecl, List<Entry>> kept = new ConcurrentHashMap<>();
        entries.forEach((method, versions) -> {
            versions.removeIf(
                    entry -> !keepsAny || !entry.used || entry.reads.areTouchedBy(Objects.requireNonNull(edit)));
            versions.forEach(entry -> entry.used = false);
            if (!versions.isEmpty()) {
                kept.put(method, versions);
            }
        });
        entries = kept;
        servesEdits = true;
        summarized = 0;
    }

    /** How many summaries the last run had to make. */
    public synchronized int summarized() {
        return summarized;
    }

    /** Threads may ask at once, each about another method. */
    Summary of(MethodDecl method, Callees callees, Index index, Supplier<Evaluation> evaluations) {
        List<Entry> versions = entries.computeIfAbsent(method, unused -> new ArrayList<>(1));
        for (Entry known : versions) {
            if (known.holdsWith(callees)) {
                known.used = true;
                known.reads.files().forEach(index::unit);
                return Objects.requireNonNull(known.summary);
            }
        }
        Entry entry = new Entry();
        entry.asked = callees;
        Supplier<Summary> work = () -> evaluations.get().interpreter().summarize(method, entry);
        Summary summary = servesEdits ? entry.reads.during(work) : work.get();
        entry.summary = summary;
        entry.asked = Callees.NONE;
        versions.removeIf(earlier -> !servesEdits);
        versions.add(entry);
        synchronized (this) {
            summarized++;
        }
        return summary;
    }

    /** The same object as before where the same commands are shown, so that the summaries of the callers still hold. */
    Callee callee(Summary summary, Set<Node> shown, @Nullable Limit exceeded) {
        for (Entry entry : entries.getOrDefault(summary.method(), List.of())) {
            if (entry.summary == summary) {
                for (Callee known : entry.views) {
                    if (known.shown().equals(shown) && known.exceeded() == exceeded) {
                        return known;
                    }
                }
                entry.views.add(new Callee(summary, shown, exceeded));
                return entry.views.get(entry.views.size() - 1);
            }
        }
        return new Callee(summary, shown, exceeded);
    }
}
