package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Guard;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the collections that may have no element when a command that needs one is given them. */
public final class EmptyCollections {
    private static final Set<String> NEEDING_ITEMS = Set.of(
            "DEL", "UNLINK", "MGET", "MSET", "SADD", "SREM", "ZADD", "ZREM", "HDEL", "HMGET", "HMSET", "HSET", "LPUSH",
            "RPUSH");
    private static final Set<String> LISTING = Set.of(
            "KEYS",
            "SCAN",
            "HSCAN",
            "SSCAN",
            "ZSCAN",
            "SMEMBERS",
            "HKEYS",
            "HVALS",
            "HGETALL",
            "LRANGE",
            "ZRANGE",
            "ZREVRANGE",
            "ZRANGEBYSCORE",
            "ZREVRANGEBYSCORE",
            "SINTER",
            "SDIFF");
    /** The JDK's and the clients' methods whose result is empty if their receiver is. */
    private static final Pattern KEEPS_SIZE =
            Pattern.compile("(parallelS|s)tream|map(ToObj)?|sorted|distinct|limit|collect"
                    + "|to(Array|List)|keySet|values|entrySet|iterator|next|get(Result|Keys|Key|Value)");

    private final Evaluator evaluator;

    public EmptyCollections(Facts facts) {
        this.evaluator = facts.evaluator();
    }

    /** The call whose result may be empty: a reply, a query or a filter. */
    public record Source(Call call, String description, boolean listsKeys) {}

    /** Where the items that the command is given come from, if there may be none and no condition asks. */
    public @Nullable Source untested(RedisCall call) {
        Command command = call.command();
        if (!NEEDING_ITEMS.contains(command.name())
                || command.script() != null
                || command.has(Flag.SKIPS_EMPTY)
                || command.has(Flag.CONVERTS)) {
            return null;
        }
        Call sent = Reply.clientCall(call);
        boolean onKeys = command.is("DEL", "UNLINK", "MGET", "MSET");
        if (sent.arguments().isEmpty() || sent.arguments().size() > (onKeys ? 1 : 2)) {
            return null;
        }
        Value items = sent.argument(sent.arguments().size() - 1);
        List<Value> way = new ArrayList<>();
        Source source = isSpread(sent, items) ? sourceOf(items, way) : null;
        return source == null || isTested(call, way) ? null : source;
    }

    /** A list that is given to a method which takes single members is one member. */
    private boolean isSpread(Call sent, Value items) {
        Call made = Reply.producer(items);
        Shape shape = made != null && made.name().equals("toArray")
                ? Shape.ARRAY
                : items.type().shape();
        if (!shape.holdsMany() || !(evaluator.targets().of(sent) instanceof Target.Modelled target)) {
            return false;
        }
        return shape == Shape.ARRAY
                ? target.line().varargs()
                : shape == Shape.MAP
                        ? !sent.name().matches("(?i).*(push|add)")
                                || sent.name().equals("zadd")
                        : sent.name().endsWith("All");
    }

    /** @param way gains the values between the source and the command, any of which a condition may ask about */
    private @Nullable Source sourceOf(Value value, List<Value> way) {
        way.add(value);
        if (value instanceof Items items) {
            return items.form() == Items.Form.EXACT ? null : sourceOfElements(items, way);
        }
        if (!(value instanceof Symbol symbol)) {
            return null;
        }
        if (symbol.is(Symbol.Kind.REPLY)) {
            return LISTING.contains(symbol.name())
                    ? new Source(
                            symbol.call().chain().get(0),
                            "the reply of " + symbol.name(),
                            symbol.name().matches("KEYS|SCAN"))
                    : null;
        }
        Call call = Reply.producer(symbol);
        if (call == null) {
            return null;
        }
        if (call.name().equals("filter")) {
            return new Source(call, "what a filter leaves", false);
        }
        if (KEEPS_SIZE.matcher(call.name()).matches()) {
            return sourceOf(call.receiver(), way);
        }
        return evaluator.reads(call).isEmpty() ? null : new Source(call, "the result of a query", false);
    }

    /** A collection that a loop fills is empty if what the loop goes through is. */
    private @Nullable Source sourceOfElements(Items items, List<Value> way) {
        Source found = null;
        for (Value element : items.elements()) {
            found = element.provenance().stream()
                    .filter(part -> part instanceof Symbol each
                            && (each.is(Symbol.Kind.ELEMENT) || each.name().equals("next")))
                    .findFirst()
                    .map(part -> sourceOf(part.inputs().get(0), way))
                    .orElse(null);
            if (found == null) {
                return null;
            }
        }
        return found;
    }

    /** Any condition, assertion or loop that concerns the collection is taken to show that it has elements. */
    private static boolean isTested(RedisCall call, List<Value> way) {
        Predicate<Value> concerns = value -> !Collections.disjoint(value.provenance(), way);
        if (call.node().guard().since(Guard.NONE).stream().map(Guard::condition).anyMatch(concerns)) {
            return true;
        }
        return call.key().holes().stream()
                        .anyMatch(hole -> call.command().argument(Role.KEY) != null && concerns.test(hole.value()))
                || new Point(call.trace().flow(), call.node())
                        .workBefore().stream()
                                .map(Point::call)
                                .anyMatch(earlier -> earlier.name().matches("(?i).*empty.*|size")
                                        && earlier.subjects().stream().anyMatch(way::contains));
    }
}
