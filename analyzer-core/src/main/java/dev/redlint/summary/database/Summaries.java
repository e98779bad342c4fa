package dev.redlint.summary.database;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * What each method does to the database through the calls that it makes, in terms of its parameters. Every method is
 * looked at once. Methods that call each other in a cycle share one summary, so the order of the questions changes no answer.
 */
final class Summaries {

    /** A class with many imports deals with much of the application, so a search past two would take in all of it. */
    private static final int MAX_HUBS = 1;

    private static final Effect UNKNOWN_WRITE =
            Effect.closed(new DatabaseAccess(DatabaseAccess.Kind.UPDATE, "", Set.of()));

    /**
     * A method on an object of a class, which binds its type parameters.
     *
     * @param hubs how many classes with many imports the search has left on its way here
     */
    record Entry(MethodDecl method, Type self, int hubs) {}

    /** The two things that a summary is made of. */
    interface Calls {
        /** Those calls of a method that count. */
        List<Use> in(Entry method);

        List<Effect> statement(Call call);

        List<Entry> callees(Call call, int hubs);
    }

    private record Edge(Use use, Entry callee) {}

    /** A method on the stack of Tarjan's algorithm. */
    private static final class Visit {
        final Entry entry;
        final int number;
        final Set<Effect> effects = new LinkedHashSet<>();
        /** What stands for it past the limit: its own statements, and a write that matches no table. */
        final Set<Effect> own = new LinkedHashSet<>(Set.of(UNKNOWN_WRITE));

        final Deque<Edge> edges = new ArrayDeque<>();
        int lowest;

        Visit(Entry entry, int number) {
            this.entry = entry;
            this.number = number;
            this.lowest = number;
        }
    }

    private final Calls calls;
    private final Rows rows;
    private final Map<Entry, Set<Effect>> done = new HashMap<>();

    Summaries(Calls calls, Rows rows) {
        this.calls = calls;
        this.rows = rows;
    }

    Set<Effect> of(Use use) {
        Call call = use.call();
        Set<Effect> found = new LinkedHashSet<>(use.narrow(calls.statement(call)));
        for (Entry callee : found.isEmpty() ? calls.callees(call, 0) : List.<Entry>of()) {
            if (!done.containsKey(callee)) {
                summarize(callee);
            }
            substitute(new Edge(use, callee), found);
        }
        return found;
    }

    private void substitute(Edge edge, Set<Effect> into) {
        Call call = edge.use.call();
        for (Effect effect : edge.use.narrow(Objects.requireNonNull(done.get(edge.callee)))) {
            int index = effect.subject() == null
                    ? -1
                    : edge.callee.method.parameters().indexOf(effect.subject());
            if (index < 0 || index >= call.arguments().size()) {
                into.add(Effect.closed(effect.access()));
            } else {
                into.addAll(rows.apply(effect, call.argument(index), call));
            }
        }
    }

    private void summarize(Entry first) {
        Map<Entry, Visit> open = new HashMap<>();
        Deque<Visit> unsettled = new ArrayDeque<>();
        Deque<Visit> path = new ArrayDeque<>(List.of(visit(first, open, unsettled)));
        while (!path.isEmpty()) {
            Visit visit = path.element();
            Edge edge = visit.edges.peek();
            if (edge == null) {
                path.pop();
                if (visit.lowest == visit.number) {
                    settle(visit, unsettled);
                }
            } else if (done.containsKey(edge.callee)) {
                substitute(visit.edges.pop(), visit.effects);
            } else if (open.containsKey(edge.callee)) {
                visit.lowest =
                        Math.min(visit.lowest, Objects.requireNonNull(open.get(visit.edges.pop().callee)).lowest);
            } else {
                path.push(visit(edge.callee, open, unsettled));
            }
        }
    }

    private Visit visit(Entry entry, Map<Entry, Visit> open, Deque<Visit> unsettled) {
        Visit visit = new Visit(entry, open.size());
        open.put(entry, visit);
        unsettled.push(visit);
        for (Use use : calls.in(entry)) {
            Call call = use.call();
            List<Effect> statement = calls.statement(call);
            visit.effects.addAll(use.narrow(statement));
            visit.own.addAll(use.narrow(statement));
            int hubs = entry.hubs + (isHub(entry.method.owner()) && !call.isOnThis() ? 1 : 0);
            if (statement.isEmpty() && hubs <= MAX_HUBS) {
                calls.callees(call, hubs).forEach(callee -> visit.edges.add(new Edge(use, callee)));
            }
        }
        return visit;
    }

    private static boolean isHub(TypeDecl type) {
        return type.unit().imports().size() > Limit.IMPORTS.size();
    }

    private void settle(Visit root, Deque<Visit> unsettled) {
        List<Visit> cycle = new ArrayList<>();
        Set<Effect> effects = new LinkedHashSet<>();
        do {
            cycle.add(unsettled.element());
            effects.addAll(unsettled.element().effects);
        } while (unsettled.pop() != root);
        Set<Effect> shared = Collections.unmodifiableSet(effects);
        for (Visit member : cycle) {
            done.put(member.entry, effects.size() > Limit.DATABASE_ACCESSES.size() ? member.own : shared);
        }
    }
}
