package dev.redlint.fact.life;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Growth;
import dev.redlint.fact.key.Spread;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Value;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the counters and collections, one for each entity, that nothing ever removes. */
public final class Leftovers {
    private final Facts facts;

    public Leftovers(Facts facts) {
        this.facts = facts;
    }

    /** Whether the call makes such a key as it adds to it, and no SET or HSET makes it first. */
    public boolean makesKey(RedisCall add) {
        return add.choosesKey()
                && add.hasOwnFamily()
                && add.key().varies()
                && (isCount(add.command())
                        || add.command().is("SADD", "ZADD", "ZINCRBY", "LPUSH", "RPUSH", "PFADD", "SETBIT", "GEOADD"))
                && !new KeyLife(facts, add).has(other -> other.is("SET", "MSET", "HSET", "HMSET", "HSETNX"));
    }

    private static boolean isCount(Command command) {
        return command.is("INCR", "INCRBY", "INCRBYFLOAT", "HINCRBY", "HINCRBYFLOAT");
    }

    /** One count for each id is most often the live record, and a count or a sketch for each day is next to nothing. */
    public boolean pilesUp(RedisCall add) {
        KeyLife life = new KeyLife(facts, add);
        Spread spread = life.spread();
        boolean many = isCount(add.command())
                ? (spread.compareTo(Spread.PER_PAIR) >= 0 && !isSequence(add))
                        || (spread == Spread.PER_ID && life.isPassing())
                : spread.compareTo(add.command().is("PFADD", "SETBIT") ? Spread.PER_ID : Spread.DAILY) >= 0;
        return many && facts.derived(Growth.class, Growth::new).isUnbounded(add);
    }

    /** A count that is handed on and limits nothing numbers things, with a key for each kind of them. */
    private static boolean isSequence(RedisCall count) {
        Flow flow = count.trace().flow();
        Value reply = count.command().reply();
        return !flow.isDropped(reply)
                && flow.after(count.node()).stream()
                        .noneMatch(node -> node.guard().tests(reply))
                && flow.after(count.node()).stream()
                        .anyMatch(node -> node.returnsFrom(count.method())
                                && !node.value().equals(reply)
                                && node.value().provenance().contains(reply));
    }

    /** The delete of a key that is written together with this one, for the same entity, which forgets this one. */
    public @Nullable RedisCall forgetfulDelete(RedisCall add) {
        KeyLife life = new KeyLife(facts, add);
        if (life.spread().compareTo(Spread.PER_ID) < 0
                || life.has(command -> command.expiry().isGiven())
                || life.has(command -> command.is("SREM", "ZREM"))
                || life.sweep() != null
                || finalDelete(life) != null) {
            return null;
        }
        for (RedisCall view : add.contexts()) {
            for (RedisCall record : view.trace().calls()) {
                RedisCall delete = isCompanion(view, record) ? finalDelete(new KeyLife(facts, record)) : null;
                if (delete != null
                        && delete.trace().calls().stream()
                                .noneMatch(other -> other.command().evicts()
                                        && other.key().family().equals(add.key().family()))) {
                    return delete;
                }
            }
        }
        return null;
    }

    /** A key that expires is a cache, whose delete does not end the entity. */
    private boolean isCompanion(RedisCall add, RedisCall record) {
        return record.command().writes()
                && !record.key().pattern().equals(add.key().pattern())
                && Set.copyOf(record.key().holes()).equals(Set.copyOf(add.key().holes()))
                && !new KeyLife(facts, record).has(command -> command.expiry().isGiven());
    }

    /** A delete that is not the first step of writing the key anew. */
    private static @Nullable RedisCall finalDelete(KeyLife life) {
        return life.uses().stream()
                .filter(use -> use.command().deletesKey() && use.next(Command::writes) == null)
                .findFirst()
                .orElse(null);
    }
}
