package dev.redlint.rule.consistency;

import dev.redlint.fact.Facts;
import dev.redlint.fact.cache.ReadThrough;
import dev.redlint.fact.cache.RebuildGuards;
import dev.redlint.fact.cache.SpringCaches;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

final class UnguardedRebuild implements Rule {
    private static final String HOT_KEYS = "// redlint.yml: hot-keys: [\"book:*\"]\n";
    private static final String HARM =
            " is hot and is rebuilt with no lock, so after a miss every request runs the query at once";
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "unguarded-rebuild",
            "Every request rebuilds a hot key at once",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            30,
            """
            When a hot key expires or is evicted, all the requests that arrive before the first fill run the same \
            query together. That burst can take the database down.""",
            """
            Let one request rebuild the key under a lock, and have the others read it again once they get their \
            turn; or put a local cache such as Caffeine in front. With `@Cacheable`, set `sync = true`; recent \
            versions of Spring Data Redis honour it only with `RedisCacheWriter.lockingRedisCacheWriter`.""",
            """
            Keys that `hot-keys` does not name, so the rule reports nothing until that is set; a read-through behind a lock or a local cache, or in a file that uses `synchronized`.""",
            HOT_KEYS + Examples.direct(Examples.READ),
            HOT_KEYS + Examples.direct("""
                    Book find(long id) {
                        Book book = redis.opsForValue().get("book:" + id);
                        return book != null ? book : rebuild(id);
                    }

                    private synchronized Book rebuild(long id) {
                        Book book = redis.opsForValue().get("book:" + id);
                        if (book == null) {
                            book = jdbc.queryForObject("select * from book where id = ?", Book.class, id);
                            redis.opsForValue().set("book:" + id, book, Duration.ofHours(1));
                        }
                        return book;
                    }
                    """));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (ReadThrough each : ReadThrough.among(facts, fill -> Advice.isDeclared(fill, settings.hotKeys()))) {
            if (!RebuildGuards.limit(facts, each)) {
                findings.report(
                        each.fill(),
                        each.depth(),
                        Advice.quoted(each.fill().key()) + HARM,
                        "rebuild it under a lock and read the key again once the lock is held, or put a local cache in front",
                        Findings.step(each.queries().get(0).call(), "reads the database"));
            }
        }
        for (CacheOperation fill : SpringCaches.of(facts).operations()) {
            if (fill.kind() == CacheOperation.Kind.FILL
                    && fill.call() == null
                    && !fill.has(CacheOperation.Option.SYNC)
                    && fill.isAmong(settings.hotKeys())) {
                findings.report(
                        fill.site().location(),
                        fill.keys(),
                        "\"" + fill.keys() + "\"" + HARM,
                        "set sync = true, and build the cache manager on RedisCacheWriter.lockingRedisCacheWriter",
                        List.of(),
                        List.of());
            }
        }
    }
}
