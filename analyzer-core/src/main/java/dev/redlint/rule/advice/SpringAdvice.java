package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.fact.spring.CacheManager;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.setup.Property;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.util.Optional;

/** How to set up Spring's caches, templates and transactions. */
public final class SpringAdvice {
    private static final String CUSTOMIZER_SINCE = "2.2";

    private SpringAdvice() {}

    /** Registering throws where no transaction is open, and a transactional method can be reached without one. */
    public static String afterCommit(SourceFile file) {
        return "evict after the commit: if TransactionSynchronizationManager.isSynchronizationActive(), in"
                + " registerSynchronization(new " + synchronization(file)
                + "() { public void afterCommit() { ... } }); else right after the write";
    }

    /** The type to extend. Before Spring 5, the interface has no default methods. */
    public static String synchronization(SourceFile file) {
        boolean old = file.module()
                .classPath()
                .version("org.springframework:spring-tx")
                .filter(spring -> !spring.isAtLeast("5.0"))
                .isPresent();
        return old ? "TransactionSynchronizationAdapter" : "TransactionSynchronization";
    }

    public static String awaitCommit(CacheManager manager) {
        if (!manager.isAutomatic()) {
            return "call setTransactionAware(true) on it";
        }
        Optional<ArtifactVersion> boot = boot(manager.location().file().module());
        return boot.filter(known -> !known.isAtLeast(CUSTOMIZER_SINCE)).isPresent()
                ? "define a RedisCacheManager bean, and call setTransactionAware(true) on it"
                : "call transactionAware() in a RedisCacheManagerBuilderCustomizer bean"
                        + (boot.isEmpty() ? " (from Spring Boot " + CUSTOMIZER_SINCE + " on)" : "");
    }

    public static String clearWithoutKeys(Facts facts, CacheManager manager) {
        SourceFile file = manager.location().file();
        boolean cluster = facts.properties().find(file.module(), "spring.data.redis.cluster.nodes").stream()
                .anyMatch(nodes -> !nodes.is(""));
        if (cluster
                && facts.properties().find(file.module(), "spring.data.redis.client-type").stream()
                        .anyMatch(driver -> driver.is("jedis"))) {
            return "evict by key, since the Jedis driver cannot scan a cluster for the cache";
        }
        ClientCall spring = ClientCall.spring(file);
        String where = manager.isAutomatic()
                ? "in a RedisCacheManagerBuilderCustomizer bean, call cacheWriter with "
                : "build the cache manager on ";
        return spring.way(Goal.SCANNING_CACHE_WRITER)
                .map(writer -> where + writer + (cluster ? ", which on a cluster needs the Lettuce driver" : "")
                        + ", or evict by key")
                .orElse("evict by key" + spring.upgrade(Goal.SCANNING_CACHE_WRITER));
    }

    /** {@code RedisSerializer.json()} would not do for values: it loads whatever class the data names. */
    public static String serializer(SourceFile file, boolean forKeys) {
        return ClientCall.spring(file)
                .way(forKeys ? Goal.STRING_SERIALIZER : Goal.JSON_SERIALIZER)
                .orElseThrow()
                .toString();
    }

    /** The property of the command timeout, with a word on the one that this Spring Boot ignores. */
    public static String setTimeout(SourceModule module) {
        return boot(module)
                .map(boot -> boot.isAtLeast("3.0")
                        ? "set spring.data.redis.timeout (Spring Boot 3 and later ignore spring.redis.*)"
                        : "set spring.redis.timeout")
                .orElse("set timeout beside this property");
    }

    private static Optional<ArtifactVersion> boot(SourceModule module) {
        return module.classPath().version(Property.SPRING_BOOT);
    }
}
