package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.connection.SharedConnections;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;

final class SharedConnection implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "shared-connection",
            "Several threads use one Jedis connection",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A `Jedis` is one socket with no locking. When two threads use it at once, their commands interleave, and \
            each may read the other's reply: one user's data is shown to another, or the protocol breaks with a \
            `ClassCastException`.""",
            """
            Keep a `JedisPool` in the field and take a `Jedis` from it for each use, or use `JedisPooled` or \
            `RedisClient`, which do that by themselves.""",
            """
            Pools, pooled and cluster clients, and Lettuce's connections, which are made for sharing; a field of an \
            object that is no singleton; a connection that only start-up code or one scheduled job uses; a file that \
            takes a lock or uses `synchronized`. It is a warning where no request or thread is seen to reach the call.""",
            """
            import org.springframework.web.bind.annotation.GetMapping;
            import org.springframework.web.bind.annotation.RestController;
            import redis.clients.jedis.Jedis;

            @RestController
            class Profiles {
                private final Jedis jedis = new Jedis("localhost", 6379);

                @GetMapping("/profile")
                String find(long id) {
                    return jedis.get("profile:" + id);
                }
            }
            """,
            """
            import org.springframework.web.bind.annotation.GetMapping;
            import org.springframework.web.bind.annotation.RestController;
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            @RestController
            class Profiles {
                private final JedisPool pool = new JedisPool("localhost", 6379);

                @GetMapping("/profile")
                String find(long id) {
                    try (Jedis jedis = pool.getResource()) {
                        return jedis.get("profile:" + id);
                    }
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        SharedConnections.firstUses(facts)
                .forEach(
                        (field, call) -> findings.graded(
                                        RunFrequency.isConcurrent(call) ? Severity.ERROR : Severity.WARNING,
                                        Harm.SEVERE)
                                .report(
                                        call,
                                        "the connection in " + field.owner().name() + "." + field.name()
                                                + " is shared by threads, so their commands interleave and one can read another's reply",
                                        "keep a JedisPool in the field, and take a connection from it for each use, in a try-with-resources statement"));
    }
}
