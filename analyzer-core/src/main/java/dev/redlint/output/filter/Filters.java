package dev.redlint.output.filter;

import static java.util.stream.Collectors.toSet;

import dev.redlint.config.Config;
import dev.redlint.config.Glob;
import dev.redlint.config.Setting;
import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.baseline.Entry;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import dev.redlint.rule.RuleDescription;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Turns an analysis into what the user should see: severities, excludes, suppressions and the baseline, in that order. */
public final class Filters {
    private static final String NO_REASON =
            "this suppression gives no reason, which require-reasons demands; write it in a comment after the rule";

    private final Project project;
    private final Config config;
    private final Map<String, Severity> severities = new LinkedHashMap<>();
    private final Map<String, RuleDescription> rules = new HashMap<>();

    public Filters(Project project, Config config) {
        this.project = project;
        this.config = config;
        for (RuleDescription rule : config.rules()) {
            severities.put(rule.id(), config.severity(rule));
            rules.put(rule.id(), rule);
        }
    }

    public Result apply(Analysis analysis, Baseline baseline) {
        Suppressions suppressions = new Suppressions(analysis.suppressions().stream()
                .filter(suppression -> !lacksReason(suppression))
                .toList());
        List<Finding> findings = new ArrayList<>();
        TestCode testCode = new TestCode(config.get(Setting.INCLUDE_TESTS));
        int suppressed = 0;
        for (Finding finding : analysis.findings()) {
            RuleDescription rule = rules.get(finding.ruleId());
            Severity severity = rule == null ? finding.severity() : config.severity(rule, finding.severity());
            boolean silenced = suppressions.silence(finding);
            if (severity != Severity.OFF
                    && isReported(finding.ruleId(), finding.location().file())
                    && !testCode.isLeftOut(finding.location().file())) {
                if (silenced) {
                    suppressed++;
                } else {
                    findings.add(finding.withSeverity(severity));
                }
            }
        }

        List<Problem> problems = new ArrayList<>(analysis.problems());
        List<Suppression> unused = new ArrayList<>();
        for (Suppression suppression : suppressions.unused()) {
            if (!severities.containsKey(suppression.ruleId())) {
                problems.add(new Problem(suppression.file(), suppression.line(), unknownRule(suppression)));
            } else if (severities.get(suppression.ruleId()) != Severity.OFF && isReported(suppression.file())) {
                unused.add(suppression);
            }
        }
        for (Suppression suppression : analysis.suppressions()) {
            if (lacksReason(suppression) && !suppression.file().library()) {
                problems.add(new Problem(suppression.file(), suppression.line(), NO_REASON));
            }
        }
        // A problem with no line is one of the whole run, whichever file it names.
        problems.removeIf(problem -> problem.line() > 0 && isExcluded(problem.file()));

        Baseline.Match match = baseline.match(findings, this::isGone);
        SettingGaps settings = new SettingGaps(project, config);
        Doubts doubts = new Doubts(analysis.sight(), settings);
        // After a problem, a finding may be missing only because its code could not be read.
        Result.Leftovers leftovers = problems.isEmpty()
                ? new Result.Leftovers(
                        stale(match.unmatched()).stream()
                                .filter(entry -> !doubts.about(entry))
                                .toList(),
                        unused.stream().filter(each -> !doubts.about(each)).toList())
                : Result.Leftovers.NONE;
        List<Gap> gaps = Stream.of(analysis.gaps(), doubts.gaps(), settings.gaps())
                .flatMap(List::stream)
                .flatMap(gap -> gap.within(file -> !isExcluded(file)).stream())
                .toList();
        return new Result(
                project,
                config.rules(),
                match.fresh(),
                problems,
                gaps,
                Result.keysWithin(analysis.keys(), file -> !isExcluded(file)),
                analysis.totals(),
                new Result.Hidden(suppressed, match.known(), List.of()),
                leftovers,
                analysis.passwords());
    }

    /**
     * The baseline that follows a check of the whole project: the findings that it matched, as they are now, those
     * to add, and the entries that the check could not judge.
     */
    public Baseline renew(Baseline old, Result result, List<Finding> added) {
        List<Finding> matched = result.hidden().baselined();
        List<Entry> entries = new ArrayList<>(old.match(matched, this::isGone).unmatched());
        entries.removeAll(new HashSet<>(result.leftovers().staleEntries()));
        entries.addAll(Baseline.of(matched).entries());
        entries.addAll(Baseline.of(added).entries());
        return new Baseline(entries);
    }

    private boolean lacksReason(Suppression suppression) {
        return config.get(Setting.REQUIRE_REASONS) && !suppression.hasReason();
    }

    private String unknownRule(Suppression suppression) {
        return suppression.ruleId().isBlank()
                ? "this suppression names no rule"
                : "in this suppression, " + Names.unknown("rule", suppression.ruleId(), severities.keySet());
    }

    /** The entries that this run would have matched if their findings were still there. */
    private List<Entry> stale(List<Entry> unmatched) {
        if (unmatched.isEmpty()) {
            return unmatched;
        }
        Set<String> analyzed =
                project.files().filter(this::isReported).map(SourceFile::name).collect(toSet());
        return unmatched.stream()
                .filter(entry -> isGone(entry.file())
                        || (analyzed.contains(entry.file())
                                && severities.getOrDefault(entry.ruleId(), Severity.OFF) != Severity.OFF))
                .toList();
    }

    private boolean isGone(String name) {
        return !new File(project.root().toFile(), name).exists();
    }

    private boolean isReported(SourceFile file) {
        return !file.library() && !isExcluded(file);
    }

    private boolean isReported(String ruleId, SourceFile file) {
        return !file.library() && !matches(config.excludedFrom(ruleId), file);
    }

    private boolean isExcluded(SourceFile file) {
        return matches(config.get(Setting.EXCLUDE), file);
    }

    private boolean matches(List<Glob> globs, SourceFile file) {
        for (Glob glob : globs) {
            if (glob.matches(
                    file.library() ? Path.of(file.name()) : project.root().relativize(file.path()))) {
                return true;
            }
        }
        return false;
    }
}
