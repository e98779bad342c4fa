package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ClientCall;
import dev.redlint.rule.advice.KeyAdvice;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

final class BlockingDelete implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "blocking-delete",
            "A collection is deleted with DEL",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            5,
            """
            `DEL` frees every member before it answers, and blocks the server meanwhile. For a collection with a \
            million members that takes the better part of a second.""",
            """
            Use `UNLINK`, which removes the key at once and frees its memory on another thread.""",
            """
            Keys that the project does not use as a hash, list, set, sorted set or stream; keys under `small-keys`; \
            a `redis-version` below 4.0; and a project whose `redis.conf` has `lazyfree-lazy-user-del yes`.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Followers {
                void follow(StringRedisTemplate redis, long star, String fan) {
                    redis.opsForSet().add("followers:" + star, fan);
                }

                void close(StringRedisTemplate redis, long star) {
                    redis.delete("followers:" + star);
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Followers {
                void follow(StringRedisTemplate redis, long star, String fan) {
                    redis.opsForSet().add("followers:" + star, fan);
                }

                void close(StringRedisTemplate redis, long star) {
                    redis.unlink("followers:" + star);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        if (!settings.redisVersion().atLeast(4, 0)) {
            return;
        }
        for (RedisCall call : facts.calls()) {
            String type = call.command().is("DEL") && call.choosesKey() ? collectionType(facts, call) : null;
            if (type != null
                    && !Advice.isDeclared(call, settings.smallKeys())
                    && !facts.serverConfigs().freeLazily()) {
                findings.fixedBy(Change.of(Change.Kind.UNLINK, ClientCall.withTopology(facts, call)))
                        .report(
                                call,
                                "DEL blocks the server while it frees the " + type + " " + Advice.quoted(call.key()),
                                KeyAdvice.unlink(facts, call, settings.redisVersion())
                                        + Advice.orDeclare(call, "it always stays small", "small-keys"));
            }
        }
    }

    private static @Nullable String collectionType(Facts facts, RedisCall delete) {
        List<String> types = facts.family(delete).stream()
                .map(use -> use.command().dataType())
                .toList();
        // A pattern that also stands for strings or locks says nothing of this one key.
        return types.contains("string") || types.contains("lock")
                ? null
                : types.stream()
                        .filter(Set.of("hash", "list", "set", "sorted set", "stream")::contains)
                        .findFirst()
                        .orElse(null);
    }
}
