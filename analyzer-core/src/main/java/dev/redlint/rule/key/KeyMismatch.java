package dev.redlint.rule.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.agreement.BareIds;
import dev.redlint.fact.agreement.KeyUse;
import dev.redlint.fact.agreement.KeyUses;
import dev.redlint.fact.agreement.Mismatches;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class KeyMismatch implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "key-mismatch",
            "A key or member is looked for under another name than it is written",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            A read of a key that nothing writes always misses, and its delete removes nothing, so the real copy \
            stays stale. Redis reports neither. The rule needs a write that is almost the same, by a command or by \
            `@Cacheable`.

            Another separator or letter case is an error, and so is a `*` that is given to `DEL`, which takes it for \
            a letter. A missing segment, an id with no prefix, or another property of the cached object than the \
            write uses, is a warning. The members of a collection are compared in the same way, and an object is \
            not the member that was added as its JSON text.""",
            """
            Build the key in one method, and call that wherever it is written, read or deleted. To delete by a \
            pattern, find the keys with `SCAN`.""",
            """
            A key with no such twin, since another program may write it; a key with a part that may hold what seems \
            to be missing; a method that deletes by both properties.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Pages {
                void store(StringRedisTemplate redis, long id, String html) {
                    redis.opsForValue().set("page:html:" + id, html, Duration.ofHours(1));
                }

                void evict(StringRedisTemplate redis, long id) {
                    redis.delete("page_html:" + id);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Pages {
                void store(StringRedisTemplate redis, long id, String html) {
                    redis.opsForValue().set(key(id), html, Duration.ofHours(1));
                }

                void evict(StringRedisTemplate redis, long id) {
                    redis.delete(key(id));
                }

                private static String key(long id) {
                    return "page:html:" + id;
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Mismatches mismatches = new Mismatches(facts);
        for (KeyUse use : KeyUses.of(facts).all()) {
            Mismatches.Twin twin = mismatches.otherSpelling(use);
            twin = twin != null ? twin : mismatches.otherProperty(use);
            if (twin != null) {
                report(findings, use, twin, "key");
            }
        }
        for (RedisCall call : facts.calls()) {
            Mismatches.Twin twin = mismatches.otherMember(call);
            if (twin != null) {
                report(findings, KeyUse.of(facts.evaluator(), call), twin, "member");
            }
            Mismatches.Twin prefixed = BareIds.deleted(facts, call);
            if (prefixed != null) {
                report(findings, KeyUse.of(facts.evaluator(), call), prefixed, "key");
            }
            RedisCall encoded = mismatches.addedEncoded(call);
            if (encoded != null) {
                findings.graded(Severity.WARNING, Harm.HIGH)
                        .report(
                                call,
                                call.command() + " is given an object, but the members of " + Advice.quoted(call.key())
                                        + " are encoded before they are added, so it matches none",
                                "encode the object as " + encoded.method() + " does",
                                Findings.step(encoded));
            }
            if (call.choosesKey() && mismatches.deletesPatternLiterally(call)) {
                findings.ranked(Harm.HIGH)
                        .report(
                                call,
                                call.command() + " takes the * in " + Advice.quoted(call.key())
                                        + " for a letter, so it deletes nothing",
                                "find the keys with SCAN, and delete those");
            }
        }
    }

    private static void report(Findings findings, KeyUse use, Mismatches.Twin twin, String noun) {
        Uses.report(
                findings.graded(twin.certain() ? Severity.ERROR : Severity.WARNING, Harm.HIGH),
                use,
                use.action() + " names the " + noun + " " + Advice.quoted(twin.used()) + ", but it is written as "
                        + Advice.quoted(twin.written())
                        + (use.deletes() ? ", so nothing is removed" : ", so it is never found"),
                "build the " + noun + " in one method, and use that here and in "
                        + twin.write().site().method(),
                Uses.step(twin.write(), "writes " + Advice.quoted(twin.written())));
    }
}
