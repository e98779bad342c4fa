package dev.redlint.spotbugs;

import dev.redlint.finding.Severity;
import dev.redlint.output.report.RulePage;
import dev.redlint.rule.RuleDescription;
import java.util.Locale;

/**
 * A bug pattern: one for each rule, and three for what the plugin says about its own run.
 *
 * @param rank from 1, the worst, to 20
 */
record BugType(String name, String category, int rank, String title, String html) {
    static final String ABBREVIATION = "REDLINT";
    private static final String CORRECTNESS = "CORRECTNESS";
    private static final int ERROR_RANK = 4;
    private static final int WARNING_RANK = 10;

    static final BugType NO_SOURCE = own("no-source", ERROR_RANK, "redlint cannot find a class's source", """
            redlint reads source files, and did not find the one of this class, so its Redis calls were not checked.
            Give SpotBugs's JVM the system property `redlint.root`, set to the project's top folder.
            """);
    static final BugType NOT_ANALYZED = own("not-analyzed", ERROR_RANK, "redlint's analysis is incomplete", """
            A source file, `redlint.yml` or the baseline could not be read, or the analysis failed. Defects may
            have been missed in any module. The message gives the cause.
            """);
    static final BugType NOTICE = own("notice", WARNING_RANK, "redlint has a notice", """
            Nothing failed, but the result may not cover all of the project's use of Redis. The message says why.
            """);

    static BugType of(RuleDescription rule) {
        String category = rule.quality() == RuleDescription.Quality.MAINTAINABILITY
                ? "STYLE"
                : rule.quality().name();
        int rank = rule.severity() == Severity.ERROR ? ERROR_RANK : WARNING_RANK;
        return new BugType(nameOf(rule.id()), category, rank, rule.title(), RulePage.html(rule));
    }

    static String nameOf(String ruleId) {
        return ABBREVIATION + "_" + ruleId.toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private static BugType own(String id, int rank, String title, String prose) {
        return new BugType(nameOf(id), CORRECTNESS, rank, title, RulePage.proseHtml(prose));
    }
}
