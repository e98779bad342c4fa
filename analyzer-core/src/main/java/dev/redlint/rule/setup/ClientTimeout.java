package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.fact.connection.Timeouts;
import dev.redlint.finding.Severity;
import dev.redlint.project.source.Location;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.SpringAdvice;
import java.time.Duration;
import java.util.List;

final class ClientTimeout implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "client-timeout",
            "A client waits too long for a reply",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            5,
            """
            When Redis stalls, each request holds its thread until the command times out, and the application soon \
            has none left. With no setting, Lettuce waits 60 seconds, Redisson 3 and Jedis 2.

            The limit is `max-timeout` in `redlint.yml`, 1 s by default. A missing timeout is reported once for each \
            module.""",
            """
            Set `spring.data.redis.timeout` (`spring.redis.timeout` before Spring Boot 3), or the client's own \
            setting, to between 300 ms and 1 s. Give blocking commands such as `BLPOP` a client of their own.""",
            """
            Connect and pool timeouts, a value that only the environment knows, and a missing property where the \
            configuration comes from Nacos, Apollo or another config server.""",
            """
            import java.time.Duration;
            import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;

            class RedisConfig {
                LettuceClientConfiguration client() {
                    return LettuceClientConfiguration.builder().commandTimeout(Duration.ofSeconds(30)).build();
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;

            class RedisConfig {
                LettuceClientConfiguration client() {
                    return LettuceClientConfiguration.builder().commandTimeout(Duration.ofMillis(500)).build();
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Timeouts timeouts = new Timeouts(facts);
        Duration limit = settings.maxTimeout();
        for (Timeouts.Timeout timeout : timeouts.given()) {
            Duration length = timeout.length();
            if (length != null && (length.isZero() || length.isNegative() || length.compareTo(limit) > 0)) {
                String message = length.compareTo(limit) > 0
                        ? "the command timeout of " + shown(length) + " is above the limit of " + shown(limit)
                        : "a command timeout of " + shown(length) + " sets no limit";
                report(
                        timeout.location(),
                        message,
                        "set it to " + shown(limit) + " or less, or raise max-timeout",
                        findings);
            }
        }
        for (Location client : timeouts.missing()) {
            String setting = client.type().isEmpty()
                    ? SpringAdvice.setTimeout(client.file().module())
                    : "give it a command timeout";
            report(
                    client,
                    "this Redis client has no command timeout of its own",
                    setting + ", of " + shown(limit) + " or less",
                    findings);
        }
    }

    private static void report(Location location, String message, String help, Findings findings) {
        findings.report(
                location,
                "",
                message + ", so a stalled server holds the application's threads",
                help,
                List.of(),
                List.of());
    }

    private static String shown(Duration length) {
        return length.getNano() == 0 ? length.getSeconds() + " s" : length.toMillis() + " ms";
    }
}
