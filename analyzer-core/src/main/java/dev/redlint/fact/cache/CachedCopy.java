package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.KeyWords;
import dev.redlint.fact.spring.KeyExpression;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A family of keys, or the entries of one annotated method, that a miss loads from the database.
 *
 * @param key as messages show it
 * @param varies whether there is an entry for each id, and not one for all
 * @param reachedByKey whether a command on a key changes the copy
 * @param reachedByOperation whether an operation of a cache changes it
 */
public record CachedCopy(
        String key,
        Content content,
        boolean varies,
        Predicate<Key> reachedByKey,
        Predicate<CacheOperation> reachedByOperation) {
    public static List<CachedCopy> all(Facts facts) {
        List<CachedCopy> found = new ArrayList<>();
        if (!facts.evaluator().usesDatabase()) {
            return found;
        }
        Caches caches = Caches.of(facts);
        Set<String> seen = new HashSet<>();
        for (RedisCall fill : facts.calls()) {
            if (fill.hasOwnFamily()
                    && KeyWords.isNamed(fill.key())
                    && fill.command().writes()
                    && !seen.contains(fill.key().family())
                    && caches.isChange(fill)
                    && caches.loadsCopy(fill)) {
                seen.add(fill.key().family());
                found.add(ofKey(fill.key(), caches.content(fill)));
            }
        }
        SpringCaches spring = SpringCaches.of(facts);
        for (CacheOperation fill : spring.operations()) {
            if (fill.kind() == CacheOperation.Kind.FILL && fill.call() == null && KeyWords.isNamed(fill.cache())) {
                found.add(ofAnnotation(spring, fill));
            }
        }
        return found;
    }

    private static CachedCopy ofKey(Key key, Content content) {
        return new CachedCopy(
                key.toString(),
                content,
                key.varies(),
                other -> other.family().equals(key.family())
                        || Key.matches(other.family(), key.family())
                        || Key.matches(key.family(), other.family()),
                operation -> key.family().startsWith(operation.cache().family()));
    }

    private static CachedCopy ofAnnotation(SpringCaches spring, CacheOperation fill) {
        KeyExpression expression = KeyExpression.of(fill);
        String keys = fill.keys();
        return new CachedCopy(
                keys.substring(0, keys.length() - 1) + expression.prefix() + "*",
                spring.content(fill),
                fill.key().isEmpty()
                        ? !fill.method().parameters().isEmpty()
                        : !expression.variables().isEmpty(),
                key -> spring.mayWrite(fill, key),
                fill::sharesCacheWith);
    }
}
