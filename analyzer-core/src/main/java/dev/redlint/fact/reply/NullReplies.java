package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the code that fails on the null which a read gives once its key has expired. */
public final class NullReplies {
    /** The methods of data. Those of a future or a publisher, which is never null, are not among them. */
    private static final Pattern READS_DATA = Pattern.compile("toString|equals(IgnoreCase)?|compareTo|length|size|split"
            + "|trim|substring|contains|startsWith|stream|forEach|\\w+Value|(?!isDone)(get|set|is)[A-Z]\\w*");

    private static final Pattern PARSES = Pattern.compile("(Integer|Long|Double)\\.(parse\\w+|valueOf)");

    private final Facts facts;
    private final Evaluator evaluator;
    private final Map<String, List<RedisCall>> writesInNamespaces;
    private final Map<List<Object>, Optional<RedisCall>> expiries = new HashMap<>();
    private final Map<String, Boolean> readByFilter = new HashMap<>();

    /** A use of a reply that fails where it is null, and the command that gives its key an expiry. */
    public record Dereference(Call call, RedisCall read, RedisCall expiring) {}

    public NullReplies(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.writesInNamespaces = facts.calls().stream()
                .filter(call -> call.command().writes()
                        && call.choosesKey()
                        && call.key().isSpecific()
                        && !call.hasOwnFamily())
                .collect(Collectors.groupingBy(call -> call.key().family()));
    }

    /** Those in the read's own method and, where that returns the reply and is traced no further, in its callers. */
    public List<Dereference> untested(RedisCall read) {
        if (!read.command().is("GET", "GETDEL", "GETEX", "HGET")
                || !Reply.isReturned(read.command())
                || Reply.clientCall(read).name().equals("getOrDefault")) {
            return List.of();
        }
        for (RedisCall view : read.outermost()) {
            RedisCall expiring = expiries.computeIfAbsent(
                            List.of(view.key().family(), view.hasOwnFamily()),
                            unused -> Optional.ofNullable(expiring(view)))
                    .orElse(null);
            if (expiring != null
                    && !view.key().isWildcard()
                    && view.previous(Command::isSent) == null
                    && !isCaught(view)
                    && !isCaught(read)
                    && (RunFrequency.filtersRequests(read.method()) || !isReadByFilter(view))) {
                return uses(read)
                        .map(use -> new Dereference(use, view, expiring))
                        .toList();
            }
        }
        return List.of();
    }

    /** A filter that reads the key has turned away the requests for which it is missing. */
    private boolean isReadByFilter(RedisCall read) {
        return read.hasOwnFamily()
                && readByFilter.computeIfAbsent(
                        read.key().family(),
                        unused -> facts.family(read).stream()
                                .filter(use -> use.command().reads() && use.choosesKey())
                                .flatMap(use -> SharedOutlines.of(facts).callers(use.method()).stream())
                                .anyMatch(caller -> RunFrequency.filtersRequests(
                                        caller.flow().method())));
    }

    /** A namespace holds keys of all kinds, so there every write must have a TTL. */
    private @Nullable RedisCall expiring(RedisCall read) {
        List<RedisCall> near = read.hasOwnFamily()
                ? facts.family(read)
                : writesInNamespaces.getOrDefault(read.key().family(), List.of());
        List<RedisCall> expiring = near.stream().filter(Lifetimes::expiresData).toList();
        return expiring.isEmpty() || (!read.hasOwnFamily() && expiring.size() < near.size()) ? null : expiring.get(0);
    }

    private Stream<Call> uses(RedisCall read) {
        Reply reply = new Reply(read);
        Predicate<Value> mayBeNull = value -> reply.is(value) || isDecodedOrNull(read, reply, value);
        List<Node> returns = reply.later().stream()
                .filter(node -> node.returnsFrom(read.method()))
                .toList();
        if (!read.outers().isEmpty()
                || read.trace().isEntryPoint()
                || returns.isEmpty()
                || !returns.stream().allMatch(node -> mayBeNull.test(node.value()) && !reply.isTestedAt(node))) {
            return Stream.concat(
                    firstUse(reply, mayBeNull),
                    isUnboxed(reply) ? Stream.of(read.chain().get(0)) : Stream.empty());
        }
        return SharedOutlines.of(facts).callers(read.method()).stream()
                .filter(caller -> !mayKnowOfKey(caller))
                .map(Reply::new)
                .flatMap(result -> firstUse(result, result::is));
    }

    /** Whether the first condition on the reply compares it with a number. A condition has no place of its own. */
    private boolean isUnboxed(Reply reply) {
        return reply.later().stream()
                .filter(reply::isTestedAt)
                .limit(1)
                .anyMatch(node -> node.is(Mark.Kind.BRANCH)
                        && node.guard().condition() instanceof Symbol test
                        && test.name().matches("[<>]=?")
                        && test.operands().stream().anyMatch(reply::is)
                        && reply.calls(use -> use.arguments().stream().anyMatch(reply::is))
                                .isEmpty());
    }

    /** An earlier call of the same object may have tested or written the key. */
    private static boolean mayKnowOfKey(Point caller) {
        return caller.workBefore().stream()
                .anyMatch(earlier ->
                        earlier.call().receiver().equals(caller.call().receiver()));
    }

    private Stream<Call> firstUse(Reply reply, Predicate<Value> mayBeNull) {
        return reply.calls(use -> dereferences(use, mayBeNull)).stream()
                .limit(1)
                .filter(use -> !reply.isCheckedBefore(evaluator, use.node()))
                .map(Point::call);
    }

    private static boolean dereferences(Call use, Predicate<Value> mayBeNull) {
        if (use.receiver() instanceof TypeName owner) {
            return use.arguments().size() == 1
                    && PARSES.matcher(owner.type().simpleName() + "." + use.name())
                            .matches()
                    && mayBeNull.test(use.argument(0));
        }
        return mayBeNull.test(use.receiver()) && READS_DATA.matcher(use.name()).matches();
    }

    /** What a helper, or another implementation of it, makes of the reply, where it gives null for a missing key. */
    private static boolean isDecodedOrNull(RedisCall read, Reply reply, Value value) {
        List<Value> options = Values.options(value);
        return read.chain().size() > 1
                && options.stream().anyMatch(Constant::isNull)
                && reply.flowsInto(value)
                && options.stream().allMatch(option -> {
                    Call made = Reply.producer(option);
                    return Constant.isNull(option)
                            || reply.is(option)
                            || (made != null
                                    && (made.site().equals(read.site())
                                            || (made.site().method() != read.method() && reply.flowsInto(option))));
                });
    }

    /** Whether a catch clause of the method itself takes the NullPointerException. */
    private static boolean isCaught(RedisCall read) {
        return read.trace().flow().nodes().stream()
                .anyMatch(node -> node.is(Mark.Kind.CATCH_ALL)
                        && node.outermostCall() == null
                        && read.node()
                                .region()
                                .isIn(Region.Kind.TRY, node.region().construct()));
    }
}
