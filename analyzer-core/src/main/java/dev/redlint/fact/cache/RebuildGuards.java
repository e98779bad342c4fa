package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import java.util.Set;

/** Finds what stands between the requests that miss a cache and the database. */
public final class RebuildGuards {
    private static final Set<String> GUARDING_WORDS = Set.of("lock", "acquire", "mutex");
    private static final Set<String> LOCAL_WORDS = Set.of("caffeine", "local", "loading");

    private RebuildGuards() {}

    /** Whether, for some caller, a Bloom filter, a bitmap or a set of ids decides that the query runs. */
    public static boolean filter(Facts facts, ReadThrough readThrough) {
        return readThrough.fill().contexts().stream()
                .flatMap(view -> view.node().guard().since(Guard.NONE).stream())
                .flatMap(guard -> guard.condition().provenance().stream())
                .anyMatch(value -> value instanceof Symbol symbol
                        && (Words.hasAny(symbol.name(), Set.of("bloom", "might", "sismember", "getbit", "bf"))
                                || (symbol.is(Symbol.Kind.FIELD)
                                        && facts.evaluator()
                                                .typeOf(symbol)
                                                .simpleName()
                                                .contains("Bloom"))));
    }

    /** Whether, for some caller, a lock or a cache in the JVM keeps most requests from the query. */
    public static boolean limit(Facts facts, ReadThrough readThrough) {
        RedisCall fill = readThrough.fill();
        // The tree keeps no trace of synchronized.
        if (facts.evaluator()
                .resolver()
                .index()
                .fileOf(fill.method().owner().unit())
                .words()
                .has("synchronized")) {
            return true;
        }
        for (RedisCall view : fill.contexts()) {
            for (Node node : view.trace().flow().nodes().subList(0, view.node().index())) {
                if (shields(facts, node)) {
                    return true;
                }
            }
        }
        return fill.trace().flow().after(fill.node()).stream().anyMatch(node -> isLocalCache(facts, node));
    }

    private static boolean shields(Facts facts, Node node) {
        Command command = node.command();
        Call call = node.call();
        return command != null
                ? command.is("LOCK") || command.isSetIfAbsent()
                : call != null && (Words.hasAny(call.name(), GUARDING_WORDS) || isLocalCache(facts, node));
    }

    private static boolean isLocalCache(Facts facts, Node node) {
        Call call = node.call();
        return call != null
                && node.isWork()
                && call.receiver() instanceof Symbol field
                && field.is(Symbol.Kind.FIELD)
                && (call.name().equals("computeIfAbsent")
                        || Words.hasAny(field.name(), LOCAL_WORDS)
                        || Set.of("Cache", "LoadingCache", "AsyncLoadingCache")
                                .contains(facts.evaluator().typeOf(field).simpleName()));
    }
}
