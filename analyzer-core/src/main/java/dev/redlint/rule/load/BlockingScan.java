package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Scans;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import org.jspecify.annotations.Nullable;

final class BlockingScan implements Rule {
    private static final long NOTICEABLE = 100_000;
    private static final long WHOLE_KEYSPACE = 1_000_000;
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "blocking-scan",
            "A scan has so large a COUNT that it blocks the server",
            Severity.ERROR,
            false,
            RuleDescription.Quality.PERFORMANCE,
            5,
            """
            `COUNT` is how many entries one call walks, not how many it returns. With a million or more, one `SCAN` \
            walks most keyspaces whole and stalls every other client, as `KEYS` does. From 100,000 it is a warning, \
            as is such a scan of one collection.""",
            """
            Use a `COUNT` of about 1,000, and go through the pages.""",
            """
            A `COUNT` below 100,000, or one that is no constant.""",
            """
            import java.util.function.Consumer;
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.params.ScanParams;
            import redis.clients.jedis.resps.ScanResult;

            class Drafts {
                void visit(Jedis jedis, Consumer<String> visitor) {
                    String cursor = "0";
                    ScanResult<String> page;
                    do {
                        page = jedis.scan(cursor, new ScanParams().match("draft:*").count(Integer.MAX_VALUE));
                        page.getResult().forEach(visitor);
                        cursor = page.getCursor();
                    } while (!page.isCompleteIteration());
                }
            }
            """,
            """
            import java.util.function.Consumer;
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.params.ScanParams;
            import redis.clients.jedis.resps.ScanResult;

            class Drafts {
                void visit(Jedis jedis, Consumer<String> visitor) {
                    String cursor = "0";
                    ScanResult<String> page;
                    do {
                        page = jedis.scan(cursor, new ScanParams().match("draft:*").count(500));
                        page.getResult().forEach(visitor);
                        cursor = page.getCursor();
                    } while (!page.isCompleteIteration());
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Scans scans = new Scans(facts);
        for (RedisCall call : facts.calls()) {
            Long count = Scans.isScan(call) ? scans.count(call) : null;
            if (count != null && blocks(count) && !call.anyInner(inner -> blocks(scans.count(inner)))) {
                findings.graded(
                                call.command().is("SCAN") && count >= WHOLE_KEYSPACE
                                        ? Severity.ERROR
                                        : Severity.WARNING,
                                Harm.HIGH)
                        .report(
                                call,
                                call.command() + " with COUNT " + count
                                        + " walks that many entries in one call, and blocks the server meanwhile",
                                "use a COUNT of about 1000, and go through the pages");
            }
        }
    }

    static boolean blocks(@Nullable Long count) {
        return count != null && count >= NOTICEABLE;
    }
}
