package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.WideNumbers;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.Role;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Value;
import org.jspecify.annotations.Nullable;

final class LossyScore implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "lossy-score",
            "A score needs more bits than a double has",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A sorted set's score is a double, which holds whole numbers exactly only up to 2^53. A snowflake id or a \
            time in nanoseconds loses its last digits, so neighbours get the same score, paging by score skips or \
            repeats members, and the id that is read back is wrong.""",
            """
            Score by the time in milliseconds, and keep the id in the member. To order by the id itself, give all \
            members one score and pad the ids to one length.""",
            """
            Times in milliseconds, a wide number that is divided, shifted or subtracted from first, and an id that \
            is not known to come from a snowflake generator or from MyBatis-Plus's `ASSIGN_ID`.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Timeline {
                void post(StringRedisTemplate redis, long user, String text) {
                    redis.opsForZSet().add("timeline", user + text, System.nanoTime());
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Timeline {
                void post(StringRedisTemplate redis, long user, String text) {
                    redis.opsForZSet().add("timeline", user + text, System.currentTimeMillis());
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
            String score = wideScore(facts, call);
            if (score != null && !call.anyInner(inner -> wideScore(facts, inner) != null)) {
                findings.report(
                        call,
                        "the score in " + Advice.quoted(call.key()) + " is " + score
                                + ", whose last digits a double loses",
                        "score by System.currentTimeMillis(), and keep what must be exact in the member");
            }
        }
    }

    private static @Nullable String wideScore(Facts facts, RedisCall call) {
        Value score = call.command().is("ZADD") ? call.command().argument(Role.SCORE) : null;
        return score == null ? null : WideNumbers.describe(facts.evaluator(), score);
    }
}
