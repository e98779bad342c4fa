package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.spring.CacheOperations;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** JetCache keeps an entry for 68 years unless its annotation or its cache area says otherwise. */
public final class JetCacheDefaults {
    private JetCacheDefaults() {}

    /** The remote {@code @Cached} methods to which nothing in the project can give a TTL. */
    public static List<CacheOperation> permanent(Facts facts) {
        List<CacheOperation> all = CacheOperations.ofJetCache(facts);
        return all.stream()
                .filter(operation -> operation.kind() == CacheOperation.Kind.FILL && !namesTtl(operation))
                .filter(fill -> all.stream().noneMatch(other -> other.ttl() != null && other.sharesCacheWith(fill)))
                .filter(fill -> !mayHaveDefault(facts, fill))
                .toList();
    }

    private static boolean namesTtl(CacheOperation fill) {
        Annotation cached = fill.method().header().annotation("Cached");
        return cached == null || cached.members().containsKey("expire");
    }

    /** Code that sets JetCache up, or that makes caches, may give this one a TTL. */
    private static boolean mayHaveDefault(Facts facts, CacheOperation fill) {
        Index index = facts.evaluator().resolver().index();
        return facts.properties().isRemote(fill.site().file().module())
                || facts.properties().under("jetcache.remote").stream()
                        .anyMatch(property ->
                                property.name().toLowerCase(Locale.ROOT).contains("expire"))
                || Stream.of("GlobalCacheConfig", "QuickConfig", "CreateCache")
                        .anyMatch(word -> !index.mentioning(word).isEmpty());
    }
}
