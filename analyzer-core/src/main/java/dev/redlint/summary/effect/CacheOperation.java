package dev.redlint.summary.effect;

import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What an annotation or a call of Spring's {@code Cache} does to one cache.
 *
 * @param cache the cache's name, as a template
 * @param key the expression of an annotation's key, with {@code *} for what is not known; empty where it has none
 * @param ttl the lifetime that the annotation itself gives, in milliseconds
 * @param manager the name of the manager's bean; empty for the default one
 * @param site the annotation or the call
 * @param call null for an annotation
 */
public record CacheOperation(
        Kind kind,
        Key cache,
        String key,
        @Nullable Long ttl,
        String manager,
        Set<Option> options,
        Site site,
        @Nullable Point call) {
    public enum Kind {
        /** A read that stores what it computes after a miss. */
        FILL,
        PUT,
        EVICT,
        CLEAR
    }

    public enum Option {
        BEFORE_INVOCATION,
        /** Not even a transaction-aware manager puts it off until the commit. */
        IMMEDIATE,
        SYNC,
        SKIPS_NULL,
        /** It is an annotation of JetCache, which needs no manager. */
        JETCACHE
    }

    public boolean has(Option option) {
        return options.contains(option);
    }

    public boolean evicts() {
        return kind == Kind.EVICT || kind == Kind.CLEAR;
    }

    public MethodDecl method() {
        return site.method();
    }

    public boolean sharesCacheWith(CacheOperation other) {
        return cache.family().equals(other.cache.family());
    }

    /** The keys of the cache, under Spring's default prefix. */
    public String keys() {
        return cache + (has(Option.JETCACHE) ? "*" : "::*");
    }

    /** Whether one of the user's key patterns takes in the whole cache. */
    public boolean isAmong(List<String> patterns) {
        return patterns.stream().anyMatch(pattern -> Key.matches(pattern, cache.pattern() + "::*"));
    }
}
