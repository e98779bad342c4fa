package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class SetAlgebra implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "set-algebra",
            "The server intersects, unites or subtracts whole sets",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            45,
            """
            `SINTER`, `SUNION`, `SDIFF`, their `STORE` forms and those of sorted sets take time in proportion to the \
            sets, and the server serves nobody else meanwhile. One account with a million followers is enough.""",
            """
            Test the few members that you show with `SISMEMBER`, or read the sets in steps with `SSCAN` and combine \
            them in the application. If the sets are small by design, say so under `small-keys` in `redlint.yml`.""",
            """
            Calls whose keys are all under `small-keys`, and a helper method that only forwards its keys.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Friends {
                boolean isMutual(StringRedisTemplate redis, long a, long b, String user) {
                    return redis.opsForSet().intersect("friends:" + a, "friends:" + b).contains(user);
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Friends {
                boolean isMutual(StringRedisTemplate redis, long a, long b, String user) {
                    return redis.opsForSet().isMember("friends:" + a, user) && redis.opsForSet().isMember("friends:" + b, user);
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
            String name = call.command().name();
            if (name.matches("[SZ](INTER|UNION|DIFF)(STORE|CARD)?")
                    && call.choosesKey()
                    && !Advice.isDeclared(call, settings.smallKeys())) {
                findings.report(
                        call,
                        name + " on " + Advice.quoted(call.key()) + " blocks the server for longer as the sets grow",
                        "read the sets with " + name.charAt(0) + "SCAN and combine them in the application"
                                + Advice.orDeclare(call, "they always stay small", "small-keys"));
            }
        }
    }
}
