package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the collections that are empty, or lack a member, between a delete and the write that puts it back. */
public final class Refills {
    private final Facts facts;

    public Refills(Facts facts) {
        this.facts = facts;
    }

    /** The write that follows the delete as a command of its own. */
    public @Nullable RedisCall after(RedisCall delete) {
        Command command = delete.command();
        boolean whole = command.is("DEL", "UNLINK");
        if (!(whole || (command.is("ZREM", "HDEL") && delete.choosesKey()))
                || command.has(Flag.ATOMIC)
                || delete.key().isWildcard()) {
            return null;
        }
        for (RedisCall write : delete.trace().onKeyOf(delete)) {
            if (delete.leadsTo(write.node())
                    && write.key().equals(delete.key())
                    && (whole ? fills(write, delete) : putsBack(write.command(), command))) {
                // After a miss the key is empty anyway.
                RedisCall lookup = whole ? delete.previous(Command::reads) : null;
                return (lookup != null && mayHaveMissed(lookup, delete))
                                || (isThroughOwner(delete) && isThroughOwner(write) && delete.hasOwnFamily())
                        ? null
                        : write;
            }
        }
        return null;
    }

    private static boolean mayHaveMissed(RedisCall lookup, RedisCall delete) {
        return !lookup.command().is("EXISTS") && delete.dependsOn(lookup);
    }

    /** A single member that follows a delete starts the collection afresh, and puts nothing back. */
    private boolean fills(RedisCall write, RedisCall delete) {
        Command command = write.command();
        Value items = command.argument(Role.VALUE);
        Region loop = write.node().region().find(Region.Kind.LOOP);
        return command.is("HSET", "HMSET", "SADD", "ZADD", "RPUSH", "LPUSH")
                && ((loop != null
                                && !delete.node().region().isIn(Region.Kind.LOOP, loop.construct())
                                && items != null
                                && isPerElement(items))
                        || (items != null
                                && command.argument(Role.FIELD) == null
                                && facts.evaluator()
                                        .typeOf(facts.evaluator().force(items))
                                        .shape()
                                        .holdsMany())
                        || command.is("HMSET"));
    }

    private static boolean isPerElement(Value item) {
        return item.provenance().stream()
                .anyMatch(source -> source instanceof Symbol each
                        && (each.is(Symbol.Kind.ELEMENT) || each.name().matches("next|get")));
    }

    /** A caller that clears and then fills another object's collection, through that object, means to start afresh. */
    private static boolean isThroughOwner(RedisCall call) {
        return !call.choosesKey() && !call.chain().get(0).isOnThis();
    }

    private static boolean putsBack(Command write, Command removal) {
        Role role = removal.is("HDEL") ? Role.FIELD : Role.VALUE;
        Value member = removal.argument(role);
        return write.is(removal.is("HDEL") ? "HSET" : "ZADD") && member != null && member.equals(write.argument(role));
    }

    /** A command of another method that takes what it finds for all there is. */
    public @Nullable RedisCall trustingReader(RedisCall refill) {
        List<RedisCall> near = refill.hasOwnFamily() ? facts.family(refill) : List.of();
        return near.stream()
                .filter(read -> read.choosesKey()
                        && read.command().reads()
                        && read.command().dataType().equals(refill.command().dataType())
                        && read.method() != refill.method()
                        && read.contexts().stream().noneMatch(this::fallsBack))
                .findFirst()
                .orElse(null);
    }

    /** Whether a miss leads to a write of the key or to the database. */
    private boolean fallsBack(RedisCall read) {
        return read.trace().flow().after(read.node()).stream()
                .filter(node -> node.guard().tests(read.command().reply()))
                .anyMatch(node -> {
                    Command command = node.command();
                    Call call = node.call();
                    return command != null
                            ? command.writes()
                            : call != null && !facts.evaluator().reads(call).isEmpty();
                });
    }
}
