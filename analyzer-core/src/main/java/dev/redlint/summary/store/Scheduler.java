package dev.redlint.summary.store;

import dev.redlint.program.model.Library;
import dev.redlint.project.source.Problem;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Summary;
import dev.redlint.summary.trace.CallerRelevance;
import dev.redlint.summary.trace.EntryPoints;
import dev.redlint.summary.trace.Forwarding;
import dev.redlint.summary.trace.Placement;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.trace.ShownCommands;
import dev.redlint.summary.trace.Trace;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Workers;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Summarizes every method that reaches Redis and matters. It starts at the files that can hold a client, and climbs to a
 * method's callers only while a command's key, expiry or order is still open. It goes in waves: a wave's methods are
 * summarized in parallel, and see only what earlier waves gave, so neither names nor threads change a result, and a
 * cycle of calls settles in a few waves.
 */
public final class Scheduler {
    private static final Comparator<MethodDecl> BY_FILE =
            Comparator.comparing(method -> method.owner().unit().file().name());

    private final SummaryStore store;
    private final Supplier<Evaluation> evaluations;
    private final Evaluation evaluator;
    private final Index index;
    private final boolean everything;
    private final EntryPoints entryPoints;
    private final Forwarding forwarding;
    private final CallerRelevance relevance;
    private final KnownCallees callees;
    private final Map<MethodDecl, Trace> traces = new LinkedHashMap<>();
    private final Placement placement;
    private final Map<MethodDecl, List<Object>> signatures = new HashMap<>();
    private final Set<MethodDecl> climbed = new HashSet<>();
    private boolean learned;
    private final Set<TypeDecl> helperClasses = new HashSet<>();
    private final Map<MethodDecl, Problem> problems = new ConcurrentHashMap<>();

    /**
     * @param evaluator the one that goes on to serve the facts
     * @param evaluations gives each summary one of its own, so that none depends on what was asked before
     * @param everything whether to summarize every method, which must change no result
     */
    public Scheduler(SummaryStore store, Evaluation evaluator, Supplier<Evaluation> evaluations, boolean everything) {
        this.store = store;
        this.evaluations = evaluations;
        this.evaluator = evaluator;
        this.index = evaluator.resolver().index();
        this.everything = everything;
        this.entryPoints =
                new EntryPoints(evaluator.resolver(), evaluator.clients().libraries());
        this.forwarding = new Forwarding(evaluator);
        this.relevance = new CallerRelevance(evaluator, forwarding);
        this.callees = new KnownCallees(index.family());
        this.placement = new Placement(forwarding, traces);
    }

    public List<Trace> trace() {
        Set<MethodDecl> waiting = new LinkedHashSet<>(firstWave());
        while (!waiting.isEmpty()) {
            List<MethodDecl> wave = nextWave(waiting);
            wave.forEach(waiting::remove);
            waiting.addAll(publish(summarize(wave)));
            while (waiting.isEmpty() && learned) {
                // What one method showed of a key may matter to any that was settled before.
                learned = false;
                waiting.addAll(publish(new LinkedHashSet<>(traces.keySet())));
            }
        }
        List<Trace> all = new ArrayList<>(traces.values());
        all.sort(Comparator.comparing(
                (Trace trace) -> trace.flow().method(), BY_FILE.thenComparingInt(MethodDecl::line)));
        Placement.settle(forwarding, traces, all);
        return all;
    }

    public Collection<Problem> problems() {
        return problems.values();
    }

    private List<MethodDecl> firstWave() {
        Set<IndexedFile> files = new LinkedHashSet<>();
        for (Library client : evaluator.clients().libraries()) {
            files.addAll(evaluator.resolver().users().of(client));
        }
        // A list that copies a client's collection reads it.
        return methods(files, name -> everything || evaluator.clients().isCommandName(name) || name.endsWith("List"));
    }

    private List<MethodDecl> methods(Collection<IndexedFile> files, Predicate<String> called) {
        List<MethodDecl> methods = new ArrayList<>();
        for (Unit unit : index.units(everything ? index.files() : files)) {
            for (MethodDecl method : unit.methods()) {
                if (method.mayCall(called)) {
                    methods.add(method);
                }
            }
        }
        methods.sort(BY_FILE);
        return methods;
    }

