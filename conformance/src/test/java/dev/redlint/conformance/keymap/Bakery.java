package dev.redlint.conformance.keymap;

import java.time.Duration;
import java.util.Map;
import java.util.function.Supplier;
import org.redisson.api.RedissonClient;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.cache.RedisCacheWriter;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Component;

/** A small Spring application, with a template behind a helper, cache annotations and Redisson. */
@Configuration
@EnableCaching
@Import({Bakery.Shelf.class, Bakery.Recipes.class, Bakery.Counter.class})
class Bakery {
    @Bean
    StringRedisTemplate template(RedisConnectionFactory factory) {
        return new StringRedisTemplate(factory);
    }

    @Bean
    CacheManager caches(RedisConnectionFactory factory) {
        return RedisCacheManager.builder(RedisCacheWriter.create(factory, writer -> writer.immediateWrites()))
                .cacheDefaults(RedisCacheConfiguration.defaultCacheConfig().entryTtl(Duration.ofMinutes(10)))
                .build();
    }

    @Component
    static class Shelf {
        @Autowired
        StringRedisTemplate redis;

        @Value("${bakery.prefix:bakery}")
        String prefix;

        void put(String key, String value, Duration ttl) {
            redis.opsForValue().set(prefix + ":" + key, value, ttl);
        }

        String through(String key, Supplier<String> load) {
            String value = redis.opsForValue().get(prefix + ":" + key);
            if (value == null) {
                value = load.get();
                put(key, value, Duration.ofHours(1));
            }
            return value;
        }
    }

    @Component
    static class Recipes {
        @Cacheable("recipes")
        public String recipe(long id) {
            return "recipe " + id;
        }

        @Cacheable(cacheNames = "prices", key = "'loaf:' + #p0")
        public String price(long id) {
            return "price " + id;
        }
    }

    @Component
    static class Counter {
        @Autowired
        Shelf shelf;

        @Autowired
        Recipes recipes;

        @Autowired
        StringRedisTemplate redis;

        @Autowired
        RedissonClient redisson;

        void sell(long id, String customer) {
            shelf.put("receipt:%d:%s".formatted(id, customer), recipes.price(id), Duration.ofMinutes(5));
            shelf.through("label:".concat(Long.toString(id)), () -> recipes.recipe(id));
            redis.boundHashOps("basket:" + customer).put("loaf", "1");
            redis.opsForValue().multiSet(Map.of("last:customer", customer, "last:loaf", "rye"));
            redisson.getAtomicLong("sold:" + id).incrementAndGet();
            redisson.getSet("regulars").add(customer);
        }
    }
}
