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

final class BrokenScan implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "broken-scan",
            "A scan does not go through its pages",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            `SCAN` gives one page and a cursor, and remembers nothing. A loop that does not pass the cursor on gets \
            the first page for ever. A later call without the `MATCH` gets every key. A single call sees a few keys \
            of the database, and filters them afterwards, so it finds little or nothing. All three work on the \
            handful of keys that a test has.

            A single page with no pattern may be a sample, and is a warning.""",
            """
            Repeat the call with the returned cursor and the same options until the cursor is 0.""",
            """
            Clients that page by themselves, such as Spring's `Cursor`, Lettuce's `ScanIterator` and Redisson; a \
            page or cursor that is returned or passed on; a `COUNT` that `blocking-scan` reports.""",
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
        String help = "repeat the call with the returned cursor and the same options until the cursor is 0";
        for (RedisCall call : facts.calls()) {
            if (!Scans.isScan(call) || call.chain().size() > 1) {
                continue;
            }
            RedisCall filtered = scans.filteredPageBefore(call);
            if (filtered != null) {
                findings.ranked(Harm.SEVERE)
                        .report(
                                call,
                                call.command() + " goes on without the MATCH of the first page, so it lists everything",
                                help,
                                Findings.step(filtered.chain().get(0), "has the pattern"));
            } else if (scans.isStuck(call)) {
                findings.ranked(Harm.SEVERE)
                        .report(
                                call,
                                "the loop never passes the cursor of " + call.command()
                                        + " on, so it gets the first page for ever",
                                help);
            } else if (scans.stopsAtFirstPage(call) && !BlockingScan.blocks(scans.count(call))) {
                findings.graded(scans.hasPattern(call) ? Severity.ERROR : Severity.WARNING, Harm.HIGH)
                        .report(
                                call,
                                "only the first page of " + call.command() + " is read, so the rest is missed",
                                help);
            }
        }
    }
}
