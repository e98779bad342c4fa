package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.EmptyCollections;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class EmptyArguments implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "empty-arguments",
            "A command that needs items is given a collection that may be empty",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            5,
            """
            `DEL`, `MGET`, `SADD`, `HDEL` and their like need at least one key or member. With none, the server or \
            the client throws, so the code fails just when there is nothing to do.

            It is an error where the keys come from `KEYS` or `SCAN`, whose pages are often empty. It is a warning \
            for the members of a collection in Redis, the rows of a query and what a filter leaves.""",
            """
            Skip the command where the collection is empty.""",
            """
            A collection that any condition or assertion asks about, or whose origin is out of sight; methods that \
            skip an empty collection themselves, such as the `delete` and `multiGet` of Spring's templates and those \
            of Redisson's collections.""",
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.params.ScanParams;
            import redis.clients.jedis.resps.ScanResult;

            class Drafts {
                String dropPage(Jedis jedis, String cursor) {
                    ScanResult<String> page = jedis.scan(cursor, new ScanParams().match("draft:*"));
                    jedis.unlink(page.getResult().toArray(new String[0]));
                    return page.getCursor();
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.params.ScanParams;
            import redis.clients.jedis.resps.ScanResult;

            class Drafts {
                String dropPage(Jedis jedis, String cursor) {
                    ScanResult<String> page = jedis.scan(cursor, new ScanParams().match("draft:*"));
                    if (!page.getResult().isEmpty()) {
                        jedis.unlink(page.getResult().toArray(new String[0]));
                    }
                    return page.getCursor();
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        EmptyCollections collections = new EmptyCollections(facts);
        for (RedisCall call : facts.calls()) {
            EmptyCollections.Source source = collections.untested(call);
            if (source != null && !call.anyInner(inner -> collections.untested(inner) != null)) {
                findings.graded(source.listsKeys() ? Severity.ERROR : Severity.WARNING, Harm.MEDIUM)
                        .report(
                                call,
                                call.command() + " is given " + source.description()
                                        + ", and throws where that is empty",
                                "skip the command where the collection is empty",
                                Findings.step(source.call(), "may give no element"));
            }
        }
    }
}
