package uses;

import java.time.Duration;
import java.util.List;
import org.springframework.cache.annotation.CacheEvict;
import org.springframework.cache.annotation.CachePut;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.serializer.RedisSerializationContext.SerializationPair;
import org.springframework.data.redis.serializer.RedisSerializer;

public class Authors {
    public record Author(long id, String name) {}

    @Cacheable(cacheNames = "author", key = "'id:' + #id")
    public Author find(long id) {
        return new Author(id, "");
    }

    @CacheEvict(cacheNames = "author", key = "#id") // expect: key-mismatch
    public void lacksPrefix(long id) {}

    @CacheEvict(cacheNames = "author", key = "'id:' + #author.name") // expect: key-mismatch
    public void otherProperty(Author author) {}

    @CacheEvict(cacheNames = "author", key = "'id:' + #p0.id")
    public void sameKey(Author author) {}

    public void byHand(org.springframework.cache.CacheManager caches, Object anyKey) {
        caches.getCache("author").evict(anyKey);
    }

    public void byHandWithoutPrefix(org.springframework.cache.CacheManager caches, long id) {
        caches.getCache("author").evict(id); // expect: key-mismatch
    }

    @Cacheable("roster")
    public List<String> roster() {
        return List.of();
    }

    @CacheEvict("roster") // expect: key-mismatch
    public void retire(String name) {}

    @Cacheable("portrait")
    public Author portrait(long id) {
        return new Author(id, "");
    }

    @CacheEvict("portrait") // expect: key-mismatch
    public void wholeObject(Author author) {}

    @CachePut(cacheNames = "portrait", key = "#author.id") // expect: key-collision
    public boolean storesFlag(Author author) {
        return true;
    }

    @Cacheable("ranking")
    public List<String> newest() {
        return List.of();
    }

    @Cacheable("ranking") // expect: key-collision
    public List<String> mostRead() {
        return List.of();
    }

    @Cacheable(cacheNames = "ranking", key = "#root.methodName")
    public List<String> oldest() {
        return List.of();
    }

    @Configuration
    @EnableCaching
    public static class Setup {
        @Bean
        RedisCacheManager cacheManager(RedisConnectionFactory factory) {
            return RedisCacheManager.builder(factory)
                    .cacheDefaults(RedisCacheConfiguration.defaultCacheConfig()
                            .entryTtl(Duration.ofHours(1))
                            .serializeValuesWith(SerializationPair.fromSerializer(RedisSerializer.string())))
                    .build();
        }
    }

    @Cacheable(cacheNames = "hourly", key = "'prizes'")
    public String prizes() {
        return "none";
    }

    @Cacheable(cacheNames = "hourly", key = "'shelf:' + #id")
    public String shelf(long id) {
        return "top";
    }

    /** A cache of several kinds of keys does not say which of them an eviction was meant for. */
    @CacheEvict(cacheNames = "hourly", key = "'reading-list-of:' + #id")
    public void closeReadingList(long id) {}
}
