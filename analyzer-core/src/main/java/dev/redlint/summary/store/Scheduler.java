package dev.redlint.summary.store;

import dev.redlint.program.model.Library;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.project.source.Problem;
import dev.redlint.summary.interpret.OpenMethods;
import dev.redlint.summary.trace.CallerRelevance;
import dev.redlint.summary.trace.EntryPoints;
import dev.redlint.summary.trace.Forwarding;
import dev.redlint.summary.trace.Placement;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.trace.Trace;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Workers;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Finds every method that reaches Redis and matters. It starts at the files that can hold a client, and climbs to a
 * method's callers only while a command's key, expiry or order is still open.
 */
public final class Scheduler {
    private static final Comparator<MethodDecl> BY_FILE =
            Comparator.comparing(method -> method.owner().unit().file().name());

    private final Evaluation evaluator;
    private final Resolver resolver;
    private final List<Library> clients;
    private final EntryPoints entryPoints;
    private final Forwarding forwarding;
    private final CallerRelevance openness;
    private final OpenMethods open;
    private final boolean everything;
    private final Set<MethodDecl> climbed = new HashSet<>();
    private final Set<TypeDecl> helperClasses = new HashSet<>();
    private final Map<MethodDecl, Trace> traces = new LinkedHashMap<>();
    private final Placement placement;
    private final Map<MethodDecl, Problem> problems = new LinkedHashMap<>();

    /** @param everything whether to parse every file and evaluate every method, which must change no result */
    public Scheduler(Evaluation evaluator, List<Library> clients, boolean everything) {
        this.evaluator = evaluator;
        this.resolver = evaluator.resolver();
        this.clients = clients;
        this.entryPoints = new EntryPoints(resolver, clients);
        this.forwarding = new Forwarding(evaluator);
        this.openness = new CallerRelevance(resolver);
        this.open = new OpenMethods(resolver.hierarchy());
        this.placement = new Placement(forwarding, traces);
        this.everything = everything;
    }

    public List<Trace> trace() {
        // A wave sees only what earlier waves opened, so the order within it changes nothing.
        Set<MethodDecl> waiting = new LinkedHashSet<>();
        for (List<MethodDecl> wave = nextWave(new LinkedHashSet<>(firstWave())); !wave.isEmpty(); ) {
            Set<MethodDecl> grown = new LinkedHashSet<>();
            for (MethodDecl method : wave) {
                waiting.remove(method);
                if (retrace(method)) {
                    grown.add(method);
                }
            }
            waiting.addAll(affectedBy(grown));
            wave = nextWave(waiting);
        }
        List<Trace> all = new ArrayList<>(traces.values());
        all.sort(Comparator.comparing(
                (Trace trace) -> trace.flow().method(), BY_FILE.thenComparingInt(MethodDecl::line)));
        link(all);
        return all;
    }

    public List<Problem> problems() {
        return List.copyOf(problems.values());
    }

    private List<MethodDecl> firstWave() {
        Set<IndexedFile> files =
                new LinkedHashSet<>(everything ? resolver.index().files() : List.of());
        for (Library client : everything ? List.<Library>of() : clients) {
            files.addAll(resolver.users().of(client));
        }
        // A list that copies a client's collection reads it.
        return methods(files, name -> everything || evaluator.clients().isCommandName(name) || name.endsWith("List"));
    }

    private List<MethodDecl> methods(Collection<IndexedFile> files, Predicate<String> called) {
        List<MethodDecl> methods = new ArrayList<>();
        for (Unit unit : resolver.index().units(files)) {
            for (MethodDecl method : unit.methods()) {
                if (method.mayCall(called)) {
                    methods.add(method);
                }
            }
        }
        methods.sort(BY_FILE);
        return methods;
    }

    private static void parse(MethodDecl method) {
        try {
            Objects.requireNonNull(method.code()).statement();
        } catch (RuntimeException | StackOverflowError e) {
            // It fails again when the method is traced, and is reported there.
        }
    }

