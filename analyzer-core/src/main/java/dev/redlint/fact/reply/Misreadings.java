package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the code that expects of a reply what it cannot be, or may not be. */
public final class Misreadings {
    private static final Set<String> COUNTING = Set.of(
            "HDEL", "SADD", "SREM", "ZREM", "LREM", "LPUSH", "RPUSH", "INCR", "INCRBY", "DECR", "DECRBY", "HINCRBY",
            "LLEN", "SCARD", "ZCARD", "HLEN");
    private final Facts facts;
    private final Evaluator evaluator;

    public Misreadings(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
    }

    /** An {@code equals} between a count and a value of the named type. */
    public record Comparison(Call call, String type) {}

    public @Nullable Comparison comparisonWithOtherType(RedisCall call) {
        if (!isCount(call)) {
            return null;
        }
        Reply reply = new Reply(call);
        for (Point point :
                reply.calls(use -> use.name().equals("equals") && use.subjects().size() == 2)) {
            List<Value> sides = point.call().subjects();
            for (int i = 0; i < 2; i++) {
                String other = reply.is(sides.get(i)) && staysLong(sides.get(i)) ? foreignType(sides.get(1 - i)) : null;
                if (other != null) {
                    return new Comparison(point.call(), other);
                }
            }
        }
        return null;
    }

    /** A client answers a delete of one key with a flag or a count, and that of several with a count. */
    private boolean isCount(RedisCall call) {
        Command command = call.command();
        if (command.has(Flag.CONVERTS) || !Reply.isReturned(command)) {
            return false;
        }
        Call sent = Reply.clientCall(call);
        return COUNTING.contains(command.name())
                || (command.is("DEL", "UNLINK")
                        && evaluator.targets().of(sent) instanceof Target.Modelled target
                        && (target.line().varargs()
                                || sent.arguments().stream()
                                        .anyMatch(keys -> keys.type().shape() == Shape.COLLECTION)));
    }

    private static boolean staysLong(Value count) {
        return !count.type().isKnown() || count.type().simpleName().equalsIgnoreCase("long");
    }

    private @Nullable String foreignType(Value other) {
        if (other instanceof Symbol field
                && field.is(Symbol.Kind.FIELD)
                && field.call().receiver() instanceof TypeName owner
                && owner.type().shape() == Shape.BOOLEAN) {
            return "Boolean";
        }
        return switch (evaluator.typeOf(other).toString()) {
            case "boolean", "Boolean" -> "Boolean";
            case "int", "Integer" -> "Integer";
            case "String" -> "String";
            default -> null;
        };
    }

    /** Whether the method asks if ZADD XX has added a member, which it never does. */
    public boolean expectsUpdateToAdd(RedisCall call) {
        if (!call.command().is("ZADD") || call.command().has(Flag.CONVERTS) || !Reply.isReturned(call.command())) {
            return false;
        }
        Reply reply = new Reply(call);
        return reply.later().stream()
                        .anyMatch(node -> compares(reply, node.value())
                                || compares(reply, node.guard().condition()))
                && Reply.option(evaluator, call, option -> option.name().matches("xx|ifExists")) != null
                && Reply.option(evaluator, call, option -> option.name().equals("ch")) == null;
    }

    private static boolean compares(Reply reply, Value condition) {
        return condition instanceof Symbol test
                && test.name().matches("[=!<>]=|[<>]")
                && test.operands().stream().anyMatch(reply::is)
                && test.operands().stream().anyMatch(side -> Constant.number(side) != null);
    }

    /** For a read whose reply nobody takes, a write of its key; a probe of the connection has none. */
    public @Nullable RedisCall writeBehindDroppedRead(RedisCall read) {
        Command command = read.command();
        if (!command.is("GET", "MGET", "HGET", "HMGET", "HGETALL", "SMEMBERS", "LRANGE", "ZRANGE")
                || !Reply.isReturned(command)
                || !read.choosesKey()
                || !read.hasOwnFamily()
                || !onlyReads(read)
                // Spring's connection gives the replies of a pipeline when that is closed.
                || (command.has(Flag.NULL_IF_QUEUED)
                        && read.chain().stream()
                                .anyMatch(each -> each.site().method().called().contains("closePipeline")))
                || !new Reply(read).isDropped(facts)) {
            return null;
        }
        return facts.family(read).stream()
                .filter(other -> other.command().writes() && other.method() != read.method())
                .findFirst()
                .orElse(null);
    }

    /** A helper that also fills the key, returns nothing or is given a callback is called for its effect. */
    private static boolean onlyReads(RedisCall read) {
        Call outermost = read.chain().get(0);
        return read.chain().stream()
                        .skip(1)
                        .noneMatch(
                                each -> each.site().method().returnType().name().equals("void"))
                && outermost.arguments().stream().noneMatch(Closure.class::isInstance)
                && read.trace().calls().stream()
                        .noneMatch(other -> other.chain().get(0) == outermost
                                && other.command().isSent()
                                && !other.command().reads());
    }
}
