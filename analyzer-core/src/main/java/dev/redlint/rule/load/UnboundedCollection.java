package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Growth;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.trace.RedisCall;
import java.util.HashSet;
import java.util.Set;

final class UnboundedCollection implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unbounded-collection",
            "A list or stream only ever grows",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            15,
            """
            The project adds to the list or stream, and nothing in it trims, pops, expires or deletes that key. It \
            grows until the server runs out of memory. Acknowledging a stream's entries does not remove them.

            It is reported once for each key, at the first call that adds to it.""",
            """
            Send `LTRIM` after the push, give `XADD` a `MAXLEN`, or let the key expire. If another service consumes \
            it, say so under `small-keys` in `redlint.yml`.""",
            """
            Keys that the project shrinks anywhere, keys that it may shrink through a call whose key is unknown, and \
            keys under `small-keys`.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class History {
                void viewed(StringRedisTemplate redis, long user, String page) {
                    redis.opsForList().leftPush("history:" + user, page);
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class History {
                void viewed(StringRedisTemplate redis, long user, String page) {
                    redis.opsForList().leftPush("history:" + user, page);
                    redis.opsForList().trim("history:" + user, 0, 99);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Growth growth = facts.derived(Growth.class, Growth::new);
        Set<String> reported = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            Command command = call.command();
            if (command.is("LPUSH", "RPUSH", "XADD")
                    && call.choosesKey()
                    && !Advice.isDeclared(call, settings.smallKeys())
                    && growth.isUnbounded(call)
                    && reported.add(call.key().family())) {
                findings.report(
                        call,
                        "the " + command.dataType() + " " + Advice.quoted(call.key())
                                + " only grows: nothing in the project trims, pops, expires or deletes it",
                        (command.is("XADD") ? "give XADD a MAXLEN" : "send LTRIM after the push")
                                + Advice.orDeclare(call, "another service keeps it short", "small-keys"));
            }
        }
    }
}
