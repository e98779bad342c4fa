package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.connection.Resource;
import dev.redlint.fact.connection.StickyCursors;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.Verdict;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ConnectionAdvice;
import dev.redlint.summary.effect.Paths;
import dev.redlint.summary.trace.RedisCall;

final class ConnectionLeak implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "connection-leak",
            "A connection is not closed on every way out",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            A connection that is taken from a pool goes back only when it is closed. Each one that is left open \
            shrinks the pool, and a Jedis pool with its default settings then makes every caller wait for ever once \
            eight are gone. A connection of its own keeps its socket, and a template's `SCAN` cursor keeps a \
            connection.

            Spring hides such a leak where it shares connections itself, as its Lettuce driver does by default. A change of \
            driver or of version brings it out.""",
            """
            Open it in a try-with-resources statement.""",
            """
            A connection that is closed in a `finally` or by try-with-resources; one that is returned (its caller is \
            checked), stored in a field or handed to other code; one that is opened once, in `main` or at start-up; \
            files that use Lombok's `@Cleanup`. It is a warning for Spring's connection where the build shows Spring \
            Boot 2 or later and no Jedis, for a pool that is the method's own, for a leak on some paths from a pool \
            with no limit, and for a cursor from `executeWithStickyConnection`.""",
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            class Profiles {
                String find(JedisPool pool, long id) {
                    Jedis jedis = pool.getResource();
                    String profile = jedis.get("profile:" + id);
                    jedis.close();
                    return profile;
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            class Profiles {
                String find(JedisPool pool, long id) {
                    try (Jedis jedis = pool.getResource()) {
                        return jedis.get("profile:" + id);
                    }
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (RedisCall call : facts.calls()) {
            if (StickyCursors.isNeverClosed(call) && !RunFrequency.runsOnce(call)) {
                findings.graded(Severity.WARNING, Harm.HIGH)
                        .report(
                                call,
                                "the cursor from executeWithStickyConnection(...) is never closed, and only that gives back its connection",
                                "declare the cursor in a try-with-resources statement");
            }
            Resource resource = call.command().is("OPEN") ? Resource.ownedAt(facts, call) : null;
            Paths leak = resource == null || RunFrequency.runsOnce(call) ? null : resource.unclosed();
            if (resource != null && leak != null) {
                Verdict verdict = verdict(resource);
                verdict.applyTo(findings)
                        .fixedBy(Change.of(Change.Kind.TRY_WITH_RESOURCES, call))
                        .report(
                                call,
                                "the " + (resource.isCursor() ? "cursor" : "connection") + " from "
                                        + Resource.source(call)
                                        + " is "
                                        + (resource.isEverClosed() ? "not closed " + leak.wayOut() : "never closed")
                                        + verdict.evidence(),
                                ConnectionAdvice.close(call));
            }
        }
    }

    private static Verdict verdict(Resource resource) {
        if (resource.isViewOfShared()) {
            return Verdict.warning(Harm.LOW, "; this driver shares its connections, so it leaks only with another");
        }
        if (resource.isEverClosed() && resource.isOfEndlessPool()) {
            return Verdict.warning(Harm.MEDIUM, "; the pool has no limit, so they only pile up slowly");
        }
        return resource.isOfOwnPool()
                ? Verdict.warning(Harm.LOW, "; the pool is the method's own, so only a socket is left")
                : Verdict.error(
                        resource.isEverClosed() ? Harm.HIGH : Harm.SEVERE, ", so connections leak until none is left");
    }
}
