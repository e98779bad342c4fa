package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.DeclaredTtls;
import dev.redlint.fact.ttl.DroppedUnits;
import dev.redlint.fact.ttl.SettingUses;
import dev.redlint.fact.ttl.TtlUnits;
import dev.redlint.fact.ttl.Units;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.project.setup.Property;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Value;
import java.util.List;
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
            2147483647, which as milliseconds is under 25 days. A helper that takes a `TimeUnit` and does not \
            pass it on gives every TTL one unit.""",
            """
            Pass a `Duration`, or the unit that the amount is in. From a point in time, subtract the present. Write \
            the first factor of a large product as a `long`.""",
            """
            An amount whose unit nothing shows. A unit is read from conversions such as `toMillis()`, from clocks, \
            from the replies of `TTL` and `PTTL`, \
            from factors such as `60 * 1000`, and from another use of the same setting, such as adding it to a \
            clock. That covers commands, `entryTtl`, `@RedisHash`, Spring Session's annotations and JetCache's \
            `@Cached`. It is a warning where only a name such as `timeoutMillis` shows the unit, for a \
            dropped `TimeUnit` where no caller is seen to give another, and for a \
            `spring.cache.redis.time-to-live` that has no unit and reads like seconds.""",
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
            String subject = "the TTL of " + Advice.quoted(call.key()) + " ";
            Fault fault = shownFault(facts, call.command().expiry());
            if (fault != null && !call.anyInner(inner -> isShown(facts, inner))) {
                findings.ranked(Harm.HIGH)
                        .report(call, subject + fault.what, fault.help, fault.related.toArray(Step[]::new));
            }
            DroppedUnits.Dropped dropped = DroppedUnits.at(facts.evaluator(), call);
            if (dropped != null) {
                report(call, dropped, findings);
            }
            Fault named = fault == null ? namedFault(facts, call) : null;
            if (named != null
                    && !call.anyInner(inner -> isShown(facts, inner) || namedFault(facts, inner) != null)
                    && call.contexts().stream().noneMatch(view -> isShown(facts, view))) {
                findings.graded(Severity.WARNING, Harm.MEDIUM)
                        .report(call, "going by its name, " + subject + named.what, named.help);
            }
        }
        for (DeclaredTtls.Declared ttl : DeclaredTtls.all(facts)) {
            Fault fault = shownFault(facts, ttl.expiry());
            if (fault != null) {
                String message = "the TTL in " + ttl.taker() + " " + fault.what;
                findings.ranked(Harm.HIGH).report(ttl.location(), "", message, fault.help, List.of(), fault.related);
            }
        }
        if (!facts.evaluator().resolver().index().mentioning("EnableCaching").isEmpty()) {
            facts.properties().find("spring.cache.redis.time-to-live").forEach(ttl -> check(ttl, findings));
        }
    }

    private static void report(RedisCall call, DroppedUnits.Dropped dropped, Findings findings) {
        Call misled = dropped.misled();
        findings.graded(misled == null ? Severity.WARNING : Severity.ERROR, misled == null ? Harm.MEDIUM : Harm.HIGH)
                .report(
                        call,
                        call.method() + " sends its TTL without " + dropped.parameter()
                                + ", so a caller that gives another unit gets the wrong lifetime",
                        "pass " + dropped.parameter() + " on with the amount, or convert the amount with it",
                        misled == null ? new Step[0] : new Step[] {Findings.step(misled, "gives another unit")});
    }

    private static void check(Property ttl, Findings findings) {
        Long number = Constant.number(Constant.of(ttl.value()));
        if (number != null && number > 0 && (number < 500 || (number % 60 == 0 && number % 500 != 0))) {
            findings.graded(Severity.WARNING, Harm.MEDIUM)
                    .report(
                            ttl.location(),
                            "",
                            ttl.name() + " has no unit, so cached entries expire after " + number + " milliseconds",
                            "write the unit, as in " + number + "s",
                            List.of(),
                            List.of());
        }
    }

    private record Fault(String what, String help, List<Step> related) {
        Fault(String what, String help) {
            this(what, help, List.of());
        }
    }

    private static boolean isShown(Facts facts, RedisCall call) {
        return shownFault(facts, call.command().expiry()) != null;
    }

    private static @Nullable Fault shownFault(Facts facts, Expiry expiry) {
        Value amount = expiry.written();
        if (amount == null) {
            return null;
        }
        Units units = new Units(facts);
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
        long taken = expiry.unitMillis();
        if (measure != null && measure.isPoint()) {
            return new Fault(
                    "is a point in time where a duration is taken, so the key stays for decades",
                    "pass the time that is left, or send the point in time with EXPIREAT");
        }
        if (measure != null
                && (measure.basis() == Units.Basis.CODE
                        || (measure.basis() == Units.Basis.SIXTY && taken < measure.unitMillis()))) {
            return mismatch(measure.unitMillis(), taken, List.of());
        }
        SettingUses.Use use = facts.derived(SettingUses.class, SettingUses::new).of(amount);
        if (use == null) {
            return null;
        }
        String action = "uses it as " + Units.name(use.unitMillis());
        return mismatch(
                use.unitMillis(),
                taken,
                List.of(new Step(use.site().location(), use.site().method().toString(), action)));
    }

    private static @Nullable Fault namedFault(Facts facts, RedisCall call) {
        Expiry expiry = call.command().expiry();
        Value amount = expiry.kind() == Expiry.Kind.TTL ? expiry.written() : null;
        Units units = new Units(facts);
        Units.Measure measure = amount == null ? null : units.of(amount);
        Fault fault = measure != null && measure.basis() == Units.Basis.NAME
                ? mismatch(measure.unitMillis(), expiry.unitMillis(), List.of())
                : null;
        TtlUnits names = new TtlUnits(facts, units);
        return fault != null
                        && call.contexts().stream()
                                .allMatch(view -> measure != null
                                        && names.bearsOut(view.command().expiry(), measure))
                ? fault
                : null;
    }

    private static @Nullable Fault mismatch(long given, long taken, List<Step> related) {
        if (taken == 0 || given == taken) {
            return null;
        }
        String effect = given < taken ? taken / given + " times too long" : given / taken + " times too short";
        return new Fault(
                "is in " + Units.name(given) + " where " + Units.name(taken) + " are taken, so it is " + effect,
                "convert it to " + Units.name(taken) + ", or pass it as " + Units.name(given),
                related);
    }
}
