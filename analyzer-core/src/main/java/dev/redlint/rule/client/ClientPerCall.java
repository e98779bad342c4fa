package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.connection.Resource;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class ClientPerCall implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "client-per-call",
            "A client is created again and again and never shut down",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            20,
            """
            A client or a pool owns sockets and often threads, which outlive the last reference to it. One for each \
            request or each round of a loop pools nothing, and adds up until the process runs out of memory or the \
            server reaches `maxclients`.""",
            """
            Create one client at start-up, as a bean or in a static field, share it, and shut it down when the \
            application stops.""",
            """
            A client that is returned (its caller is checked), stored in a field, handed to other code or shut down \
            in the same method; one that is created at start-up, or in code that no request, schedule or loop is \
            seen to reach.""",
            """
            import org.springframework.web.bind.annotation.GetMapping;
            import org.springframework.web.bind.annotation.RestController;
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            @RestController
            class Profiles {
                @GetMapping("/profile")
                String find(long id) {
                    JedisPool pool = new JedisPool("localhost", 6379);
                    try (Jedis jedis = pool.getResource()) {
                        return jedis.get("profile:" + id);
                    }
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
        for (RedisCall call : facts.calls()) {
            Resource client = call.command().is("START") ? Resource.ownedAt(facts, call) : null;
            if (client != null && !client.isEverClosed() && RunFrequency.repeats(call)) {
                findings.report(
                        call,
                        Resource.source(call) + " makes a new client each time and nothing shuts it down,"
                                + " so connections and threads pile up",
                        "create one client at start-up, as a bean or in a static field, and share it");
            }
        }
    }
}
