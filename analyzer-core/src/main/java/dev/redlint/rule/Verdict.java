package dev.redlint.rule;

import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;

/**
 * The grade and rank of one finding.
 *
 * @param evidence why, as the end of the finding's message
 */
public record Verdict(Severity grade, Harm harm, String evidence) {
    public static final Verdict SILENT = new Verdict(Severity.OFF, Harm.LOW, "");

    public static Verdict error(Harm harm, String evidence) {
        return new Verdict(Severity.ERROR, harm, evidence);
    }

    public static Verdict warning(Harm harm, String evidence) {
        return new Verdict(Severity.WARNING, harm, evidence);
    }

    /** The same findings, to be reported with this grade and rank. */
    public Findings applyTo(Findings findings) {
        return findings.graded(grade, harm);
    }
}
