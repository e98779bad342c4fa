package dev.redlint.fact.agreement;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the deletes that are given an id where their class writes a prefix and that id. */
public final class BareIds {
    private BareIds() {}

    public static Mismatches.@Nullable Twin deleted(Facts facts, RedisCall delete) {
        Key key = delete.key();
        if (!delete.command().deletesKey() || key.parts().size() != 1 || !isBare(key)) {
            return null;
        }
        Value part = key.holes().get(0).value();
        if (!((part.is(Symbol.Kind.ELEMENT) ? part.inputs().get(0) : part) instanceof Symbol id)) {
            return null;
        }
        List<RedisCall> writes = facts.callsIn(delete.method().owner()).stream()
                .filter(other -> other.command().writes())
                .toList();
        if (writes.stream().anyMatch(write -> !write.key().hasLiteralWord())
                || !delete.contexts().stream().allMatch(view -> isBare(view.key()))) {
            return null;
        }
        return writes.stream()
                .filter(write -> write.choosesKey() && isMadeOf(write.key(), id.name()))
                .findFirst()
                .filter(unused -> goesToDatabase(facts, delete, id))
                .map(write -> new Mismatches.Twin(key, write.key(), KeyUse.of(facts.evaluator(), write), false))
                .orElse(null);
    }

    private static boolean isBare(Key key) {
        return !key.isSpecific() && !key.holes().isEmpty();
    }

    /** Whether its one variable part has this name, or is one of the things of this name. */
    private static boolean isMadeOf(Key written, String name) {
        String part = written.holes().size() == 1 ? written.holes().get(0).name() : null;
        return part != null && List.of(part, part + "s", part + "List").contains(name);
    }

    /** What picks the rows of a write is an id, and no key. */
    private static boolean goesToDatabase(Facts facts, RedisCall delete, Value id) {
        return delete.trace().flow().nodes().stream()
                .filter(Node::isWork)
                .map(Node::call)
                .anyMatch(call -> call != null
                        && call.arguments().stream()
                                .anyMatch(argument -> argument.provenance().contains(id))
                        && !facts.evaluator().writes(call).isEmpty());
    }
}
