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

final class UncachedMiss implements Rule {
    private static final String HARM =
            " is filled only where the row exists, so every request for an absent one reaches the database";
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "uncached-miss",
            "An absent row is never cached",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            15,
            """
            A request for a row that does not exist misses the cache every time. A crawler or an attacker who makes \
            up ids sends all of that load to the database.""",
            """
            Cache a marker for the absent row with a short TTL, or test the id against a Bloom filter first. With \
            `@Cacheable`, drop `unless = "#result == null"`: Spring caches null by default.""",
            """
            A read-through that writes the key whether or not it found a row; one behind a Bloom filter, a bitmap or \
            a set of ids; fixed keys, which no caller can vary.""",
            Examples.direct("""
                    Book find(long id) {
                        Book book = redis.opsForValue().get("book:" + id);
                        if (book == null) {
                            book = jdbc.query("select title from book where id = ?", rows -> {
                                return rows.next() ? new Book(id, rows.getString(1)) : null;
                            }, id);
                            if (book != null) {
                                redis.opsForValue().set("book:" + id, book, Duration.ofHours(1));
                            }
                        }
                        return book;
                    }
                    """),
            Examples.direct("""
                    Book find(long id) {
                        Book book = redis.opsForValue().get("book:" + id);
                        if (book == null) {
                            book = jdbc.query("select title from book where id = ?", rows -> {
                                return rows.next() ? new Book(id, rows.getString(1)) : null;
                            }, id);
                            if (book != null) {
                                redis.opsForValue().set("book:" + id, book, Duration.ofHours(1));
                            } else {
                                redis.opsForValue().set("book:" + id, new Book(id, null), Duration.ofMinutes(1));
                            }
                        }
                        return book == null || book.title() == null ? null : book;
                    }
                    """));

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (ReadThrough each : ReadThrough.among(facts, fill -> fill.key().varies())) {
            if (each.skipsAbsentRows() && !RebuildGuards.filter(facts, each)) {
                findings.report(
                        each.fill(),
                        each.depth(),
                        Advice.quoted(each.fill().key()) + HARM,
                        "cache a marker with a short TTL where the row is absent, or check a Bloom filter first",
                        Findings.step(each.queries().get(0).call(), "reads the database"));
            }
        }
        SpringCaches caches = SpringCaches.of(facts);
        for (CacheOperation fill : caches.operations()) {
            if (fill.kind() == CacheOperation.Kind.FILL
                    && fill.has(CacheOperation.Option.SKIPS_NULL)
                    && caches.looksUpRow(fill)) {
                findings.report(
                        fill.site().location(),
                        fill.keys(),
                        "\"" + fill.keys() + "\"" + HARM,
                        "take the test for null out of unless, and let the cache keep null values",
                        List.of(),
                        List.of());
            }
        }
    }
}
