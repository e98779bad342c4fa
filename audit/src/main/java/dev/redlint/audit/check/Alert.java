package dev.redlint.audit.check;

import dev.redlint.audit.code.Call;
import dev.redlint.finding.Severity;
import java.util.Comparator;
import java.util.List;

/**
 * One finding of the audit.
 *
 * @param subject the pattern or the server that it is about
 * @param calls the lines to look at, the one to change first
 * @param confirms the rule whose static finding the data bears out; empty where there is none
 * @param weight orders the findings of one check, the greatest first
 */
public record Alert(
        Check check,
        Severity severity,
        String subject,
        String message,
        String help,
        List<Call> calls,
        String confirms,
        long weight) {
    static final Comparator<Alert> ORDER = Comparator.comparing(Alert::severity)
            .thenComparing(alert -> alert.confirms.isEmpty())
            .thenComparing(Alert::check)
            .thenComparing(Alert::weight, Comparator.reverseOrder())
            .thenComparing(Alert::subject);

    public List<String> owners() {
        return Call.ownersOf(calls);
    }
}