    /** Says whether the method sends more than was known. */
    private boolean retrace(MethodDecl method) {
        try {
            Trace trace = new Trace(evaluator.interpreter().flow(method, open), entryPoints);
            Trace earlier = isWanted(trace) ? traces.put(method, trace) : traces.remove(method);
            return traces.containsKey(method)
                    && trace.calls().size()
                            > (earlier == null ? 0 : earlier.calls().size());
        } catch (RuntimeException | StackOverflowError e) {
            String cause = e instanceof IllegalStateException && e.getMessage() != null ? e.getMessage() : e.toString();
            problems.put(
                    method,
                    new Problem(method.owner().unit().file(), method.line(), method + " cannot be analyzed: " + cause));
            return false;
        }
    }

    /** A method that was evaluated only by chance is left out, so that the result never depends on chance. */
    private boolean isWanted(Trace trace) {
        for (RedisCall call : trace.calls()) {
            if (call.chain().size() == 1
                    || climbed.contains(call.chain().get(1).site().method())) {
                return true;
            }
        }
        return false;
    }

    /** Helpers settle first, so that their many callers are traced again as seldom as can be. */
    private List<MethodDecl> nextWave(Set<MethodDecl> waiting) {
        List<MethodDecl> helpers = waiting.stream()
                .filter(method -> helperClasses.contains(method.owner()))
                .toList();
        List<MethodDecl> wave = helpers.isEmpty() ? List.copyOf(waiting) : helpers;
        Workers.inParallel(wave.size(), i -> parse(wave.get(i)));
        return wave;
    }

    /** The methods that have something new to see in a callee. */
    private List<MethodDecl> affectedBy(Set<MethodDecl> grown) {
        Set<MethodDecl> affected = new LinkedHashSet<>(grown);
        // Whether a prefix is a namespace depends on the whole class.
        grown.stream().map(MethodDecl::owner).distinct().forEach(owner -> affected.addAll(owner.methods()));
        affected.removeIf(
                method -> !traces.containsKey(method) || (climbed.contains(method) && !grown.contains(method)));
        placement.forgetClasses();
        Set<String> shown = new HashSet<>();
        List<MethodDecl> callees = new ArrayList<>();
        for (MethodDecl method : affected) {
            List<RedisCall> calls = Objects.requireNonNull(traces.get(method)).calls();
            calls.forEach(placement::placeAgain);
            if (calls.stream().anyMatch(RedisCall::forwards)) {
                helperClasses.add(method.owner());
            }
            boolean changed = grown.contains(method);
            if ((open.contains(method) || calls.stream().anyMatch(openness::showsToCallers))
                    && (open.add(method) || changed)) {
                shown.add(method.callName());
                shown.add(method.isTask() ? method.owner().name() : method.callName());
            }
            if ((climbed.contains(method) || calls.stream().anyMatch(openness::needsCallers))
                    && (climbed.add(method) || changed)) {
                callees.add(method);
            }
        }
        Set<MethodDecl> wave = new LinkedHashSet<>(callers(callees));
        traces.keySet().stream()
                .filter(method -> method.mayCall(shown::contains))
                .forEach(wave::add);
        return List.copyOf(wave);
    }

    private List<MethodDecl> callers(List<MethodDecl> callees) {
        if (callees.isEmpty()) {
            return List.of();
        }
        Set<IndexedFile> files =
                new LinkedHashSet<>(everything ? resolver.index().files() : List.of());
        Set<String> names = new HashSet<>();
        for (MethodDecl callee : callees) {
            names.add(callee.callName());
            files.addAll(everything ? List.of() : resolver.users().of(callee));
        }
        return methods(files, names::contains);
    }

    private void link(List<Trace> all) {
        Placement settled = new Placement(forwarding, traces);
        for (Trace trace : all) {
            for (RedisCall call : trace.calls()) {
                settled.place(call);
                RedisCall inner = call.inner();
                if (inner != null) {
                    inner.outers().add(call);
                }
            }
        }
    }
}
