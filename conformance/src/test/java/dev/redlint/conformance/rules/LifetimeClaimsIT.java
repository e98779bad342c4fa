package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.cache.RedisCacheConfiguration;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.cache.RedisCacheWriter;
import redis.clients.jedis.Jedis;

/** For key-never-removed, ttl-unit-mismatch and the grades of missing-ttl. */
class LifetimeClaimsIT extends LiveRedis {
    private static final long NO_EXPIRY = -1;
    private static final long HALF_HOUR_MILLIS = 30 * 60 * 1000;

    @Test
    void addingMakesAKeyWithNoExpiryThatOutlivesItsRecord() {
        Jedis jedis = jedis();
        jedis.set("plan:1", "p");
        jedis.incr("plan:1:runs");
        jedis.sadd("plan:1:tags", "t");
        jedis.zadd("plan:1:scores", 1, "s");
        jedis.rpush("plan:1:stages", "s");

        jedis.del("plan:1");

        assertThat(jedis.keys("*")).hasSize(4).allMatch(key -> jedis.ttl(key) == NO_EXPIRY);
        jedis.srem("plan:1:tags", "t");
        assertThat(jedis.exists("plan:1:tags")).isFalse();
    }

    @Test
    void setErasesAnExpiryAndHsetKeepsIt() {
        Jedis jedis = jedis();
        jedis.setex("text", 60, "old");
        jedis.hset("fields", Map.of("a", "old"));
        jedis.expire("fields", 60);

        jedis.set("text", "new");
        jedis.hset("fields", "a", "new");

        assertThat(jedis.ttl("text")).isEqualTo(NO_EXPIRY);
        assertThat(jedis.ttl("fields")).isPositive();
    }

    @Test
    void millisecondsTakenForSecondsMakeThreeWeeksOfHalfAnHour() {
        Jedis jedis = jedis();
        jedis.setex("wrong", HALF_HOUR_MILLIS, "v");
        jedis.psetex("right", HALF_HOUR_MILLIS, "v");
        RedisCacheManager.builder(RedisCacheWriter.nonLockingRedisCacheWriter(springFactory()))
                .cacheDefaults(
                        RedisCacheConfiguration.defaultCacheConfig().entryTtl(Duration.ofSeconds(HALF_HOUR_MILLIS)))
                .build()
                .getCache("books")
                .putIfAbsent("1", "v");

        assertThat(Duration.ofSeconds(jedis.ttl("wrong")).toDays()).isEqualTo(20);
        assertThat(Duration.ofSeconds(jedis.ttl("books::1")).toDays()).isEqualTo(20);
        assertThat(jedis.ttl("right")).isBetween(1700L, 1800L);
    }
}
