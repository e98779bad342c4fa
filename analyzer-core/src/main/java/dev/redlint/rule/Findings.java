package dev.redlint.rule;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Remedy;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;

/** Collects what one rule finds, at most once for each place: the worst, and of equals the first. */
public final class Findings {
    private final RuleDescription rule;
    private final Severity grade;
    private final Harm harm;
    private final Remedy remedy;
    private final Map<Location, Finding> found;

    public Findings(RuleDescription rule) {
        this(
                rule,
                rule.severity(),
                rule.quality() == RuleDescription.Quality.MAINTAINABILITY ? Harm.LOW : Harm.MEDIUM,
                Remedy.NONE,
                new LinkedHashMap<>());
    }

    private Findings(RuleDescription rule, Severity grade, Harm harm, Remedy remedy, Map<Location, Finding> found) {
        this.rule = rule;
        this.grade = grade;
        this.harm = harm;
        this.remedy = remedy;
        this.found = found;
    }

    /**
     * Reports into the same collection with this grade and rank, as in {@code findings.graded(WARNING, LOW).report(...)}.
     * A grade never rises above the rule's severity, and {@link Severity#OFF} reports nothing.
     */
    public Findings graded(Severity grade, Harm harm) {
        return new Findings(rule, grade.compareTo(rule.severity()) < 0 ? rule.severity() : grade, harm, remedy, found);
    }

    /** Reports into the same collection with this rank. */
    public Findings ranked(Harm harm) {
        return graded(grade, harm);
    }

    /** Reports into the same collection with this fix, as in {@code findings.fixedBy(change).report(...)}. */
    public Findings fixedBy(Remedy remedy) {
        return new Findings(rule, grade, harm, remedy, found);
    }

    public List<Finding> all() {
        return List.copyOf(found.values());
    }

    /** Reports at the call in the view's own method. */
    public void report(RedisCall call, String message, String help, Step... related) {
        report(call, 0, message, help, related);
    }

    /** Reports at the call so many steps down the view's chain. */
    public void report(RedisCall call, int depth, String message, String help, Step... related) {
        List<Call> chain = call.chain();
        List<Step> steps = new ArrayList<>();
        for (int i = depth + 1; i < chain.size(); i++) {
            String action =
                    i + 1 < chain.size() ? "calls " + chain.get(i + 1).site().method() : "sends " + call.command();
            steps.add(step(chain.get(i), action));
        }
        report(chain.get(depth).site().location(), call.key().toString(), message, help, steps, List.of(related));
    }

    /** Reports at a call that sends no command, such as the use of a reply. */
    public void report(Call call, Key key, String message, String help, Step... related) {
        report(call.site().location(), key.toString(), message, help, List.of(), List.of(related));
    }

    public void report(
            Location location, String key, String message, String help, List<Step> chain, List<Step> related) {
        if (!location.file().library() && grade != Severity.OFF) {
            found.merge(
                    location,
                    new Finding(rule.id(), grade, harm, location, key, message, help, chain, related, remedy),
                    BinaryOperator.minBy(Finding.WORST_FIRST));
        }
    }

    public static Step step(Call call, String action) {
        return new Step(call.site().location(), call.site().method().toString(), action);
    }

    /** The step of a command in its own method. */
    public static Step step(RedisCall call) {
        return step(call.chain().get(0), "sends " + call.command());
    }

    /** The step of a second command, in the method where its way parts from that of the first. */
    public static Step step(RedisCall other, RedisCall reported) {
        int depth = Call.sharedDepth(other.chain(), reported.chain());
        return step(other.chain().get(depth), "sends " + other.command());
    }
}
