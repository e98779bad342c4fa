package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.fact.spring.Codecs;
import dev.redlint.fact.spring.Template;
import dev.redlint.fact.spring.Templates;
import dev.redlint.finding.Severity;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

final class MixedSerializers implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "mixed-serializers",
            "One key goes through different serializers",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            Templates with different key serializers send different bytes for the same name, so the read always \
            misses and the delete removes nothing. With different value serializers, the read fails or gives another \
            value: a string written as JSON comes back in quotes.

            The same holds for the codecs of Redisson's objects, and between Redisson and a template.

            It is reported once for each key, at the first call that disagrees with a write.""",
            """
            Read, write and delete the key through one template or codec.""",
            """
            Templates whose serializers are of one kind (strings, JSON or the JDK's) or are the project's own, \
            counters, raw connections, and a template that cannot be traced to its bean.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.RedisTemplate;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.data.redis.serializer.RedisSerializer;

            class Codes {
                private final StringRedisTemplate strings = new StringRedisTemplate();
                private final RedisTemplate<String, Object> json = new RedisTemplate<>();

                Codes() {
                    json.setKeySerializer(RedisSerializer.string());
                    json.setValueSerializer(RedisSerializer.json());
                }

                void send(String phone, String code) {
                    json.opsForValue().set("code:" + phone, code, Duration.ofMinutes(5));
                }

                boolean check(String phone, String code) {
                    return code.equals(strings.opsForValue().get("code:" + phone));
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.RedisTemplate;
            import org.springframework.data.redis.core.StringRedisTemplate;
            import org.springframework.data.redis.serializer.RedisSerializer;

            class Codes {
                private final StringRedisTemplate strings = new StringRedisTemplate();
                private final RedisTemplate<String, Object> json = new RedisTemplate<>();

                Codes() {
                    json.setKeySerializer(RedisSerializer.string());
                    json.setValueSerializer(RedisSerializer.json());
                }

                void send(String phone, String code) {
                    json.opsForValue().set("code:" + phone, code, Duration.ofMinutes(5));
                }

                boolean check(String phone, String code) {
                    return code.equals(json.opsForValue().get("code:" + phone));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Templates templates = facts.derived(Templates.class, Templates::new);
        Codecs codecs = new Codecs(facts);
        Function<RedisCall, @Nullable Template> encoding =
                call -> Templates.mayCarry(call) ? templates.of(call) : codecs.of(call);
        Set<String> reported = new HashSet<>();
        for (RedisCall use : facts.calls()) {
            Template reader = use.choosesKey() && !use.command().writes() ? encoding.apply(use) : null;
            for (RedisCall write : reader == null ? List.<RedisCall>of() : facts.family(use)) {
                Template writer = isWriteBeside(write, use) ? encoding.apply(write) : null;
                Template.Part part = reader == null || writer == null ? null : conflict(use, reader, write, writer);
                if (reader != null
                        && writer != null
                        && part != null
                        && !isSentBothWays(use, writer, encoding)
                        && reported.add(use.key().family())) {
                    findings.report(
                            use,
                            use.command() + " on " + Advice.quoted(use.key()) + " takes its " + part + " for "
                                    + reader.serializer(part) + ", but they are written as " + writer.serializer(part),
                            "use the same template or codec as " + write.method(),
                            Findings.step(write.chain().get(0), "sends " + write.command()));
                }
            }
        }
    }

    /** A helper may delete a key through each of its templates. */
    private static boolean isSentBothWays(
            RedisCall use, Template writer, Function<RedisCall, @Nullable Template> encoding) {
        return use.trace().onKeyOf(use).stream()
                .anyMatch(other -> other.site().equals(use.site())
                        && other.command().is(use.command().name())
                        && writer.equals(encoding.apply(other)));
    }

    private static boolean isWriteBeside(RedisCall write, RedisCall use) {
        return write.choosesKey()
                && write.command().writes()
                && AppProperties.runTogether(
                        write.site().file().module(), use.site().file().module());
    }

    private static Template.@Nullable Part conflict(RedisCall use, Template reader, RedisCall write, Template writer) {
        return Template.Part.of(use.command()).stream()
                .filter(Template.Part.of(write.command())::contains)
                .filter(part -> reader.serializer(part).conflictsWith(writer.serializer(part)))
                .findFirst()
                .orElse(null);
    }
}
