package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.CachedRows;
import dev.redlint.fact.cache.UnevictedWrites;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Site;
import java.util.List;

final class MissingEviction implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "missing-eviction",
            "A write leaves the cached copy of its rows alone",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            The project caches these rows and evicts them where it writes them elsewhere. After this write, readers \
            get the old row until the copy expires, and a deleted row lives on.""",
            """
            Evict the copy after the write, as the other writes do, or make the change through the method that \
            already evicts.""",
            """
            Inserts; updates of rows that are cached as a list; methods whose name says that they keep statistics, such as a \
            login time or a click count; keys that hold a projection or a count, not whole rows; rows that the project never evicts; a \
            write whose method or any caller of it evicts or rewrites the copy, or publishes an event or a message \
            that may. Only writes through the same mapper, repository or class as an evicted write are looked at.""",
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
        UnevictedWrites bypasses = new UnevictedWrites(facts);
        for (CachedRows cached : CachedRows.of(facts)) {
            Site example = cached.example();
            for (Call write : bypasses.of(cached)) {
                findings.report(
                        write.site().location(),
                        cached.key(),
                        "this write changes rows that \"" + cached.key()
                                + "\" caches and evicts nothing, so readers get the old data until the copy expires",
                        "evict the copy once the write is committed; " + example.method()
                                + " evicts it for its own write",
                        List.of(),
                        List.of(new Step(example.location(), example.method().toString(), "evicts the copy")));
            }
        }
    }
}
