package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.springframework.cache.CacheManager;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.cache.annotation.EnableCaching;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.cache.RedisCacheWriter;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.core.Cursor;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.ScanOptions;
import org.springframework.data.redis.serializer.RedisSerializer;

/** For what spring-cache-key, connection-leak, key-mismatch and ttl-unit-mismatch say of Spring's caches and templates. */
class TemplateClaimsIT extends LiveRedis {
    @EnableCaching
    static class Mottos {
        @Cacheable(cacheNames = "early", condition = "#result != null")
        public String testedTooEarly(long id) {
            return "motto";
        }

        @Cacheable(cacheNames = "late", unless = "#result == null")
        public String testedAfterwards(long id) {
            return "motto";
        }
    }

    @Test
    void aConditionOnTheResultCachesNothing() {
        AnnotationConfigApplicationContext context = closing(new AnnotationConfigApplicationContext());
        RedisCacheWriter writer = RedisCacheWriter.create(springFactory(), each -> each.immediateWrites());
        context.registerBean(
                CacheManager.class, () -> RedisCacheManager.builder(writer).build());
        context.register(Mottos.class);
        context.refresh();

        context.getBean(Mottos.class).testedTooEarly(1);
        context.getBean(Mottos.class).testedAfterwards(1);

        assertThat(jedis().keys("*")).containsExactly("late::1");
    }

    @Test
    void aStickyConnectionStaysOpenUntilItsCursorIsClosed() {
        jedis().mset("a", "1", "b", "2");
        AtomicReference<RedisConnection> sticky = new AtomicReference<>();
        Cursor<byte[]> cursor = spring().executeWithStickyConnection(connection -> {
            sticky.set(connection);
            return connection.keyCommands().scan(ScanOptions.NONE);
        });

        assertThat(cursor.next()).isNotEmpty();
        assertThat(sticky.get().isClosed()).isFalse();
        cursor.close();
        assertThat(sticky.get().isClosed()).isTrue();
    }

    @Test
    void anObjectIsNotTheMemberThatWasAddedEncoded() {
        RedisTemplate<String, Object> redis = new RedisTemplate<>();
        redis.setConnectionFactory(springFactory());
        redis.afterPropertiesSet();
        Object member = Duration.ofDays(1);
        Object encoded = RedisSerializer.java().serialize(member);
        redis.opsForSet().add("terms", encoded);

        assertThat(redis.opsForSet().remove("terms", member)).isZero();
        assertThat(redis.opsForSet().remove("terms", encoded)).isOne();
    }

    @Test
    void springGivesTheTimeLeftInSecondsAndRedissonInMilliseconds() {
        jedis().setex("visit", 600, "v");

        assertThat(spring().getExpire("visit")).isBetween(100L, 600L);
        assertThat(redisson().getBucket("visit").remainTimeToLive()).isBetween(100_000L, 600_000L);
    }
}
