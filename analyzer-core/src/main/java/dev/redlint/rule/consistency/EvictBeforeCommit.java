package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.Caches;
import dev.redlint.fact.cache.Content;
import dev.redlint.fact.cache.Refresh;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.fact.cache.Transactions;
import dev.redlint.fact.spring.CacheManager;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.SpringAdvice;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class EvictBeforeCommit implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "evict-before-commit",
            "The cache is changed before the transaction commits",
            Severity.WARNING,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            Until the commit, other connections still read the old row. A reader who misses the cache between the \
            eviction and the commit caches that row again, and the stale copy is served until it expires. A copy \
            that is rewritten inside the transaction holds data that never existed if the transaction rolls back.""",
            """
            Evict after the commit: in `afterCommit` of a `TransactionSynchronization`, in a \
            `@TransactionalEventListener`, or in the caller of the transactional method. For Spring's caches, build \
            the manager with `transactionAware()`.""",
            """
            After-commit callbacks and delayed tasks; a second eviction after the commit; transaction-aware \
            templates and cache managers; a write that commits on its own with `REQUIRES_NEW`; `@CacheEvict` beside \
            `@Transactional` under Spring Boot's default order, which evicts after the commit; keys that are no copy \
            of the rows written. It reports once for each method.""",
            Examples.transactional(Examples.READ, """
                    void rename(Book book) {
                        transactions.executeWithoutResult(status -> {
                            jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                            redis.delete("book:" + book.id());
                        });
                    }
                    """),
            Examples.transactional(Examples.READ, """
                    void rename(Book book) {
                        transactions.executeWithoutResult(status -> {
                            jdbc.update("update book set title = ? where id = ?", book.title(), book.id());
                        });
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
        Set<MethodDecl> reported = new HashSet<>();
        for (Refresh refresh : Refresh.among(facts, Transactions::mayBeOpenAt)) {
            RedisCall change = refresh.change();
            MethodDecl owner = transactions.openAt(refresh);
            if (owner != null && reported.add(refresh.site().method())) {
                String message =
                        message(change.key().toString(), change.command().evicts(), owner);
                findings.ranked(harm(change.command().evicts(), Caches.of(facts).content(change)))
                        .fixedBy(Change.of(Change.Kind.AFTER_COMMIT, change))
                        .report(
                                change,
                                refresh.depth(),
                                message,
                                SpringAdvice.afterCommit(refresh.site().file()),
                                Findings.step(refresh.writing(), "writes the database"));
            }
        }
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation change : caches.operations()) {
            if (change.kind() == CacheOperation.Kind.FILL
                    || change.has(CacheOperation.Option.BEFORE_INVOCATION)
                    || caches.awaitsCommit(change)
                    || !caches.holdsCopies(change)) {
                continue;
            }
            for (Transactions.Early early : transactions.openAt(change)) {
                if (reported.add(early.site().method())) {
                    CacheManager manager = caches.manager(change);
                    report(
                            change,
                            manager,
                            early,
                            findings.ranked(
                                    !change.evicts() ? Harm.LOW : manager.lacksTtl() ? Harm.HIGH : Harm.MEDIUM));
                }
            }
        }
    }

    /** A rewrite goes wrong only where the commit fails, and an eviction only where a reader refills the key. */
    private static Harm harm(boolean evicts, Content content) {
        return !evicts || content.refills().isEmpty() ? Harm.LOW : content.neverExpires() ? Harm.HIGH : Harm.MEDIUM;
    }

    private static void report(
            CacheOperation change, CacheManager manager, Transactions.Early early, Findings findings) {
        String help = change.has(CacheOperation.Option.JETCACHE)
                ? "call the annotated method after the commit, since JetCache never waits for one"
                : change.has(CacheOperation.Option.IMMEDIATE)
                        ? SpringAdvice.afterCommit(early.site().file())
                        : "make the cache manager wait for the commit: " + SpringAdvice.awaitCommit(manager);
        Step step = new Step(change.site().location(), change.method().toString(), "changes the cache");
        findings.report(
                early.site().location(),
                change.keys(),
                message(change.keys(), change.evicts(), early.owner()),
                help,
                early.site().equals(change.site()) ? List.of() : List.of(step),
                List.of());
    }

    private static String message(String key, boolean evicts, MethodDecl owner) {
        return "\"" + key + "\" is " + (evicts ? "evicted" : "rewritten") + " before the transaction of " + owner
                + " commits, so "
                + (evicts
                        ? "a reader in between caches the old data again"
                        : "it holds data that never existed if that rolls back");
    }
}
