package dev.redlint.rule;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects what one rule finds, at most once for each place. */
public final class Findings {
    private final RuleDescription rule;
    private final Map<Location, Finding> found = new LinkedHashMap<>();

    public Findings(RuleDescription rule) {
        this.rule = rule;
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

    public void report(
            Location location, String key, String message, String help, List<Step> chain, List<Step> related) {
        if (!location.file().library()) {
            found.putIfAbsent(
                    location, new Finding(rule.id(), rule.severity(), location, key, message, help, chain, related));
        }
    }

    public static Step step(Call call, String action) {
        return new Step(call.site().location(), call.site().method().toString(), action);
    }

    /** The step of a second command, in the method where its way parts from that of the first. */
    public static Step step(RedisCall other, RedisCall reported) {
        int depth = Call.sharedDepth(other.chain(), reported.chain());
        return step(other.chain().get(depth), "sends " + other.command());
    }
}
