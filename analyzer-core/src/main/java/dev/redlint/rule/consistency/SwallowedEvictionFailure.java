package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.Recoveries;
import dev.redlint.fact.cache.Refresh;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;

final class SwallowedEvictionFailure implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "swallowed-eviction-failure",
            "A failed eviction is caught and forgotten",
            Severity.WARNING,
            true,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            The database has the new row and Redis keeps the old one. Nothing tries again, so the stale copy is \
            served until it expires.""",
            """
            Let the exception through, try again, or put the key on a queue from which it is evicted later.""",
            """
            A catch clause that throws, sends another command or does more than log; a `try` inside a retry loop; \
            clauses that take only unrelated exceptions; evictions that follow no write of the cached rows.""",
            Examples.direct(Examples.READ, """
                    void rename(Book book) {
                        jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        try {
                            redis.delete("book:" + book.id());
                        } catch (RuntimeException e) {
                            e.printStackTrace();
                        }
                    }
                    """),
            Examples.direct(Examples.READ, """
                    void rename(Book book) {
                        jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        redis.delete("book:" + book.id());
                    }
                    """));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (Refresh refresh :
                Refresh.among(facts, change -> change.command().evicts() && Recoveries.isSwallowed(change))) {
            findings.report(
                    refresh.change(),
                    refresh.depth(),
                    "a failure to evict " + Advice.quoted(refresh.change().key())
                            + " is caught with no retry, so the old data is served until the copy expires",
                    "rethrow in the catch clause, try again, or queue the key for a later eviction",
                    Findings.step(refresh.writing(), "writes the database"));
        }
    }
}
