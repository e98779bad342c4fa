package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.TtlUnits;
import dev.redlint.fact.key.Units;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Value;
import org.jspecify.annotations.Nullable;

final class TtlUnitMismatch implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "ttl-unit-mismatch",
            "A TTL is given in the wrong unit",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            5,
            """
            Milliseconds taken for seconds turn half an hour into three weeks, and the reverse turns it into two \
            seconds. A point in time taken for a duration lasts for decades, and a duration taken for a point in \
            time lies in 1970, which deletes the key at once. A product of `int` constants wraps round above \
            2147483647, which as milliseconds is under 25 days.""",
            """
            Pass a `Duration`, or the unit that the amount is in. From a point in time, subtract the present. Write \
            the first factor of a large product as a `long`.""",
            """
            An amount whose unit nothing shows. A unit is read from conversions such as `toMillis()`, from clocks, \
            from factors such as `60 * 1000`, and from a name such as `timeoutMillis` unless its value speaks \
            against the name.""",
            """
            import java.util.concurrent.TimeUnit;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Sessions {
                private static final long LIFETIME = 30 * 60 * 1000;

                void open(StringRedisTemplate redis, String id, String user) {
                    redis.opsForValue().set("session:" + id, user, LIFETIME, TimeUnit.SECONDS);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Sessions {
                private static final Duration LIFETIME = Duration.ofMinutes(30);

                void open(StringRedisTemplate redis, String id, String user) {
                    redis.opsForValue().set("session:" + id, user, LIFETIME);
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
            Fault fault = fault(facts, call);
            if (fault != null && !call.anyInner(inner -> fault(facts, inner) != null)) {
                findings.report(call, "the TTL of " + Advice.quoted(call.key()) + " " + fault.what, fault.help);
            }
        }
    }

    private record Fault(String what, String help) {}

    private static @Nullable Fault fault(Facts facts, RedisCall call) {
        Units units = new Units(facts.evaluator());
        Expiry expiry = call.command().expiry();
        Value amount = expiry.written();
        if (amount == null) {
            return null;
        }
        if (expiry.kind() == Expiry.Kind.DEADLINE) {
            return units.isTooEarly(amount)
                    ? new Fault(
                            "is a duration where a point in time is taken, so the key is deleted at once",
                            "add the present time to it, or send it with EXPIRE")
                    : null;
        }
        Integer wrapped = units.overflow(amount);
        if (wrapped != null) {
            return new Fault("overflows int and comes out as " + wrapped, "write the first factor as a long");
        }
        Units.Measure measure = units.of(amount);
        if (measure != null && measure.isPoint()) {
            return new Fault(
                    "is a point in time where a duration is taken, so the key stays for decades",
                    "pass the time that is left, or send the point in time with EXPIREAT");
        }
        long taken = expiry.unitMillis();
        if (measure == null
                || taken == 0
                || measure.unitMillis() == taken
                || !new TtlUnits(facts, units).isProven(call, measure)) {
            return null;
        }
        String given = Units.name(measure.unitMillis());
        String effect = measure.unitMillis() < taken
                ? taken / measure.unitMillis() + " times too long"
                : measure.unitMillis() / taken + " times too short";
        return new Fault(
                "is in " + given + " where " + Units.name(taken) + " are taken, so it is " + effect,
                "convert it to " + Units.name(taken) + ", or pass it as " + given);
    }
}
