package dev.redlint.rule.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.key.Refills;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class DeleteThenRefill implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "delete-then-refill",
            "A collection is deleted and filled again in separate commands",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            Between the delete and the last write, other clients see an empty or half-filled collection. A reader \
            that does not fall back to the database takes that for the truth. A failure in between leaves it so, and \
            two refills at once mix their items. A pipeline does not help, since other commands run between its own. \
            The same holds for one member that is removed and added again.""",
            """
            Send both in one `MULTI` or script, or fill a temporary key and `RENAME` it. To change a score or a \
            field, write it without removing it first.""",
            """
            Commands in one `MULTI` or script; a fill after a miss; a collection whose readers all fall back or \
            refill it; code that runs once, at start-up.""",
            """
            import java.util.Map;
            import redis.clients.jedis.Jedis;

            class Rates {
                String rate(Jedis jedis, String currency) {
                    return jedis.hget("rates", currency);
                }

                void replace(Jedis jedis, Map<String, String> rates) {
                    jedis.del("rates");
                    jedis.hset("rates", rates);
                    jedis.expire("rates", 86_400);
                }
            }
            """,
            """
            import java.util.Map;
            import redis.clients.jedis.Jedis;

            class Rates {
                String rate(Jedis jedis, String currency) {
                    return jedis.hget("rates", currency);
                }

                void replace(Jedis jedis, Map<String, String> rates) {
                    var together = jedis.multi();
                    together.del("rates");
                    together.hset("rates", rates);
                    together.expire("rates", 86_400);
                    together.exec();
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Refills refills = new Refills(facts);
        for (RedisCall call : facts.calls()) {
            RedisCall refill = refills.after(call);
            RedisCall reader = refill == null ? null : refills.trustingReader(refill);
            if (refill != null
                    && reader != null
                    && !RunFrequency.runsOnce(call)
                    && !call.anyInner(inner -> inner.hasOwnFamily() && refills.after(inner) != null)) {
                boolean whole = call.command().deletesKey();
                findings.report(
                        call,
                        Advice.quoted(call.key()) + (whole ? " is empty" : " lacks the member") + " between this "
                                + call.command() + " and the " + refill.command() + ", and " + reader.method()
                                + " takes it as it finds it",
                        whole
                                ? "send both in one MULTI or script, or fill a temporary key and RENAME it"
                                : "drop the " + call.command() + ", since " + refill.command() + " replaces the member",
                        Findings.step(refill, call),
                        Findings.step(reader));
            }
        }
    }
}
