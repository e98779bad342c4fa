package dev.redlint.conformance.caches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.autoconfigure.ImportAutoConfiguration;
import org.springframework.boot.cache.autoconfigure.CacheAutoConfiguration;
import org.springframework.boot.cache.autoconfigure.RedisCacheManagerBuilderCustomizer;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.cache.concurrent.ConcurrentMapCacheManager;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Lazy;
import org.springframework.core.env.MapPropertySource;
import org.springframework.data.redis.cache.RedisCache;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.annotation.EnableTransactionManagement;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.AbstractPlatformTransactionManager;
import org.springframework.transaction.support.DefaultTransactionStatus;

/** What the rules about cache annotations say of Spring. Proxies and keys work alike whatever store is behind them. */
class SpringCacheClaimsTest {
    @Test
    void aVariableThatIsNoParameterGivesAllCallsOneKeyOrThrows() {
        try (var context = start(Caching.class)) {
            Titles titles = context.getBean(Titles.class);
            assertThat(List.of(titles.misnamed(1), titles.misnamed(2))).containsExactly("old 1", "old 1");
            assertThatIllegalArgumentException().isThrownBy(() -> titles.onlyMisnamed(1));
            assertThatIllegalArgumentException().isThrownBy(() -> titles.keyedByResult(1));
            assertThat(List.of(titles.title(1), titles.title(2))).containsExactly("old 1", "old 2");
        }
    }

    @Test
    void aKeyThatLeavesOutAParameterGivesTheFirstResultToAll() {
        try (var context = start(Caching.class)) {
            Titles titles = context.getBean(Titles.class);
            assertThat(titles.page(1, 2)).isEqualTo(titles.page(1, 3));
            assertThat(titles.pageByAll(1, 2)).isNotEqualTo(titles.pageByAll(1, 3));
        }
    }

    @Test
    void aCallOnThisNeitherReadsNorEvicts() {
        try (var context = start(Caching.class)) {
            Titles titles = context.getBean(Titles.class);
            titles.title(1);
            titles.renameOnThis("new");
            assertThat(titles.title(1)).isEqualTo("old 1");
            assertThat(titles.titleOnThis(1)).isEqualTo("new 1");
            assertThat(titles.titleThroughProxy(1)).isEqualTo("old 1");
            titles.rename("newer");
            assertThat(titles.title(1)).isEqualTo("newer 1");
        }
    }

    @Test
    void aPrivateMethodIsNeverCached() {
        try (var context = start(Caching.class)) {
            Titles titles = context.getBean(Titles.class);
            titles.viaPrivate(1);
            titles.renameOnThis("new");
            assertThat(titles.viaPrivate(1)).isEqualTo("new 1");
        }
    }

    @Test
    void theAdviceOfTheLowerOrderOrTheFirstEnabledIsTheOuter() {
        assertThat(isCachedAtCommit(CachingFirst.class)).isTrue();
        assertThat(isCachedAtCommit(TransactionsFirst.class)).isFalse();
        assertThat(isCachedAtCommit(TransactionsOrderedFirst.class)).isFalse();
    }

    @Test
    void aCustomizerThatSetsNewDefaultsDropsTheConfiguredTtl() {
        assertThat(ttlUnder(Boot.class)).isEqualTo(Duration.ofMinutes(10));
        assertThat(ttlUnder(Boot.class, Customizer.class)).isZero();
    }

    private static AnnotationConfigApplicationContext start(Class<?> setup) {
        return new AnnotationConfigApplicationContext(
                setup, ConcurrentMapCacheManager.class, Titles.class, Commits.class);
    }

    private static boolean isCachedAtCommit(Class<?> setup) {
        try (var context = start(setup)) {
            context.getBean(Titles.class).title(1);
            context.getBean(Titles.class).rename("new");
            return context.getBean(Commits.class).cached.get(0);
        }
    }

    private static Duration ttlUnder(Class<?>... setup) {
        try (var context = new AnnotationConfigApplicationContext()) {
            Map<String, Object> properties =
                    Map.of("spring.cache.type", "redis", "spring.cache.redis.time-to-live", "10m");
            context.getEnvironment().getPropertySources().addFirst(new MapPropertySource("test", properties));
            context.register(setup);
            context.refresh();
            RedisCache cache = (RedisCache) context.getBean(CacheManager.class).getCache("titles");
            return cache.getCacheConfiguration().getTtlFunction().getTimeToLive("key", "value");
        }
    }

    @EnableCaching
    static class Caching {}

    @EnableCaching
    @EnableTransactionManagement
    static class CachingFirst {}

    @EnableTransactionManagement
    @EnableCaching
    static class TransactionsFirst {}

    @EnableCaching
    @EnableTransactionManagement(order = 0)
    static class TransactionsOrderedFirst {}

    @EnableCaching
    @ImportAutoConfiguration(CacheAutoConfiguration.class)
    static class Boot {
        /** The test sends nothing, so it connects nowhere. */
        @Bean
        RedisConnectionFactory connections() {
            return (RedisConnectionFactory) Proxy.newProxyInstance(
                    getClass().getClassLoader(),
                    new Class<?>[] {RedisConnectionFactory.class},
                    (proxy, method, arguments) ->
                            method.getDeclaringClass() == Object.class ? method.invoke(this, arguments) : null);
        }
    }

    static class Customizer {
        @Bean
        RedisCacheManagerBuilderCustomizer defaults() {
            return builder -> builder.cacheDefaults(RedisCacheConfiguration.defaultCacheConfig());
        }
    }

    static class Titles {
        private String title = "old";

        @Lazy
        @Autowired
        private Titles self;

        @Cacheable(cacheNames = "titles", key = "'book:' + #p0")
        public String title(long id) {
            return title + " " + id;
        }

        @Cacheable(cacheNames = "misnamed", key = "'book:' + #code")
        public String misnamed(long id) {
            return title + " " + id;
        }

        @Cacheable(cacheNames = "misnamed", key = "#code")
        public String onlyMisnamed(long id) {
            return title + " " + id;
        }

        @Cacheable(cacheNames = "misnamed", key = "#result")
        public String keyedByResult(long id) {
            return title + " " + id;
        }

        @Cacheable(cacheNames = "pages", key = "#p0")
        public String page(long shelf, int page) {
            return shelf + "/" + page;
        }

        @Cacheable("pages")
        public String pageByAll(long shelf, int page) {
            return shelf + "/" + page;
        }

        @Transactional
        @CacheEvict(cacheNames = "titles", allEntries = true)
        public void rename(String newTitle) {
            title = newTitle;
        }

        public void renameOnThis(String newTitle) {
            rename(newTitle);
        }

        public String titleOnThis(long id) {
            return title(id);
        }

        public String titleThroughProxy(long id) {
            return self.title(id);
        }

        public String viaPrivate(long id) {
            return hidden(id);
        }

        @Cacheable("hidden")
        private String hidden(long id) {
            return title + " " + id;
        }
    }

    /** Notes at each commit whether the first title is still cached. */
    @SuppressWarnings("serial")
    static class Commits extends AbstractPlatformTransactionManager {
        final List<Boolean> cached = new ArrayList<>();
        private final CacheManager caches;

        Commits(CacheManager caches) {
            this.caches = caches;
        }

        @Override
        protected Object doGetTransaction() {
            return this;
        }

        @Override
        protected void doBegin(Object transaction, TransactionDefinition definition) {}

        @Override
        protected void doCommit(DefaultTransactionStatus status) {
            cached.add(caches.getCache("titles").get("book:1") != null);
        }

        @Override
        protected void doRollback(DefaultTransactionStatus status) {}
    }
}
