package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.springframework.cache.Cache;
import org.springframework.cache.interceptor.SimpleKeyGenerator;
import org.springframework.data.redis.cache.RedisCacheManager;
import org.springframework.data.redis.cache.RedisCacheWriter;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Transaction;
import redis.clients.jedis.params.SetParams;
import redis.clients.jedis.util.JedisClusterCRC16;

/** For key-mismatch, key-collision, delete-then-refill, non-atomic-expire, big-key, cross-slot and mixed-serializers. */
class KeyClaimsIT extends LiveRedis {
    @Test
    void anotherSpellingRemovesNothingAndRaisesNoError() {
        Jedis jedis = jedis();
        jedis.set("book:1", "v");
        jedis.sadd("shelf", "book/1");

        assertThat(jedis.del("book_1", "Book:1") + jedis.srem("shelf", "1")).isZero();
        assertThat(jedis.del("book:1") + jedis.srem("shelf", "book/1")).isEqualTo(2);
    }

    @Test
    void aSpringCacheNamesItsEntriesByCacheAndKeyAlone() {
        Cache cache = RedisCacheManager.builder(
                        RedisCacheWriter.create(springFactory(), writer -> writer.immediateWrites()))
                .build()
                .getCache("book");
        cache.put(SimpleKeyGenerator.generateKey(), List.of("a"));
        cache.put(SimpleKeyGenerator.generateKey(1L), "title");

        assertThat(jedis().keys("*")).containsExactlyInAnyOrder("book::SimpleKey []", "book::1");
        assertThatThrownBy(() -> cache.get(1L, List.class)).isInstanceOf(IllegalStateException.class);
        assertThat(cache.evictIfPresent("id:1")).isFalse();
        assertThat(cache.get(1L, String.class)).isEqualTo("title");
    }

    @Test
    void aKeyHoldsOneTypeAndSetReplacesAny() {
        Jedis jedis = jedis();
        jedis.rpush("order:1", "item");
        assertThatThrownBy(() -> jedis.get("order:1")).hasMessageContaining("WRONGTYPE");

        jedis.set("order:1", "json");
        assertThatThrownBy(() -> jedis.llen("order:1")).hasMessageContaining("WRONGTYPE");
        assertThatThrownBy(() -> redisson().getLock("order:1").tryLock()).hasStackTraceContaining("WRONGTYPE");
    }

    @Test
    void othersSeeTheGapInAPipelineButNotInAMulti() {
        Jedis writer = jedis();
        Jedis reader = jedis();
        writer.hset("rates", "eur", "1");

        Transaction together = writer.multi();
        together.del("rates");
        // Reading the replies so far shows that the server has had the delete.
        writer.getConnection().getMany(2).forEach(reply -> assertThat(reply).isNotNull());
        assertThat(reader.hget("rates", "eur")).isEqualTo("1");
        writer.disconnect();

        Pipeline pipeline = jedis().pipelined();
        pipeline.del("rates");
        pipeline.sync();
        assertThat(reader.hget("rates", "eur")).isNull();
    }

    @Test
    void aCountOrACopiedTtlBringsBackAKeyThatHasGone() {
        Jedis jedis = jedis();
        jedis.setex("credit", 60, "5");
        long left = jedis.ttl("credit");
        jedis.pexpire("credit", 0);

        assertThat(jedis.set("credit", "4", SetParams.setParams().xx().keepTtl()))
                .isNull();
        jedis.decr("credit");
        assertThat(jedis.ttl("credit")).isEqualTo(-1);

        jedis.del("credit");
        jedis.setex("credit", left, "4");
        assertThat(jedis.exists("credit")).isTrue();
    }

    @Test
    void aRenewedTtlKeepsTheOldestMemberToo() {
        Jedis jedis = jedis();
        jedis.sadd("seen", "first");
        jedis.expire("seen", 10);
        jedis.sadd("seen", "second");
        jedis.expire("seen", 3600);

        assertThat(jedis.ttl("seen")).isGreaterThan(10);
        assertThat(jedis.smembers("seen")).contains("first");
    }

    @Test
    void onlyEqualTagsShareASlot() {
        assertThat(JedisClusterCRC16.getSlot("free:{1}"))
                .isEqualTo(JedisClusterCRC16.getSlot("sold:{1}"))
                .isNotEqualTo(JedisClusterCRC16.getSlot("sold:{2}"));
        assertThat(JedisClusterCRC16.getSlot("{free}:1")).isNotEqualTo(JedisClusterCRC16.getSlot("{sold}:1"));
    }

    @Test
    void redissonsDefaultCodecWritesWhatAStringCodecMisreads() {
        RedissonClient redisson = redisson();
        redisson.getBucket("memo").set("text");
        redisson.getBucket("label", StringCodec.INSTANCE).set("text");

        assertThat(redisson.getBucket("memo", StringCodec.INSTANCE).get()).isNotEqualTo("text");
        assertThat(redisson.getBucket("memo").get()).isEqualTo("text");
        assertThat(spring().opsForValue().get("label")).isEqualTo("text");
    }
}
