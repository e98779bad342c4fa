package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.fact.spring.CacheSerializers;
import dev.redlint.fact.spring.Serializer;
import dev.redlint.fact.spring.Template;
import dev.redlint.fact.spring.Templates;
import dev.redlint.finding.Severity;
import dev.redlint.project.source.Location;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.SpringAdvice;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

final class JdkSerializer implements Rule {
    private static final String OLD_ENTRIES =
            "; what is stored already cannot be read afterwards, so move it or let it expire";
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "jdk-serializer",
            "A template or cache uses JDK serialization",
            Severity.WARNING,
            false,
            RuleDescription.Quality.MAINTAINABILITY,
            30,
            """
            A `RedisTemplate` and Spring's Redis cache use JDK serialization unless they are told otherwise. Keys \
            then start with binary bytes, so `redis-cli`, `SCAN` patterns and other clients do not find them. Values \
            are large, stop loading when their class changes, and let whoever can write to Redis run code in the \
            application.

            It is reported once, where the template or cache is set up. Spring Boot's own `redisTemplate` is \
            reported at its first use.""",
            """
            Use `StringRedisTemplate`, or set a string serializer for keys and hash fields, and for values the JSON \
            serializer of one class. `RedisSerializer.json()` loads whatever class the data names, and so keeps the \
            risk. The old entries cannot be read afterwards, so change the key prefix or let them \
            expire.""",
            """
            `StringRedisTemplate`, hash serializers of a template that sends no hash command, a template that only \
            lends raw connections, and one whose set-up is out of sight.""",
            """
            import org.springframework.context.annotation.Bean;
            import org.springframework.data.redis.connection.RedisConnectionFactory;
            import org.springframework.data.redis.core.RedisTemplate;

            class RedisConfig {
                @Bean
                RedisTemplate<String, Object> redisTemplate(RedisConnectionFactory factory) {
                    RedisTemplate<String, Object> template = new RedisTemplate<>();
                    template.setConnectionFactory(factory);
                    return template;
                }
            }
            """,
            """
            import org.springframework.context.annotation.Bean;
            import org.springframework.data.redis.connection.RedisConnectionFactory;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class RedisConfig {
                @Bean
                StringRedisTemplate redisTemplate(RedisConnectionFactory factory) {
                    return new StringRedisTemplate(factory);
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
        Map<Template, List<RedisCall>> uses = new LinkedHashMap<>();
        templates.created().forEach(template -> uses.put(template, new ArrayList<>()));
        List<RedisCall> untraced = new ArrayList<>();
        for (RedisCall call : facts.calls()) {
            Template template = call.chain().size() == 1 ? templates.of(call) : null;
            if (template != null) {
                uses.computeIfAbsent(template, unused -> new ArrayList<>()).add(call);
            } else if (call.chain().size() == 1 && Templates.mayCarry(call)) {
                untraced.add(call);
            }
        }
        uses.forEach((template, calls) -> check(template, calls.isEmpty() ? untraced : calls, findings));
        for (Location cache : CacheSerializers.onJdk(facts)) {
            findings.report(
                    cache,
                    "",
                    "the cache stores its values with JDK serialization, which breaks when their classes change",
                    "give the RedisCacheConfiguration of each cache serializeValuesWith(SerializationPair.fromSerializer(...)), with "
                            + SpringAdvice.serializer(cache.file(), false) + OLD_ENTRIES,
                    List.of(),
                    List.of());
        }
    }

    private static void check(Template template, List<RedisCall> calls, Findings findings) {
        Set<Template.Part> parts = EnumSet.noneOf(Template.Part.class);
        calls.forEach(call -> parts.addAll(Template.Part.of(call.command())));
        parts.addAll(calls.isEmpty() ? List.of(Template.Part.KEY, Template.Part.VALUE) : List.of());
        parts.removeIf(part -> template.serializer(part) != Serializer.JDK);
        if (parts.isEmpty()) {
            return;
        }
        String message = " stores " + parts.stream().map(Object::toString).collect(Collectors.joining(" and "))
                + " with JDK serialization, which "
                + (parts.contains(Template.Part.KEY)
                        ? "other clients and SCAN patterns cannot read"
                        : "breaks when their classes change");
        Site creation = template.creation();
        if (creation != null) {
            String setters = parts.stream().map(Template.Part::setter).collect(Collectors.joining(" and "));
            String serializers = parts.stream()
                    .map(part ->
                            SpringAdvice.serializer(creation.file(), part.name().endsWith("KEY")))
                    .distinct()
                    .collect(Collectors.joining(" and "));
            findings.report(
                    creation.location(),
                    "",
                    "this template" + message,
                    "call " + setters + " on it, with " + serializers + OLD_ENTRIES,
                    List.of(),
                    List.of());
        } else {
            RedisCall first = calls.stream()
                    .filter(call -> !Template.Part.of(call.command()).isEmpty())
                    .findFirst()
                    .orElseThrow();
            findings.report(
                    first.site().location(),
                    "",
                    "Spring Boot's own redisTemplate" + message,
                    "inject StringRedisTemplate, or define a redisTemplate bean with string keys and JSON values"
                            + OLD_ENTRIES,
                    List.of(),
                    List.of());
        }
    }
}
