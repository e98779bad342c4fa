package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.ReadThrough;
import dev.redlint.fact.cache.Refresh;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.fact.cache.Transactions;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

final class UpdateInsteadOfEvict implements Rule {
    private static final String HARM =
            " is rewritten after the database write, so two writers can leave the older value in it";
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "update-instead-of-evict",
            "The cached copy is rewritten, not deleted",
            Severity.WARNING,
            true,
            RuleDescription.Quality.CORRECTNESS,
            5,
            """
            Two writers can reach the database in one order and Redis in the other. The cache then holds the older \
            value until it expires. Deletes give the same result in any order.""",
            """
            Delete the key after the write, and let the next reader fill it. With Spring's caches, use `@CacheEvict` \
            in place of `@CachePut`.""",
            """
            Keys that no read-through fills, since nothing would bring them back; counters; read-through fills; a \
            rewrite inside an open transaction, which `evict-before-commit` reports.""",
            Examples.direct(Examples.READ, """
                    void rename(Book book) {
                        jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        redis.opsForValue().set("book:" + book.id(), book, Duration.ofHours(1));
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
        Transactions transactions = facts.derived(Transactions.class, Transactions::new);
        Set<String> refilled = new HashSet<>();
        ReadThrough.among(facts, RedisCall::hasOwnFamily)
                .forEach(each -> refilled.add(each.fill().key().family()));
        Predicate<RedisCall> rewrites = change -> change.command().is("SET", "MSET", "GETSET", "HSET", "HMSET")
                && refilled.contains(change.key().family());
        List<Refresh> refreshes = Refresh.among(facts, rewrites);
        // One caller's transaction makes the place a finding of evict-before-commit.
        Set<Site> early = refreshes.stream()
                .filter(refresh -> transactions.openAt(refresh) != null)
                .map(Refresh::site)
                .collect(Collectors.toSet());
        for (Refresh refresh : refreshes) {
            RedisCall change = refresh.change();
            if (!early.contains(refresh.site())) {
                findings.report(
                        change,
                        refresh.depth(),
                        Advice.quoted(change.key()) + HARM,
                        "delete the key instead, and let the next reader fill it",
                        Findings.step(refresh.writing(), "writes the database"));
            }
        }
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation put : caches.operations()) {
            if (put.kind() == CacheOperation.Kind.PUT
                    && caches.holdsCopies(put)
                    && caches.annotatesWrite(put)
                    && (caches.awaitsCommit(put) || transactions.openAt(put).isEmpty())) {
                findings.report(
                        put.site().location(),
                        put.keys(),
                        "\"" + put.keys() + "\"" + HARM,
                        "use @CacheEvict instead",
                        List.of(),
                        List.of());
            }
        }
    }
}
