package dev.redlint.rule.script;

import dev.redlint.fact.Facts;
import dev.redlint.fact.script.Digests;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import java.util.stream.Stream;

final class ScriptNotReloaded implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "script-not-reloaded",
            "A script is run by its digest, and never loaded again",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A server keeps loaded scripts in memory only. After a restart, a failover or `SCRIPT FLUSH`, every \
            `EVALSHA` fails with `NOSCRIPT` until the application is restarted too.""",
            """
            Catch the `NOSCRIPT` error and send the script's text with `EVAL`, which also loads it. Spring's \
            `RedisScript` does so by itself.""",
            """
            A digest that is loaded before each call; a call whose failure leads to other work or another try; a \
            project that uses `SCRIPT EXISTS`.""",
            """
            import redis.clients.jedis.Jedis;

            class Seats {
                private static final String TAKE = "return redis.call('SREM', KEYS[1], ARGV[1])";
                private final String digest;

                Seats(Jedis jedis) {
                    digest = jedis.scriptLoad(TAKE);
                }

                Object take(Jedis jedis, String show, String seat) {
                    return jedis.evalsha(digest, 1, "free:" + show, seat);
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.exceptions.JedisNoScriptException;

            class Seats {
                private static final String TAKE = "return redis.call('SREM', KEYS[1], ARGV[1])";
                private final String digest;

                Seats(Jedis jedis) {
                    digest = jedis.scriptLoad(TAKE);
                }

                Object take(Jedis jedis, String show, String seat) {
                    try {
                        return jedis.evalsha(digest, 1, "free:" + show, seat);
                    } catch (JedisNoScriptException forgotten) {
                        return jedis.eval(TAKE, 1, "free:" + show, seat);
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
        Digests digests = new Digests(facts);
        for (RedisCall call : facts.calls()) {
            if (digests.isNeverReloaded(call)) {
                findings.ranked(Harm.SEVERE)
                        .report(
                                call,
                                "nothing handles NOSCRIPT for this EVALSHA, so it fails for good once the server restarts or fails over",
                                "catch the NOSCRIPT error, and send the script's text with EVAL",
                                Stream.ofNullable(digests.load(call))
                                        .map(load -> Findings.step(load, "loads a script once"))
                                        .toArray(Step[]::new));
            }
        }
    }
}
