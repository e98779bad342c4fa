package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.connection.Borrows;
import dev.redlint.fact.reply.Reply;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.Modifier;

final class NestedBorrow implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "nested-borrow",
            "A second connection is taken from a pool while one is held",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            Once as many threads are in the method as the pool has connections, each holds one and waits for \
            another. A Jedis pool has eight by default and waits for ever, so the service hangs under load and \
            passes every test with a single caller. It is an error in \
            a bean or where requests reach it, and a warning in another public method.""",
            """
            Pass the connection that you hold to the code that needs one, or give it back first.""",
            """
            Connections of different pools; a second one that another thread takes; code that runs once, at \
            start-up, \
            or by `@Scheduled`; a method that is not public, and that no request is seen to reach.""",
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            class Stock {
                private JedisPool pool;

                public void restock(long item) {
                    try (Jedis jedis = pool.getResource()) {
                        jedis.del("sold-out:" + item);
                        dropPage(item);
                    }
                }

                private void dropPage(long item) {
                    try (Jedis jedis = pool.getResource()) {
                        jedis.del("page:" + item);
                    }
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.JedisPool;

            class Stock {
                private JedisPool pool;

                public void restock(long item) {
                    try (Jedis jedis = pool.getResource()) {
                        jedis.del("sold-out:" + item);
                    }
                    dropPage(item);
                }

                private void dropPage(long item) {
                    try (Jedis jedis = pool.getResource()) {
                        jedis.del("page:" + item);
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
        for (Borrows.Nesting nesting : new Borrows(facts).nested()) {
            RedisCall held = nesting.held();
            if (!RunFrequency.runsOnce(held) && held.method().header().annotation("Scheduled") == null) {
                findings.graded(grade(held), Harm.SEVERE)
                        .report(
                                nesting.call(),
                                Key.NONE,
                                "this takes a second connection from the pool while one is held, so enough callers at once wait for each other",
                                "pass on the connection that is held, or give it back before this call",
                                Findings.step(held.chain().get(0), "takes the first connection"),
                                Findings.step(Reply.clientCall(nesting.second()), "takes the second"));
            }
        }
    }

    /** It takes many threads in the method at once. */
    private static Severity grade(RedisCall held) {
        if (RunFrequency.isConcurrent(held) || RunFrequency.mayBeConcurrent(held)) {
            return Severity.ERROR;
        }
        return held.contexts().stream()
                        .anyMatch(view -> view.isOutermost()
                                && view.method().header().is(Modifier.PUBLIC)
                                && !view.method().isTask())
                ? Severity.WARNING
                : Severity.OFF;
    }
}