    /** Helpers settle first, so that their many callers are summarized again as seldom as can be. */
    private List<MethodDecl> nextWave(Set<MethodDecl> waiting) {
        List<MethodDecl> helpers = waiting.stream()
                .filter(method -> helperClasses.contains(method.owner()))
                .toList();
        return helpers.isEmpty() ? List.copyOf(waiting) : helpers;
    }

    /** Gives the methods that have a new summary. */
    private Set<MethodDecl> summarize(List<MethodDecl> wave) {
        @Nullable Summary[] summaries = new Summary[wave.size()];
        Workers.inParallel(wave.size(), i -> summaries[i] = summarize(wave.get(i)));
        Set<MethodDecl> renewed = new LinkedHashSet<>();
        for (Summary summary : summaries) {
            Trace earlier = summary == null ? null : traces.get(summary.method());
            if (summary != null && (earlier == null || !earlier.isOf(summary)) && isWanted(summary)) {
                traces.put(summary.method(), new Trace(summary, entryPoints));
                renewed.add(summary.method());
                if (earlier != null) {
                    placement.forget(earlier);
                }
            }
        }
        return renewed;
    }

    private @Nullable Summary summarize(MethodDecl method) {
        try {
            return store.of(method, callees, index, evaluations);
        } catch (RuntimeException | StackOverflowError e) {
            String cause = e instanceof IllegalStateException && e.getMessage() != null ? e.getMessage() : e.toString();
            problems.put(
                    method,
                    new Problem(method.owner().unit().file(), method.line(), method + " cannot be analyzed: " + cause));
            return null;
        }
    }

    /** A method that was summarized only by chance is left out, so that the result never depends on chance. */
    private boolean isWanted(Summary summary) {
        for (Node node : summary.flow().nodes()) {
            List<Call> chain = node.command() == null
                    ? List.of()
                    : Objects.requireNonNull(node.call()).chain();
            if (node.limit() != null
                    || chain.size() == 1
                    || (chain.size() > 1 && climbed.contains(chain.get(1).site().method()))) {
                return true;
            }
        }
        return false;
    }

    /** Hands the methods to their callers, and gives the callers that have something new to see. */
    private Set<MethodDecl> publish(Set<MethodDecl> renewed) {
        Set<MethodDecl> affected = new LinkedHashSet<>(renewed);
        // Whether a prefix is a namespace depends on the whole class.
        renewed.stream()
                .map(MethodDecl::owner)
                .distinct()
                .flatMap(owner -> owner.methods().stream())
                .filter(method -> traces.containsKey(method) && !climbed.contains(method))
                .forEach(affected::add);
        placement.forgetClasses();
        Set<String> names = new HashSet<>();
        List<MethodDecl> sought = new ArrayList<>();
        for (MethodDecl method : affected) {
            Trace trace = Objects.requireNonNull(traces.get(method));
            for (RedisCall call : trace.calls()) {
                placement.placeAgain(call);
                learned |= relevance.learn(call);
            }
            if (trace.calls().stream().anyMatch(RedisCall::forwards)) {
                helperClasses.add(method.owner());
            }
            ShownCommands shown = ShownCommands.of(trace, relevance);
            boolean changed = show(trace, shown);
            if (changed) {
                names.add(method.callName());
                names.add(method.isTask() ? method.owner().name() : method.callName());
            }
            List<RedisCall> siblings = placement.siblings(method.owner());
            if (climbed.contains(method)
                    ? changed
                    : shown.calls().stream().anyMatch(call -> relevance.needsCallers(call, siblings))
                            && climbed.add(method)) {
                sought.add(method);
            }
        }
        Set<String> soughtNames = sought.stream().map(MethodDecl::callName).collect(Collectors.toSet());
        Set<MethodDecl> wave = new LinkedHashSet<>(
                sought.isEmpty()
                        ? List.of()
                        : methods(evaluator.resolver().users().of(sought), soughtNames::contains));
        traces.keySet().stream()
                .filter(method -> method.mayCall(names::contains))
                .forEach(wave::add);
        return wave;
    }

    /** Says whether callers now see something else of the method. */
    private boolean show(Trace trace, ShownCommands shown) {
        MethodDecl method = trace.flow().method();
        List<Object> signature = shown.signature();
        if (shown.calls().isEmpty() || signature.equals(signatures.put(method, signature))) {
            return false;
        }
        Set<Node> nodes = shown.calls().stream().map(RedisCall::node).collect(Collectors.toSet());
        callees.put(method, store.callee(trace.summary(), nodes, shown.exceeded()));
        return true;
    }
}
