package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.setup.Property;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the code and the properties of one application say about its Redis caches. A setting counts wherever in the
 * application it is made, since builders, customizers and subclasses all get their turn.
 */
final class CacheSettings {
    private static final Set<String> TTL_SETTERS = Set.of("entryTtl", "setDefaultExpiration", "setExpires");
    /** The providers that Spring Boot prefers to Redis. Redisson is one for JCache. */
    private static final List<String> PREFERRED_PROVIDERS =
            List.of("ehcache", "hazelcast", "infinispan", "couchbase", "jcache", "redisson");

    private final Facts facts;
    private final Index index;
    private final Outlines outlines;
    private final SourceModule module;
    private final Predicate<SourceModule> application;

    CacheSettings(Facts facts, SourceModule module, Predicate<SourceModule> application) {
        this.facts = facts;
        this.index = facts.evaluator().resolver().index();
        this.outlines = SharedOutlines.of(facts);
        this.module = module;
        this.application = application;
    }

    /** Whether Spring Boot, left to itself, keeps the caches in Redis. */
    boolean bootChoosesRedis(boolean hasRedisConfiguration) {
        List<Property> types = own(properties().find("spring.cache.type"));
        if (!types.isEmpty()) {
            return types.stream().anyMatch(type -> type.is("redis"));
        }
        boolean usesRedis = !properties().isRemote(module)
                && !own(properties().under("spring.data.redis")).isEmpty();
        return hasRedisConfiguration
                || (usesRedis && PREFERRED_PROVIDERS.stream().noneMatch(this::uses));
    }

    private boolean uses(String provider) {
        return !files(index.mentioning(provider)).isEmpty()
                || !own(properties().under("spring.cache." + provider)).isEmpty()
                || facts.project().resources().stream()
                        .anyMatch(file ->
                                application.test(file.module()) && file.name().contains(provider));
    }

    boolean mayHaveTtlProperty() {
        return properties().isRemote(module)
                || own(properties().find("spring.cache.redis.time-to-live")).stream()
                        .map(Property::duration)
                        .anyMatch(ttl -> ttl == null || ttl.compareTo(Duration.ZERO) > 0);
    }

    /** Whether a customizer swaps the configuration that Spring Boot made from the properties for a new one. */
    boolean replacesDefaults() {
        return calls("RedisCacheManagerBuilderCustomizer", "cacheDefaults")
                .flatMap(point -> point.call().arguments().stream())
                .flatMap(given -> given.provenance().stream())
                .anyMatch(source -> source instanceof Symbol made && made.name().equals("defaultCacheConfig"));
    }

    /** In milliseconds; null where some cache may have a TTL that is not known, or none. */
    @Nullable
    Long longestTtl(boolean readsProperty) {
        Inspector inspector = new Inspector(facts.evaluator());
        List<@Nullable Long> ttls = new ArrayList<>();
        calls("entryTtl", "entryTtl")
                .forEach(point -> point.call().arguments().forEach(ttl -> ttls.add(inspector.millis(ttl))));
        for (Property property :
                readsProperty ? own(properties().find("spring.cache.redis.time-to-live")) : List.<Property>of()) {
            Duration ttl = property.duration();
            ttls.add(ttl == null ? null : ttl.toMillis());
        }
        return ttls.isEmpty()
                        || replacesWriter()
                        || !files(index.extending("RedisCacheManager")).isEmpty()
                        || ttls.stream().anyMatch(ttl -> ttl == null || ttl <= 0)
                ? null
                : Collections.max(ttls);
    }

    /** Whether a manager of Spring Data Redis 1 is told to prefix its keys. */
    boolean usesPrefix() {
        return calls("setUsePrefix", "setUsePrefix")
                .anyMatch(point -> point.call().arguments().stream().noneMatch(this::isFalse));
    }

    boolean mayHaveTtlInCode() {
        return replacesWriter()
                || TTL_SETTERS.stream().flatMap(name -> calls(name, name)).anyMatch(this::setsTtl);
    }

    private boolean setsTtl(Point point) {
        Call call = point.call();
        Evaluator evaluator = facts.evaluator();
        Long amount = call.arguments().size() == 1 && evaluator.force(call.argument(0)) instanceof Period ttl
                ? Constant.number(evaluator.force(ttl.amount()))
                : null;
        return (amount == null || amount > 0) && !(call.name().equals("entryTtl") && isDropped(point));
    }

    /** A configuration never changes: {@code entryTtl} gives a new one. */
    private boolean isDropped(Point point) {
        for (Value value : outlines.result(point.flow().method()).provenance()) {
            if (point.flow().isDropped(value)) {
                for (Value each = value;
                        each.is(Symbol.Kind.RESULT);
                        each = ((Symbol) each).call().receiver()) {
                    if (((Symbol) each).call() == point.call()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    boolean mayScan() {
        return replacesWriter()
                || !files(index.mentioning("BatchStrategy")).isEmpty()
                || calls("BatchStrategies", "scan").findAny().isPresent();
    }

    private boolean replacesWriter() {
        return !files(index.extending("RedisCacheWriter")).isEmpty()
                || !files(index.extending("RedisCache")).isEmpty();
    }

    boolean isTransactionAware() {
        return !files(index.mentioning("TransactionAwareCacheManagerProxy")).isEmpty()
                || !files(index.mentioning("TransactionAwareCacheDecorator")).isEmpty()
                || Stream.of("transactionAware", "setTransactionAware")
                        .flatMap(name -> calls(name, name))
                        .anyMatch(point -> point.call().arguments().stream().noneMatch(this::isFalse));
    }

    private boolean isFalse(Value value) {
        return Boolean.FALSE.equals(Constant.truth(facts.evaluator().force(value)));
    }

    private Stream<Point> calls(String wordOfFile, String name) {
        return outlines.calls(files(index.mentioning(wordOfFile)), name::equals).stream();
    }

    private List<IndexedFile> files(List<IndexedFile> all) {
        return all.stream()
                .filter(file -> application.test(file.source().module()))
                .toList();
    }

    private List<Property> own(List<Property> all) {
        return all.stream()
                .filter(each -> application.test(each.location().file().module()))
                .toList();
    }

    private AppProperties properties() {
        return facts.properties();
    }
}
