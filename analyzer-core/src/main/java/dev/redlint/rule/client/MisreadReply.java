package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Misreadings;
import dev.redlint.fact.reply.NullReplies;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class MisreadReply implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "misread-reply",
            "A reply is taken for something that it is not",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            `HDEL`, `SADD` and their like answer with a `Long`, which equals no `Boolean`, `String` or `Integer`, \
            and `ZADD XX` answers 0 even where it changes a score. A test of such a reply always comes out the same.

            A read of a key that has expired gives null, so code that calls a method on it fails with a \
            `NullPointerException`, but only once the TTL has passed. A read whose reply is dropped does nothing, \
            and usually stands where a delete was meant. These two are warnings.""",
            """
            Compare a count with a number, and give `ZADD XX` the option `CH`. Test a reply for null before you use \
            it. Replace a dropped read with the command that was meant.""",
            """
            Clients that turn the reply into a flag, such as Redisson's collections; a key that never expires, or \
            that the method has just tested or written, or that a request filter reads first; a reply that is tested, \
            asserted or read inside a catch of every exception; a dropped read of a key that nothing writes, such as \
            a health check.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Favourites {
                boolean remove(StringRedisTemplate redis, long user, String item) {
                    return Boolean.TRUE.equals(redis.opsForHash().delete("favourites:" + user, item));
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Favourites {
                boolean remove(StringRedisTemplate redis, long user, String item) {
                    return redis.opsForHash().delete("favourites:" + user, item) > 0;
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Misreadings misreadings = new Misreadings(facts);
        NullReplies nullReplies = new NullReplies(facts);
        for (RedisCall call : facts.calls()) {
            Misreadings.Comparison comparison = misreadings.comparisonWithOtherType(call);
            if (comparison != null) {
                findings.report(
                        comparison.call(),
                        call.key(),
                        call.command() + " answers with a Long, which equals no " + comparison.type()
                                + ", so this is always false",
                        "compare the count with a number",
                        Findings.step(call));
            }
            if (misreadings.expectsUpdateToAdd(call)) {
                findings.report(
                        call,
                        "ZADD XX counts only new members and adds none, so the reply that is tested is always 0",
                        "add the option CH, which counts changed scores too");
            }
            for (NullReplies.Dereference use : nullReplies.untested(call)) {
                findings.graded(Severity.WARNING, Harm.MEDIUM)
                        .report(
                                use.call(),
                                use.read().key(),
                                "the reply for " + Advice.quoted(use.read().key())
                                        + " is null once the key has expired, and is used without a test",
                                "test the reply for null first",
                                Findings.step(call),
                                Findings.step(use.expiring().chain().get(0), "gives the key an expiry"));
            }
            RedisCall write = misreadings.writeBehindDroppedRead(call);
            if (write != null) {
                findings.graded(Severity.WARNING, Harm.MEDIUM)
                        .report(
                                call,
                                "the reply of " + call.command() + " on " + Advice.quoted(call.key())
                                        + " is dropped, so the call does nothing",
                                "if the key was meant to go, delete it; else use the reply or remove the call",
                                Findings.step(write));
            }
        }
    }
}
