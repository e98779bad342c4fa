package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.Content;
import dev.redlint.fact.cache.UnevictedWrites;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class MissingEviction implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "missing-eviction",
            "A write leaves the cached copy of its rows alone",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            A miss loads this copy from the columns that the write changes, by hand-written read-through, `@Cacheable` or \
            JetCache's `@Cached`. Some path makes the write and neither evicts nor rewrites the copy. Readers then get the old \
            data until it expires: a deleted row lives on, and a new one is missing from a cached list.""",
            """
            Evict the copy after the write, as the other writes do, or make the change through the method that \
            already evicts.""",
            """
            A write of columns that the copy does not depend on, or only of counters and timestamps; an insert where no list \
            is cached; a TTL of five minutes or less; a write whose method or callers evict or rewrite the copy, or may by an event, \
            an aspect, an entity listener or a reader of the binlog; a table for which no other writer evicts the copy. A copy \
            that nothing ever evicts is reported only where it comes from one table and may live longer than an hour. It \
            reports once for each method.""",
            Examples.direct(Examples.READ, """
                    void rename(Book book) {
                        jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        redis.delete("book:" + book.id());
                    }
                    """, """
                    void remove(long id) {
                        jdbc.update("delete from book where id = ?", id);
                    }
                    """),
            Examples.direct(Examples.READ, """
                    void rename(Book book) {
                        jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        redis.delete("book:" + book.id());
                    }
                    """, """
                    void remove(long id) {
                        jdbc.update("delete from book where id = ?", id);
                        redis.delete("book:" + id);
                    }
                    """));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        List<UnevictedWrites.Stale> found = new ArrayList<>(new UnevictedWrites(facts).all());
        // One eviction mends all the writes of a method, so it is reported at the last.
        found.sort(Comparator.comparing((UnevictedWrites.Stale each) ->
                        each.write().site().span().line())
                .reversed());
        Set<MethodDecl> reported = new HashSet<>();
        found.stream()
                .filter(each -> reported.add(each.write().site().method()))
                .forEach(each -> report(each, findings));
    }

    private static void report(UnevictedWrites.Stale stale, Findings findings) {
        Content content = stale.copy().content();
        Site skipped = stale.skipped();
        Site sibling = stale.sibling();
        List<Step> related = new ArrayList<>();
        String evidence = "and nothing in the project evicts it";
        if (skipped != null) {
            evidence = "and the eviction on line " + skipped.span().line() + " is not on every path";
            related.add(step(skipped, "evicts the copy on some paths"));
        } else if (sibling != null) {
            evidence = "and does not evict it, as " + sibling.method() + " does";
            related.add(step(sibling, "evicts the copy"));
        }
        if (content.fill() != null) {
            related.add(step(content.fill(), "fills the copy"));
        }
        findings.ranked(sibling == null ? Harm.MEDIUM : content.harm())
                .report(
                        stale.write().site().location(),
                        stale.copy().key(),
                        "this write changes " + stale.table() + ", which \""
                                + stale.copy().key() + "\" caches, " + evidence + ", so readers get the old data "
                                + content.staleness(),
                        "evict the copy on every path, once the write is committed",
                        List.of(),
                        related);
    }

    private static Step step(Site site, String action) {
        return new Step(site.location(), site.method().toString(), action);
    }
}
