package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the uses of Spring's cache abstraction, whatever store is behind it. */
public final class CacheOperations {
    private static final Map<String, CacheOperation.Kind> ANNOTATIONS = Map.of(
            "Cacheable", CacheOperation.Kind.FILL,
            "CachePut", CacheOperation.Kind.PUT,
            "CacheEvict", CacheOperation.Kind.EVICT);
    private static final Map<String, CacheOperation.Kind> JETCACHE_ANNOTATIONS = Map.of(
            "Cached", CacheOperation.Kind.FILL,
            "CacheUpdate", CacheOperation.Kind.PUT,
            "CacheInvalidate", CacheOperation.Kind.EVICT);
    private static final Map<String, CacheOperation.Kind> METHODS = Map.of(
            "get", CacheOperation.Kind.FILL,
            "put", CacheOperation.Kind.PUT,
            "putIfAbsent", CacheOperation.Kind.PUT,
            "evict", CacheOperation.Kind.EVICT,
            "evictIfPresent", CacheOperation.Kind.EVICT,
            "clear", CacheOperation.Kind.CLEAR,
            "invalidate", CacheOperation.Kind.CLEAR);
    private static final Set<String> IMMEDIATE_METHODS = Set.of("putIfAbsent", "evictIfPresent", "invalidate");
    private static final Pattern SKIPPING_NULL =
            Pattern.compile(".*(#result\\s*(==|eq)\\s*null|null\\s*==\\s*#result).*");

    private final Evaluator evaluator;
    private final Outlines outlines;
    private final List<CacheOperation> found = new ArrayList<>();

    private CacheOperations(Facts facts) {
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
    }

    public static List<CacheOperation> in(Facts facts) {
        CacheOperations operations = new CacheOperations(facts);
        Index index = facts.evaluator().resolver().index();
        List<IndexedFile> spring = Index.mentioning("springframework", index.mentioning("cache"));
        List<IndexedFile> annotated = spring.stream()
                .filter(file -> ANNOTATIONS.keySet().stream().anyMatch(file.words()::has))
                .toList();
        index.units(annotated).forEach(unit -> unit.methods().forEach(operations::addAnnotations));
        operations
                .outlines
                .calls(Index.mentioning("getCache", spring), METHODS::containsKey)
                .forEach(operations::addCall);
        return operations.found;
    }

    private void addAnnotations(MethodDecl method) {

        for (Annotation annotation : method.header().annotations()) {
            CacheOperation.Kind kind = ANNOTATIONS.get(annotation.name());
            if (kind == null) {
                continue;
            }
            kind = isSet(method, annotation, "allEntries") ? CacheOperation.Kind.CLEAR : kind;
            List<Key> managers = texts(method, annotation, "cacheManager", "cacheResolver");
            String manager = managers.isEmpty() ? "" : managers.get(0).toString();
            Site site = new Site(method, annotation.span());
            for (Key cache : texts(method, annotation, "value", "cacheNames")) {
                found.add(new CacheOperation(
                        kind, cache, key(method, annotation), null, manager, options(method, annotation), site, null));
            }
        }
    }

    /** The annotations of JetCache whose entries live in a remote store. */
    public static List<CacheOperation> ofJetCache(Facts facts) {
        CacheOperations operations = new CacheOperations(facts);
        Index index = facts.evaluator().resolver().index();
        List<IndexedFile> annotated = index.mentioning("jetcache").stream()
                .filter(file -> JETCACHE_ANNOTATIONS.keySet().stream().anyMatch(file.words()::has))
                .toList();
        index.units(annotated).forEach(unit -> unit.methods().forEach(operations::addJetCacheAnnotations));
        return operations.found;
    }

    private void addJetCacheAnnotations(MethodDecl method) {
        for (Annotation annotation : method.header().annotations()) {
            CacheOperation.Kind kind = JETCACHE_ANNOTATIONS.get(annotation.name());
            if (kind == null || TransactionBounds.names(annotation, Set.of("LOCAL"))) {
                continue;
            }
            List<Key> names = texts(method, annotation, "name");
            // A cache with no name belongs to its method alone.
            for (Key cache : names.isEmpty() ? outlines.templates(Constant.of(method.toString())) : names) {
                found.add(new CacheOperation(
                        kind,
                        cache,
                        key(method, annotation),
                        jetCacheTtl(method, annotation),
                        "",
                        Set.of(CacheOperation.Option.JETCACHE, CacheOperation.Option.IMMEDIATE),
                        new Site(method, annotation.span()),
                        null));
            }
        }
    }

