package dev.redlint.summary.trace;

import dev.redlint.summary.effect.Key;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Links each view of a command to the view one call further down, and says which of them chooses the key. */
public final class Placement {
    private record Route(List<Site> sites, String command) {}

    private final Forwarding forwarding;
    private final Map<MethodDecl, Trace> traces;
    private final Map<Trace, Map<Route, List<RedisCall>>> routes = new HashMap<>();
    private final Map<TypeDecl, List<RedisCall>> siblings = new HashMap<>();
    private final Set<RedisCall> placed = new HashSet<>();

    public Placement(Forwarding forwarding, Map<MethodDecl, Trace> traces) {
        this.forwarding = forwarding;
        this.traces = traces;
    }

    private void place(RedisCall call) {
        if (placed.add(call)) {
            RedisCall inner = inner(call);
            call.place(
                    inner,
                    forwarding.forwards(call, inner, siblings(call.method().owner())));
        }
    }

    public void placeAgain(RedisCall call) {
        placed.remove(call);
        place(call);
    }

    /** Lets go of a trace that a newer one has replaced. */
    public void forget(Trace replaced) {
        routes.remove(replaced);
        replaced.calls().forEach(placed::remove);
    }

    /** To be called when classes have gained traces. */
    public void forgetClasses() {
        siblings.clear();
    }

    private @Nullable RedisCall inner(RedisCall call) {
        RedisCall inner = null;
        // A method that was entered only for the function that it is given has no view of its own.
        for (int depth = 1; inner == null && depth < call.chain().size(); depth++) {
            inner = viewAt(depth, call);
        }
        return inner;
    }

    private @Nullable RedisCall viewAt(int depth, RedisCall call) {
        Trace below = traces.get(call.chain().get(depth).site().method());
        if (below == null) {
            return null;
        }
        Map<Route, List<RedisCall>> byRoute = routes.computeIfAbsent(below, Placement::byRoute);
        List<RedisCall> candidates = byRoute.get(route(call, depth, call.chain().size()));
        // Further down the ways may part: with more known of a receiver, a call can reach another class.
        boolean parted = candidates == null;
        candidates = candidates != null ? candidates : byRoute.getOrDefault(route(call, depth, depth + 1), List.of());
        candidates.forEach(this::place);
        return candidates.stream()
                .filter(inner -> !parted || fit(inner, call) >= 0)
                .max(Comparator.comparingInt(inner -> fit(inner, call)))
                .orElse(null);
    }

    /** One call may send a command on several keys. */
    private static int fit(RedisCall inner, RedisCall outer) {
        String pattern = inner.key().pattern();
        int written = pattern.replace("*", "").length();
        return Key.matches(pattern, outer.key().pattern()) ? 1 + written : inner.forwards() ? 0 : -1;
    }

    private static Map<Route, List<RedisCall>> byRoute(Trace trace) {
        Map<Route, List<RedisCall>> byRoute = new HashMap<>();
        for (RedisCall call : trace.calls()) {
            for (int end : new TreeSet<>(List.of(1, call.chain().size()))) {
                byRoute.computeIfAbsent(route(call, 0, end), unused -> new ArrayList<>())
                        .add(call);
            }
        }
        return byRoute;
    }

    private static Route route(RedisCall call, int from, int to) {
        return new Route(
                call.chain().subList(from, to).stream().map(Call::site).toList(),
                call.command().name());
    }

    /** The calls that the methods of a class make. */
    public List<RedisCall> siblings(TypeDecl owner) {
        return siblings.computeIfAbsent(owner, unused -> {
            List<RedisCall> calls = new ArrayList<>();
            for (MethodDecl method : owner.methods()) {
                Trace trace = traces.get(method);
                calls.addAll(trace == null || method.name().equals("main") ? List.of() : trace.calls());
            }
            return calls;
        });
    }

    /** Links all views for good. What callers pass settles the methods whose own text leaves open whether they forward. */
    public static void settle(Forwarding forwarding, Map<MethodDecl, Trace> byMethod, List<Trace> traces) {
        List<RedisCall> calls =
                traces.stream().flatMap(trace -> trace.calls().stream()).toList();
        Placement placement = new Placement(forwarding, byMethod);
        calls.forEach(placement::place);
        for (RedisCall call : calls) {
            RedisCall inner = call.inner();
            if (inner != null) {
                inner.outers().add(call);
            }
        }
        forwarding.learnFromCallers(calls);
        List<RedisCall> innerFirst = new ArrayList<>(calls);
        innerFirst.sort(Comparator.comparingInt(call -> call.chain().size()));
        for (RedisCall call : innerFirst) {
            call.place(
                    call.inner(),
                    forwarding.forwards(
                            call, call.inner(), placement.siblings(call.method().owner())));
        }
    }
}
