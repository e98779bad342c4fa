package dev.redlint.output.filter;

import static java.util.stream.Collectors.toSet;

import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.Severity;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.baseline.Entry;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import dev.redlint.rule.RuleDescription;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a host shows.
 *
 * @param rules every rule, on or off
 * @param findings those to report, with their configured severity, in the order of file, line, column and rule
 * @param problems what could not be analyzed; with any, the run must not pass
 * @param gaps what was not checked although nothing failed
 * @param passwords the values of the literals that a report must mask
 */
public record Result(
        Project project,
        List<RuleDescription> rules,
        List<Finding> findings,
        List<Problem> problems,
        List<Gap> gaps,
        List<KeyUsage> keys,
        Analysis.Totals totals,
        Hidden hidden,
        Leftovers leftovers,
        Set<String> passwords) {

    /**
     * The findings that are not reported.
     *
     * @param suppressed how many the whole project's suppressions silence
     * @param unchanged those that were already there at the revision compared with
     */
    public record Hidden(int suppressed, List<Finding> baselined, List<Finding> unchanged) {}

    /** Exceptions that are no longer needed. */
    public record Leftovers(List<Entry> staleEntries, List<Suppression> unusedSuppressions) {
        public static final Leftovers NONE = new Leftovers(List.of(), List.of());
    }

    public long count(Severity severity) {
        return at(severity, findings).size();
    }

    /** Whether a finding is at the failing severity. Problems are a failure of their own. */
    public boolean fails(FailOn failOn) {
        return findings.stream().anyMatch(finding -> failOn.includes(finding.severity()));
    }

    /** The part of this result in some files. All problems and gaps stay, because any of them may hide a finding there. */
    public Result within(Predicate<SourceFile> part) {
        return new Result(
                project,
                rules,
                findingsWithin(findings, part),
                problems,
                gaps,
                keysWithin(keys, part),
                totals,
                new Hidden(
                        hidden.suppressed(),
                        findingsWithin(hidden.baselined(), part),
                        findingsWithin(hidden.unchanged(), part)),
                Leftovers.NONE,
                passwords);
    }

    /** This result with only the findings that an earlier state of the project did not have, or had at a lower severity. */
    public Result since(Result earlier) {
        Set<String> names = project.files().map(SourceFile::name).collect(toSet());
        // Baselined findings take part, or their earlier selves would excuse a second defect of the same kind.
        List<Finding> baselined = hidden.baselined();
        List<Finding> before = Stream.concat(earlier.findings.stream(), earlier.hidden.baselined().stream())
                .toList();
        Predicate<String> gone = name -> !names.contains(name);
        // Errors are excused by errors alone. What is left of these then excuses warnings too.
        List<Entry> excuses = new ArrayList<>();
        Set<Finding> known = new HashSet<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
            excuses.addAll(Baseline.of(at(severity, before)).entries());
            List<Entry> left =
                    new Baseline(excuses).match(at(severity, baselined), gone).unmatched();
            Baseline.Match match = new Baseline(left).match(at(severity, findings), gone);
            known.addAll(match.known());
            excuses = new ArrayList<>(match.unmatched());
        }
        return new Result(
                project,
                rules,
                findings.stream().filter(finding -> !known.contains(finding)).toList(),
                problems,
                gaps,
                keys,
                totals,
                new Hidden(
                        hidden.suppressed(),
                        baselined,
                        findings.stream().filter(known::contains).toList()),
                Leftovers.NONE,
                passwords);
    }

    private static List<Finding> at(Severity severity, List<Finding> findings) {
        return findings.stream()
                .filter(finding -> finding.severity() == severity)
                .toList();
    }

    private static List<Finding> findingsWithin(List<Finding> findings, Predicate<SourceFile> part) {
        return findings.stream()
                .filter(finding -> part.test(finding.location().file()))
                .toList();
    }

    static List<KeyUsage> keysWithin(List<KeyUsage> keys, Predicate<SourceFile> part) {
        return keys.stream()
                .filter(key -> key.uses().stream()
                        .anyMatch(use -> part.test(use.location().file())))
                .toList();
    }
}
