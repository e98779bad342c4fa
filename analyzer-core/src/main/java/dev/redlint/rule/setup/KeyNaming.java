package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

final class KeyNaming implements Rule {
    private static final int MAX_BYTES = 128;
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "key-naming",
            "A key breaks the naming pattern",
            Severity.WARNING,
            true,
            RuleDescription.Quality.MAINTAINABILITY,
            15,
            """
            Keys with no prefix collide between features and applications, and tools cannot group them to show who \
            uses the memory. Long keys cost memory and bandwidth on every command.

            By default a key starts with a literal prefix and a colon, and has no white space. `key-pattern` in \
            `redlint.yml` replaces that with a regular expression for the whole key. A key may have at most 128 \
            bytes. Each key is reported once.""",
            """
            Name keys from the general to the particular, as in `shop:cart:42`, and build each in one place. \
            Renaming a key abandons its data, so move what must be kept.""",
            """
            Keys whose start is a setting or is unknown, patterns for `KEYS` and `SCAN`, and keys that match \
            `key-pattern` once their variable parts are filled with a number, a word, a version or a date.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Carts {
                String of(StringRedisTemplate redis, long userId) {
                    return redis.opsForValue().get("cart_" + userId);
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Carts {
                String of(StringRedisTemplate redis, long userId) {
                    return redis.opsForValue().get("shop:cart:" + userId);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        KeyPattern pattern = new KeyPattern(settings.keyPattern());
        Set<String> seen = new HashSet<>();
        for (RedisCall call : facts.calls()) {
            Key key = call.key();
            if (!call.choosesKey() || !call.hasOwnFamily() || key.isWildcard() || !seen.add(key.family())) {
                continue;
            }
            int bytes = key.pattern().getBytes(StandardCharsets.UTF_8).length;
            if (bytes > MAX_BYTES) {
                findings.report(
                        call,
                        Advice.quoted(key) + " has at least " + bytes + " bytes, and the limit is " + MAX_BYTES,
                        "shorten its levels");
            } else if (pattern.rejects(key)) {
                findings.report(
                        call,
                        Advice.quoted(key) + " does not "
                                + settings.keyPattern()
                                        .map(own -> "match the key-pattern " + own)
                                        .orElse("have the form prefix:name, with no white space"),
                        settings.keyPattern().isPresent()
                                ? "rename it to match"
                                : "name it like \"shop:cart:42\", or state the team's own form under key-pattern");
            }
        }
    }
}
