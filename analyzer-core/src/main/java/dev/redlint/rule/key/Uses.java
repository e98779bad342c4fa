package dev.redlint.rule.key;

import dev.redlint.fact.agreement.KeyUse;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;

/** Reports at the use of a key, be it a call or an annotation. */
final class Uses {
    private Uses() {}

    static void report(Findings findings, KeyUse use, String message, String help, Step related) {
        RedisCall call = use.call();
        if (call != null) {
            findings.report(call, message, help, related);
        } else {
            findings.report(use.site().location(), use.key().toString(), message, help, List.of(), List.of(related));
        }
    }

    static Step step(KeyUse use, String action) {
        return new Step(use.site().location(), use.site().method().toString(), action);
    }
}
