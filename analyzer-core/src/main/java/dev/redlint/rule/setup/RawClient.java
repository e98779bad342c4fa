package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.TypeModel;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.List;
import org.jspecify.annotations.Nullable;

final class RawClient implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "raw-client",
            "A client is called outside the wrapper",
            Severity.ERROR,
            false,
            RuleDescription.Quality.MAINTAINABILITY,
            10,
            """
            A team's wrapper is where its key prefixes, default TTLs, metrics and limits live. A direct call to the \
            client has none of them.

            The rule runs only where `redlint.yml` names the wrapper under `wrapper-classes`.""",
            """
            Call the wrapper. If it has no method for the command, add one.""",
            """
            Every project that names no wrapper, the classes nested in a wrapper, and code that only creates or \
            configures a client.""",
            """
            // redlint.yml: wrapper-classes: [RedisCache]
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Prices {
                String of(StringRedisTemplate redis, long id) {
                    return redis.opsForValue().get("price:" + id);
                }
            }
            """,
            """
            // redlint.yml: wrapper-classes: [RedisCache]
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Prices {
                String of(RedisCache cache, long id) {
                    return cache.get("price:" + id);
                }
            }

            class RedisCache {
                private StringRedisTemplate redis;

                String get(String key) {
                    return redis.opsForValue().get(key);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        List<String> wrappers = settings.wrapperClasses();
        for (RedisCall call : wrappers.isEmpty() ? List.<RedisCall>of() : facts.calls()) {
            Command command = call.command();
            if (call.chain().size() == 1
                    && command.isSent()
                    && !isWrapper(call.method().owner(), wrappers)
                    && !isWrapper(command.client(), wrappers)) {
                findings.report(
                        call,
                        call.method() + " sends " + command + " through "
                                + command.client().library().name() + " directly",
                        "send it through " + String.join(" or ", wrappers));
            }
        }
    }

    private static boolean isWrapper(@Nullable TypeDecl type, List<String> wrappers) {
        return type != null
                && (isNamed(type.name(), wrappers)
                        || isNamed(type.qualifiedName(), wrappers)
                        || isWrapper(type.outer(), wrappers));
    }

    /** A wrapper in a jar is known by its model. */
    private static boolean isWrapper(TypeModel client, List<String> wrappers) {
        return wrappers.contains(client.name())
                || client.library().packages().stream()
                        .anyMatch(each -> isNamed(
                                each + "." + client.name(),
                                wrappers.stream()
                                        .filter(name -> name.contains("."))
                                        .toList()));
    }

    private static boolean isNamed(String name, List<String> patterns) {
        return patterns.stream().anyMatch(pattern -> Key.matches(pattern, name));
    }
}
