package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;

/** Recognises the loops that copy many rows of the database into keys of their own. */
public final class BulkFills {
    private final Evaluator evaluator;

    public BulkFills(Facts facts) {
        this.evaluator = facts.evaluator();
    }

    public boolean fillsWithOneTtl(RedisCall write) {
        Command command = write.command();
        if (!write.node().region().isIn(Region.Kind.LOOP)
                || !command.is("SET", "HSET", "HMSET")
                || command.has(Flag.NX)) {
            return false;
        }
        RedisCall expiring = command.expiry().isGiven() ? write : Lifetimes.expireAfter(write);
        Value ttl = expiring == null ? null : expiring.command().expiry().amount();
        return ttl != null
                && isFixed(ttl)
                && !followsLookup(write)
                && !write.anyInner(BulkFills::followsLookup)
                && write.key().holes().stream().anyMatch(hole -> isOfRow(hole.value()));
    }

    /** A fill after a miss comes when its reader does. A helper may look under one key and fill several. */
    private static boolean followsLookup(RedisCall write) {
        return write.lookup(read -> read.key().family().equals(write.key().family())
                        || read.chain().get(0) == write.chain().get(0))
                != null;
    }

    /** A constant, or a setting. */
    private boolean isFixed(Value amount) {
        if (amount instanceof Symbol symbol) {
            return switch (symbol.kind()) {
                case PROPERTY, THIS -> true;
                case OPERATION, FIELD -> symbol.operands().stream().allMatch(this::isFixed);
                case RESULT ->
                    evaluator.force(symbol) instanceof Constant
                            || (evaluator.force(symbol).is(Symbol.Kind.FIELD)
                                    && isFixed(symbol.call().receiver()));
                default -> false;
            };
        }
        return amount instanceof Constant || amount instanceof TypeName;
    }

    /** Whether the value comes from an element of what a query answered. */
    private boolean isOfRow(Value value) {
        return value.provenance().stream()
                .filter(source -> source.is(Symbol.Kind.ELEMENT) || isIndexed(source))
                .flatMap(element -> element.inputs().get(0).provenance().stream())
                .anyMatch(source -> source instanceof Symbol symbol
                        && symbol.is(Symbol.Kind.RESULT)
                        && evaluator.accesses(symbol.call()).stream().anyMatch(access -> !access.writes()));
    }

    /** As in {@code rows.get(i)}, where the loop changes {@code i}. */
    private static boolean isIndexed(Value value) {
        return value instanceof Symbol symbol
                && symbol.name().equals("get")
                && symbol.operands().size() == 2
                && symbol.operands().get(1).is(Symbol.Kind.OPAQUE);
    }
}
