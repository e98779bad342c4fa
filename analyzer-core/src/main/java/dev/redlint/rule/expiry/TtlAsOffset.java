package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.Offsets;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ExpiryAdvice;
import dev.redlint.summary.trace.RedisCall;

final class TtlAsOffset implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "ttl-as-offset",
            "A TTL is passed as an offset",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            5,
            """
            Spring's `set(key, value, long)` takes no TTL. It sends `SETRANGE`, and the number is where in the \
            string the value is written. The key never expires, and its value starts with that many zero bytes, so \
            it can no longer be read back.""",
            """
            Add the unit, or pass a `Duration`.""",
            """
            A call that says `setRange`; a number that is under 10, or overwrites part of a value that the method \
            has just set or that is read with `GETRANGE`; a number of which nothing is known. It is an error where \
            the number is round or computed as a time, here or in a caller, and a warning where only its name or \
            size suggests a TTL.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Captchas {
                void save(StringRedisTemplate redis, String id, String answer) {
                    redis.opsForValue().set("captcha:" + id, answer, 300);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Captchas {
                void save(StringRedisTemplate redis, String id, String answer) {
                    redis.opsForValue().set("captcha:" + id, answer, Duration.ofSeconds(300));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Offsets offsets = new Offsets(facts);
        for (RedisCall call : facts.calls()) {
            boolean shown = Offsets.isHidden(call) && offsets.isShownAsTtl(call);
            if (shown || (Offsets.isHidden(call) && offsets.isNamedAsTtl(call))) {
                findings.graded(shown ? Severity.ERROR : Severity.WARNING, Harm.SEVERE)
                        .fixedBy(Change.of(Change.Kind.OFFSET_TO_TTL, call))
                        .report(
                                call,
                                "the TTL of " + Advice.quoted(call.key())
                                        + " is taken as an offset, so the key never expires"
                                        + " and its value is padded with zero bytes",
                                "make the client's call " + ExpiryAdvice.setWithTtl(call));
            }
        }
    }
}