    /** An entry that is refreshed is as fresh as one that expires. */
    private @Nullable Long jetCacheTtl(MethodDecl method, Annotation cached) {
        Annotation refreshed = method.header().annotation("CacheRefresh");
        Annotation annotation = refreshed == null ? cached : refreshed;
        List<Value> amounts = outlines.values(method, annotation, refreshed == null ? "expire" : "refresh");
        List<Value> units = outlines.values(method, annotation, "timeUnit");
        long unit = units.isEmpty() ? Durations.unitMillis("SECONDS") : Durations.unitMillis(evaluator, units.get(0));
        return amounts.isEmpty() ? null : new Expiry(Expiry.Kind.TTL, evaluator.force(amounts.get(0)), unit).millis();
    }

    private String key(MethodDecl method, Annotation annotation) {
        List<Key> keys = texts(method, annotation, "key");
        return keys.isEmpty() ? "" : keys.get(0).pattern();
    }

    private Set<CacheOperation.Option> options(MethodDecl method, Annotation annotation) {
        Set<CacheOperation.Option> options = EnumSet.noneOf(CacheOperation.Option.class);
        if (isSet(method, annotation, "beforeInvocation")) {
            options.add(CacheOperation.Option.BEFORE_INVOCATION);
        }
        if (isSet(method, annotation, "sync")) {
            options.add(CacheOperation.Option.SYNC);
        }
        if (annotation.strings("unless").stream().anyMatch(SKIPPING_NULL.asMatchPredicate())) {
            options.add(CacheOperation.Option.SKIPS_NULL);
        }
        return options;
    }

    private boolean isSet(MethodDecl method, Annotation annotation, String member) {
        return outlines.values(method, annotation, member).stream()
                .anyMatch(value -> Boolean.TRUE.equals(Constant.truth(evaluator.force(value))));
    }

    /** What the annotation says under any of these names, or else what the class's {@code @CacheConfig} does. */
    private List<Key> texts(MethodDecl method, Annotation annotation, String... members) {
        List<Key> texts = new ArrayList<>();
        for (String member : members) {
            outlines.values(method, annotation, member).forEach(value -> texts.addAll(outlines.templates(value)));
        }
        Annotation defaults = method.owner().header().annotation("CacheConfig");
        return texts.isEmpty() && defaults != null && !annotation.name().equals(defaults.name())
                ? texts(method, defaults, members)
                : texts;
    }

    private void addCall(Point point) {
        Call call = point.call();
        CacheOperation.Kind kind = Objects.requireNonNull(METHODS.get(call.name()));
        boolean onlyReads = kind == CacheOperation.Kind.FILL
                && !(call.arguments().size() == 2 && call.argument(1) instanceof Closure);
        Call lookup = onlyReads ? null : lookup(call.receiver());
        if (lookup == null) {
            return;
        }
        Set<CacheOperation.Option> options =
                IMMEDIATE_METHODS.contains(call.name()) ? Set.of(CacheOperation.Option.IMMEDIATE) : Set.of();
        boolean followsMiss = kind == CacheOperation.Kind.PUT
                && point.workBefore().stream()
                        .map(Point::call)
                        .anyMatch(earlier -> earlier.name().equals("get")
                                && earlier.receiver().equals(call.receiver()));
        for (Key cache : outlines.templates(lookup.argument(0))) {
            found.add(new CacheOperation(
                    followsMiss ? CacheOperation.Kind.FILL : kind, cache, "", null, "", options, call.site(), point));
        }
    }

    /** The {@code getCache(name)} that gave the value, if it is a cache. */
    private @Nullable Call lookup(Value receiver) {
        boolean fromLookup = receiver.is(Symbol.Kind.ELEMENT)
                || (receiver instanceof Symbol symbol
                        && Set.of("getCache", "requireNonNull").contains(symbol.name()));
        Type type = receiver.is(Symbol.Kind.FIELD) ? evaluator.typeOf(receiver) : receiver.type();
        if (!type.simpleName().equals("Cache") && (type.isKnown() || !fromLookup)) {
            return null;
        }
        for (Value source : evaluator.sources(receiver)) {
            if (source instanceof Symbol result
                    && result.is(Symbol.Kind.RESULT)
                    && result.name().equals("getCache")
                    && result.call().arguments().size() == 1
                    && CacheStores.isSprings(evaluator.typeOf(result.call().receiver()))) {
                return result.call();
            }
        }
        return null;
    }
}
