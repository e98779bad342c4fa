package dev.redlint.summary.trace;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The commands of a method that its callers see: those that it sends or whose key it chooses, and of its callees' only
 * the few that are still open, each kind once or so. That keeps the work in step with the code, not with its paths.
 *
 * @param exceeded the limit that keeps further open ones from the callers
 */
public record ShownCommands(List<RedisCall> calls, @Nullable Limit exceeded) {
    /** A helper's branches may send one command in several ways. Further down, the nearest way stands for all. */
    private static final int WAYS = 4;

    private static final int NEAR = 6;

    /** How far up a connection or a MULTI, which has no key, goes with the commands around it. */
    private static final int REACH_OF_KEYLESS = 2;

    public static ShownCommands of(Trace trace, CallerRelevance relevance) {
        Set<RedisCall> changes = trace.calls().stream()
                .filter(call -> call.height() > 0
                        ? relevance.mattersToCallers(call)
                        : call.command().writes() || call.command().evicts())
                .collect(Collectors.toSet());
        // A command is judged by the others on its key, as a fill is by the read before it, so they go together.
        Set<String> patterns = trace.calls().stream()
                .filter(call -> changes.contains(call)
                        || (!changes.isEmpty()
                                && call.command().writes()
                                && call.height() > 0
                                && sharesHelper(call, changes)))
                .map(call -> call.key().pattern())
                .collect(Collectors.toSet());
        List<RedisCall> nearestFirst = new ArrayList<>(trace.calls());
        nearestFirst.sort(Comparator.comparingInt(call -> call.chain().size()));
        List<RedisCall> shown = new ArrayList<>();
        Map<List<Object>, Integer> ways = new HashMap<>();
        Map<List<Object>, Integer> counts = new HashMap<>();
        Limit exceeded = null;
        for (RedisCall call : nearestFirst) {
            if (call.chain().size() == 1 || (call.height() == 0 && !call.forwards())) {
                shown.add(call);
            } else if (isOpen(call, patterns)
                    && (changes.contains(call) || !isDetour(call, shown))
                    && ways.merge(kind(call), 1, Integer::sum) <= (call.chain().size() > NEAR ? 1 : WAYS)) {
                Limit limit = call.forwards() ? Limit.FORWARDED_COMMANDS : Limit.COMMANDS_OF_CALLEES;
                Limit barrier = barrier(call);
                if (barrier == null
                        && counts.merge(List.of(limit, changes.contains(call)), 1, Integer::sum) <= limit.size()) {
                    shown.add(call);
                } else if (changes.contains(call)) {
                    exceeded = barrier != null ? barrier : limit;
                    call.cutOff(exceeded);
                }
            }
        }
        return new ShownCommands(withExpiries(trace, shown), exceeded);
    }

    /** Each caller copies the steps around a command, so long flows would grow with every level of a tangle of services. */
    private static @Nullable Limit barrier(RedisCall call) {
        if (call.height() >= Limit.CALLS_ABOVE_A_KEY.size()) {
            return Limit.CALLS_ABOVE_A_KEY;
        }
        return call.height() > 0 && call.trace().flow().nodes().size() > Limit.STEPS_PASSED_UP.size()
                ? Limit.STEPS_PASSED_UP
                : null;
    }

    /** A write goes up with any command in its method's text, and without its EXPIRE would seem to stay for ever. */
    private static List<RedisCall> withExpiries(Trace trace, List<RedisCall> shown) {
        Set<Call> entered = new HashSet<>();
        shown.forEach(call -> entered.addAll(call.chain()));
        Set<RedisCall> all = new LinkedHashSet<>(shown);
        for (RedisCall write : trace.calls()) {
            List<Call> chain = write.chain();
            if (write.command().writes() && entered.contains(chain.get(Math.max(0, chain.size() - 2)))) {
                Optional.ofNullable(write.next(Command::givesExpiry)).ifPresent(all::add);
            }
        }
        return List.copyOf(all);
    }

    private static boolean isOpen(RedisCall call, Set<String> patterns) {
        if (call.key().parts().isEmpty()) {
            return call.height() <= REACH_OF_KEYLESS || call.trace().returns(call);
        }
        return call.forwards()
                || call.method().isTask()
                || patterns.contains(call.key().pattern())
                || CallerRelevance.takesDecidingArgument(call);
    }

    /** Whether a command that is already shown is the same one, reached by a shorter way. */
    private static boolean isDetour(RedisCall call, List<RedisCall> shown) {
        return call.height() > 1
                && shown.stream()
                        .anyMatch(other -> other.height() < call.height()
                                && other.key().equals(call.key())
                                && choice(other).equals(choice(call)));
    }

    private static Site choice(RedisCall call) {
        return call.chain()
                .get(Math.min(call.height(), call.chain().size() - 1))
                .site();
    }

    private static List<Object> kind(RedisCall call) {
        Command command = call.command();
        return List.of(
                command.toString(),
                command.key(),
                command.expiry().kind(),
                call.node().region().isIn(Region.Kind.DEFERRED));
    }

    /** What callers could tell of it. While this stays the same, they need not be summarized again. */
    public List<Object> signature() {
        List<Object> signature = new ArrayList<>(List.of(String.valueOf(exceeded)));
        calls.forEach(call -> signature.add(
                List.of(call.command().name(), call.key().family(), call.chain().size())));
        return signature;
    }

    /** A method is passed up with all the commands in its own text. */
    private static boolean sharesHelper(RedisCall call, Set<RedisCall> changes) {
        return changes.stream()
                .anyMatch(change ->
                        Call.sharedDepth(call.chain(), change.chain()) >= Math.min(call.height(), change.height()));
    }
}
