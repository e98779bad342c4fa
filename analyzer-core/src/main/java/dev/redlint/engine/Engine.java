package dev.redlint.engine;

import dev.redlint.engine.caveat.OtherLanguages;
import dev.redlint.engine.caveat.Passwords;
import dev.redlint.engine.caveat.UnreadLibraries;
import dev.redlint.engine.caveat.UnseenCode;
import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.fact.key.KeyMap;
import dev.redlint.fact.spring.CacheManager;
import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.Sight;
import dev.redlint.program.model.Models;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.project.setup.ConfigSuppressions;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.catalog.Rules;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.store.Summarizer;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.trace.Trace;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Workers;
import dev.redlint.syntax.parse.JavaSourceParser;
import dev.redlint.syntax.tree.Site;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Analyzes projects. It keeps what it has read, so a second run reads only the files that changed. */
public final class Engine {
    private static final Comparator<Finding> BY_PLACE = Comparator.comparing(
                    (Finding finding) -> finding.location().file().name())
            .thenComparingInt(finding -> finding.location().span().line())
            .thenComparingInt(finding -> finding.location().span().column())
            .thenComparing(Finding::ruleId);

    private final Models models;
    private final Summarizer summarizer;
    private Map<Path, IndexedFile> files = new HashMap<>();

    public Engine(Models models) {
        this.models = models;
        this.summarizer = new Summarizer(models);
    }

    /** Has another core load what the first analysis will need. */
    public static void warmUp() {
        Workers.inBackground(JavaSourceParser::warmUp);
    }

    /** Findings come with the grades that their rules gave them, and with no filter applied. */
    public synchronized Analysis analyze(Project project, RuleSettings settings) {
        return Workers.onDeepStack(() -> run(project, settings, false));
    }

    /** Parses every file whole and summarizes every method. The findings must be those of {@link #analyze}. */
    public synchronized Analysis analyzeEverything(Project project, RuleSettings settings) {
        return Workers.onDeepStack(() -> run(project, settings, true));
    }

    /** Has a file read again, after it changed on disk. */
    public synchronized void forget(Path file) {
        files.remove(file);
        if (!Discovery.isJava(file.toString())) {
            summarizer.forgetResources();
        }
    }

    private Analysis run(Project project, RuleSettings settings, boolean everything) {
        Index index = index(project.sources(), everything);
        Summarizer.Outcome summaries = summarizer.summarize(index, project.resources(), everything);
        Evaluator evaluator = summaries.evaluator();
        Resolver resolver = evaluator.resolver();
        List<Trace> traces = summaries.traces();
        UnreadLibraries unread = new UnreadLibraries(index, models);
        Facts facts = new Facts(project, traces, evaluator, !unread.wrappers().isEmpty());
        List<Gap> gaps = new ArrayList<>(OtherLanguages.gaps(project, index, models.clients(), facts.calls()));
        gaps.addAll(unread.gaps(!traces.isEmpty()));
        gaps.addAll(Unknowns.gaps(facts));

        List<Problem> problems = new ArrayList<>(summaries.problems());
        List<Finding> findings = check(facts, settings, project, problems);
        List<KeyUsage> keys = keyMap(facts);
        List<Suppression> suppressions = new ArrayList<>();
        List<IndexedFile> marked = new ArrayList<>(index.files());
        marked.removeIf(file -> !file.words().hasSuppressions() && !file.unreadable());
        index.units(marked).forEach(unit -> suppressions.addAll(unit.suppressions()));
        findings.stream()
                .map(finding -> finding.location().file())
                .distinct()
                .filter(file -> !Discovery.isJava(file.name()))
                .forEach(file -> suppressions.addAll(ConfigSuppressions.in(file)));
        index.units(index.parsed()).forEach(unit -> problems.addAll(unit.problems()));
        problems.addAll(summaries.resources().problems());
        problems.addAll(facts.problems());
        problems.sort(
                Comparator.comparing((Problem problem) -> problem.file().name()).thenComparingInt(Problem::line));
        Analysis.Totals totals = totals(index, facts);
        // Only a finding brings source into a report.
        Set<String> passwords = findings.isEmpty()
                ? Set.of()
                : Passwords.find(resolver, evaluator.clients().libraries());
        Sight sight = new UnseenCode(resolver, models, facts.calls(), unread.wrappers());
        return new Analysis(findings, problems, suppressions, keys, gaps, totals, passwords, sight);
    }

    private Index index(List<SourceFile> sources, boolean whole) {
        IndexedFile[] indexed = new IndexedFile[sources.size()];
        Workers.inParallel(indexed.length, i -> {
            IndexedFile known = files.get(sources.get(i).path());
            indexed[i] = !whole && known != null && known.source().equals(sources.get(i))
                    ? known
                    : new IndexedFile(sources.get(i), whole);
        });
        Arrays.sort(indexed, Comparator.comparing(file -> file.source().name()));
        files = new HashMap<>();
        for (IndexedFile file : indexed) {
            files.put(file.source().path(), file);
        }
        return new Index(List.of(indexed));
    }

    /** A fault in one rule loses none of the others' findings. */
    private static List<Finding> check(Facts facts, RuleSettings settings, Project project, List<Problem> problems) {
        List<Finding> all = new ArrayList<>();
        for (Rule rule : Rules.all()) {
            RuleDescription description = rule.description();
            Findings findings = new Findings(description);
            try {
                if (settings.activeRules().contains(description.id())) {
                    rule.check(facts, settings, findings);
                }
            } catch (RuntimeException | StackOverflowError e) {
                SourceFile any = project.sources().isEmpty()
                        ? project.resources().get(0)
                        : project.sources().get(0);
                String where = e.getStackTrace().length == 0 ? "" : " at " + e.getStackTrace()[0];
                problems.add(new Problem(
                        any, 0, "and other files were not fully checked for " + description.id() + ": " + e + where));
            }
            all.addAll(findings.all());
        }
        all.sort(BY_PLACE);
        return all;
    }

    private static Analysis.Totals totals(Index index, Facts facts) {
        Set<String> modules = new HashSet<>();
        int own = 0;
        for (IndexedFile file : index.files()) {
            if (!file.source().library()) {
                modules.add(file.source().module().name());
                own++;
            }
        }
        Set<Site> clientCalls = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            if (!call.command().is("START", "OPEN", "CLOSE")) {
                clientCalls.add(call.chain().get(call.chain().size() - 1).site());
            }
        }
        return new Analysis.Totals(modules.size(), own, index.parsed().size(), clientCalls.size());
    }

    private static List<KeyUsage> keyMap(Facts facts) {
        KeyMap map = new KeyMap(facts);
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation operation : caches.operations()) {
            CacheManager manager = caches.manager(operation);
            // Redisson keeps each cache in one hash.
            map.add(operation, manager.origin() == CacheManager.Origin.REDISSON, manager.lacksTtl());
        }
        return map.rows();
    }
}
