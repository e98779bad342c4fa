package dev.redlint.output.report;

import static java.util.stream.Collectors.groupingBy;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Severity;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** The findings of one rule or module, counted by severity. */
record Tally(String name, int errors, int warnings) {

    static List<Tally> byRule(List<Finding> findings) {
        return by(Finding::ruleId, findings);
    }

    static List<Tally> byModule(List<Finding> findings) {
        return by(Tally::module, findings);
    }

    static String module(Finding finding) {
        return finding.location().file().module().name();
    }

    /** Those with the most errors first. */
    private static List<Tally> by(Function<Finding, String> name, List<Finding> findings) {
        return findings.stream().collect(groupingBy(name)).entrySet().stream()
                .map(part -> of(part.getKey(), part.getValue()))
                .sorted(Comparator.comparing((Tally tally) -> -tally.errors)
                        .thenComparing(tally -> -tally.warnings)
                        .thenComparing(Tally::name))
                .toList();
    }

    private static Tally of(String name, List<Finding> findings) {
        int errors = (int) findings.stream()
                .filter(finding -> finding.severity() == Severity.ERROR)
                .count();
        return new Tally(name, errors, findings.size() - errors);
    }
}
