package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.naming.DataWords;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says which collections grow for ever, and which values hold a whole table. */
public final class Growth {
    private static final Set<String> CAP_WORDS = Set.of("maxlen", "minid", "trim");
    private static final Pattern WHOLE_TABLE = Pattern.compile("(find|select|list|query|get|load)All|list|selectList");

    private static final long LONG_TTL_MILLIS = 3_600_000;

    private final Evaluator evaluator;
    private final Inspector inspector;
    private final List<RedisCall> shrinking = new ArrayList<>();

    public Growth(Facts facts) {
        evaluator = facts.evaluator();
        inspector = new Inspector(evaluator);
        for (RedisCall call : facts.calls()) {
            Command command = call.command();
            if ((call.choosesKey() || !call.forwards())
                    && (command.evicts() || command.expiry().isGiven() || command.is("RENAME", "RENAMENX", "RAW"))) {
                shrinking.add(call);
            }
        }
    }

    /** Whether nothing in the project may trim, pop, expire or delete the key that the call adds to. */
    public boolean isUnbounded(RedisCall add) {
        return add.hasOwnFamily()
                && !isCapped(add)
                && !fillsWhenEmpty(add)
                && shrinking.stream().noneMatch(other -> mayShrink(other, add) && !isRenewal(other, add));
    }

    /** A fixed key whose long TTL starts again with every single write expires only when the traffic stops. */
    private static boolean isRenewal(RedisCall expire, RedisCall add) {
        Command command = expire.command();
        Long millis = command.expiry().millis();
        RedisCall write =
                command.is("EXPIRE") && !command.has(Flag.NX) && !add.key().varies()
                        ? expire.previous(Command::writes)
                        : null;
        return write != null
                && millis != null
                && millis >= LONG_TTL_MILLIS
                && write.command().is(add.command().name())
                && !write.node().region().isIn(Region.Kind.LOOP)
                && expire.node().guard().beyond(write.node().guard()).isEmpty();
    }

    private static boolean mayShrink(RedisCall other, RedisCall add) {
        Key key = other.key();
        if (!other.hasOwnFamily()) {
            // Its key is unknown, so it may be any that has its type.
            return other.command().dataType().equals(add.command().dataType()) || other.trace() == add.trace();
        }
        return key.family().equals(add.key().family())
                || (key.hasLiteralWord() && Key.matches(key.pattern(), add.key().pattern()))
                || (add.key().hasLiteralWord() && Key.matches(add.key().pattern(), key.pattern()));
    }

    /** A cached list is written once, when a read finds none. */
    private static boolean fillsWhenEmpty(RedisCall add) {
        RedisCall lookup = add.previous(earlier -> earlier.is("EXISTS", "LRANGE", "LLEN", "HGETALL", "SMEMBERS"));
        return lookup != null && add.dependsOn(lookup);
    }

    /** XADD takes its limit as an option. */
    private boolean isCapped(RedisCall add) {
        Call sent = add.chain().get(add.chain().size() - 1);
        return add.command().is("XADD")
                && (add.command().script() != null
                        || sent.arguments().stream()
                                .flatMap(each -> evaluator.sources(each).stream())
                                .anyMatch(Growth::isCap));
    }

    private static boolean isCap(Value value) {
        String name = value instanceof Symbol symbol ? symbol.name() : Objects.toString(Constant.string(value), "");
        return CAP_WORDS.stream().anyMatch(name.toLowerCase(Locale.ROOT)::startsWith);
    }

    /** Whether the member that the call adds is the id of something that there are ever more of, or any text that a caller sends. */
    public boolean addsOnePerEntity(RedisCall add) {
        Value member = add.command().argument(add.command().dataType().equals("hash") ? Role.FIELD : Role.VALUE);
        return member != null && (isId(member) || (!add.command().is("HSET", "HSETNX") && isFreeText(add, member)));
    }

    /** The fields of a hash that is set, and not counted, are mostly the names of a record or of settings. */
    private static boolean isFreeText(RedisCall add, Value member) {
        return add.isOutermost()
                && member.is(Symbol.Kind.PARAMETER)
                && member.type().shape() == Shape.STRING
                && (RunFrequency.isConcurrent(add) || RunFrequency.mayBeConcurrent(add));
    }

    private boolean isId(Value value) {
        if (!(value instanceof Symbol symbol)) {
            return (value instanceof Text || value instanceof Items)
                    && value.inputs().stream().anyMatch(this::isId);
        }
        List<String> words = Words.of(symbol.name());
        if (!words.isEmpty() && DataWords.ID.contains(words.get(words.size() - 1))) {
            return !isFixed(symbol);
        }
        boolean converts =
                symbol.is(Symbol.Kind.OPERATION) || symbol.name().matches("toString|valueOf|getBytes|format");
        return converts && symbol.operands().stream().anyMatch(this::isId);
    }

    /** A constant, or a field of the service itself. */
    private static boolean isFixed(Symbol symbol) {
        return symbol.is(Symbol.Kind.FIELD)
                && (symbol.call().receiver() instanceof TypeName
                        || symbol.call().receiver().is(Symbol.Kind.THIS));
    }

    /** The read of every row of a table that the call stores as one value. */
    public @Nullable Call storedTable(RedisCall write) {
        Value value = write.command().argument(Role.VALUE);
        return value == null ? null : tableIn(value);
    }

    private @Nullable Call tableIn(Value value) {
        if (!(value instanceof Symbol symbol)) {
            return null;
        }
        boolean result = symbol.is(Symbol.Kind.RESULT);
        if (result && readsWholeTable(symbol.call())) {
            return symbol.call();
        }
        if (symbol.is(Symbol.Kind.CHOICE)
                || (result && !symbol.name().equals("subList") && Words.hasAny(symbol.name(), DataWords.CONVERTING))) {
            return symbol.operands().stream()
                    .map(this::tableIn)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return null;
    }

    /** A method of the project's own, and a chain of calls, may filter the rows. */
    private boolean readsWholeTable(Call call) {
        return WHOLE_TABLE.matcher(call.name()).matches()
                && call.arguments().stream().allMatch(Constant::isNull)
                && (call.receiver().is(Symbol.Kind.FIELD)
                        || call.receiver().is(Symbol.Kind.THIS)
                        || call.receiver().is(Symbol.Kind.PARAMETER))
                && !inspector.hasBody(call)
                && evaluator.accesses(call).stream().anyMatch(access -> !access.writes());
    }
}
