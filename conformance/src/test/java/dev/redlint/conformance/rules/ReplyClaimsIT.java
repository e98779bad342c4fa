package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.conformance.RedisServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.RedisOperations;
import org.springframework.data.redis.core.SessionCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.AbstractPlatformTransactionManager;
import org.springframework.transaction.support.DefaultTransactionStatus;
import org.springframework.transaction.support.TransactionTemplate;
import reactor.core.publisher.Mono;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;
import redis.clients.jedis.JedisPoolConfig;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.Transaction;
import redis.clients.jedis.params.ZAddParams;

/** For misread-reply, pipeline-misuse, empty-arguments, nested-borrow and reactive-misuse. */
class ReplyClaimsIT extends LiveRedis {
    private static final String[] NONE = {};

    @Test
    void countsAreLongsExceptInRedissonsCollections() {
        StringRedisTemplate redis = spring();
        redis.opsForHash().put("hash", "field", "v");
        redis.opsForValue().multiSet(Map.of("a", "v", "b", "v"));

        assertThat((Object) redis.opsForHash().delete("hash", "field")).isEqualTo(1L);
        assertThat((Object) redis.delete(List.of("a"))).isEqualTo(1L);
        assertThat((Object) redis.delete("b")).isEqualTo(true);
        assertThat((Object) jedis().sadd("set", "member")).isEqualTo(1L);
        assertThat((Object) redisson().getSet("other").add("member")).isEqualTo(true);
    }

    @Test
    void anUpdateOfAScoreCountsOnlyWithCh() {
        Jedis jedis = jedis();
        jedis.zadd("due", 1, "job");

        assertThat(jedis.zadd("due", 2, "job", ZAddParams.zAddParams().xx())).isZero();
        assertThat(jedis.zadd("due", 3, "job", ZAddParams.zAddParams().xx().ch()))
                .isOne();
    }

    @Test
    void aReadLeavesTheKeyAndGivesNullOnceItHasExpired() throws InterruptedException {
        StringRedisTemplate redis = spring();
        redis.opsForValue().set("pin", "1");
        redis.opsForValue().get("pin");
        assertThat(redis.opsForValue().get("pin")).isEqualTo("1");

        redis.expire("pin", Duration.ofMillis(1));
        Thread.sleep(10);
        assertThat(redis.opsForValue().get("pin")).isNull();
    }

    @Test
    void jedisRefusesEarlyRepliesAndDirectCommandsUntilThePipelineIsSent() {
        Jedis jedis = jedis();
        Pipeline pipeline = jedis.pipelined();
        Response<Long> count = pipeline.incr("n");
        assertThatThrownBy(count::get).isInstanceOf(IllegalStateException.class);
        assertThatThrownBy(() -> jedis.get("n")).isInstanceOf(IllegalStateException.class);

        pipeline.sync();
        assertThat(count.get()).isOne();
        assertThat(jedis.get("n")).isEqualTo("1");
    }

    @Test
    void aRedissonBatchHasNoReplyUntilItIsExecuted() throws Exception {
        RBatch batch = redisson().createBatch();
        RFuture<Long> count = batch.getAtomicLong("n").incrementAndGetAsync();
        assertThatThrownBy(() -> count.get(100, TimeUnit.MILLISECONDS))
                .isInstanceOfAny(TimeoutException.class, RuntimeException.class);

        batch.execute();
        assertThat(count.get()).isOne();
    }

    @Test
    void springReturnsNullInAPipelineAndInAMulti() {
        StringRedisTemplate redis = spring();
        redis.opsForValue().set("k", "v");
        List<Object> inside = new ArrayList<>();

        List<Object> pipelined = redis.executePipelined((RedisCallback<Object>) connection -> {
            inside.add(connection.stringCommands().get(new byte[] {'k'}));
            return null;
        });
        List<Object> executed = redis.execute(new SessionCallback<List<Object>>() {
            @Override
            public <K, V> List<Object> execute(RedisOperations<K, V> operations) {
                operations.multi();
                inside.add(operations.opsForValue().get("k"));
                return operations.exec();
            }
        });

        assertThat(inside).containsExactly(null, null);
        assertThat(pipelined).containsExactly("v").isEqualTo(executed);
    }

    @Test
    void aTemplateWithTransactionSupportQueuesWritesButNotReads() {
        StringRedisTemplate redis = spring();
        redis.setEnableTransactionSupport(true);
        redis.opsForValue().set("n", "1");

        new TransactionTemplate(new NoDatabase()).executeWithoutResult(status -> {
            assertThat(redis.opsForValue().increment("n")).isNull();
            assertThat(redis.opsForValue().get("n")).isEqualTo("1");
        });
        assertThat(redis.opsForValue().increment("n")).isEqualTo(3);
    }

    private static final class NoDatabase extends AbstractPlatformTransactionManager {
        @Override
        protected Object doGetTransaction() {
            return new Object();
        }

        @Override
        protected void doBegin(Object transaction, TransactionDefinition definition) {}

        @Override
        protected void doCommit(DefaultTransactionStatus status) {}

        @Override
        protected void doRollback(DefaultTransactionStatus status) {}
    }

    @Test
    void execGivesNothingAndWritesNothingAfterAWatchedKeyHasChanged() {
        Jedis jedis = jedis();
        jedis.watch("k");
        jedis().set("k", "theirs");
        Transaction lost = jedis.multi();
        lost.set("k", "mine");
        assertThat(lost.exec()).isNullOrEmpty();
        assertThat(jedis.get("k")).isEqualTo("theirs");

        jedis.watch("k");
        Transaction retried = jedis.multi();
        retried.set("k", "mine");
        assertThat(retried.exec()).containsExactly("OK");
    }

    @Test
    void commandsThatNeedItemsFailWithNone() {
        Jedis jedis = jedis();
        var lettuce = lettuce().sync();
        StringRedisTemplate spring = spring();
        var connection = closing(springFactory().getConnection());
        List<Runnable> calls = List.of(
                () -> jedis.del(NONE),
                () -> jedis.mget(NONE),
                () -> jedis.sadd("k", NONE),
                () -> jedis.hset("k", Map.of()),
                () -> lettuce.unlink(NONE),
                () -> lettuce.zrem("k", NONE),
                () -> spring.opsForSet().add("k", NONE),
                () -> spring.opsForHash().delete("k"),
                () -> spring.opsForList().rightPushAll("k", List.of()),
                () -> connection.keyCommands().del());

        assertThat(calls).allSatisfy(call -> assertThatThrownBy(call::run).isInstanceOf(RuntimeException.class));
    }

    @Test
    void someMethodsSkipAnEmptyCollection() {
        StringRedisTemplate spring = spring();
        spring.opsForValue().multiSet(Map.of());
        spring.opsForHash().putAll("k", Map.of());
        assertThat(spring.delete(List.of())).isZero();
        assertThat(spring.unlink(List.of())).isZero();
        assertThat(spring.opsForValue().multiGet(List.of())).isEmpty();
        assertThat(spring.opsForHash().multiGet("k", List.of())).isEmpty();

        RedissonClient redisson = redisson();
        assertThat(redisson.getSet("k").addAll(List.of())).isFalse();
    }

    @Test
    @SuppressWarnings("deprecation") // Most code that borrows connections still does so from this pool.
    void aSecondBorrowWaitsWhileThePoolIsTakenUp() {
        JedisPoolConfig config = new JedisPoolConfig();
        assertThat(config.getMaxTotal()).isEqualTo(8);
        assertThat(config.getMaxWaitDuration()).isNegative();
        config.setMaxTotal(1);
        config.setMaxWait(Duration.ofMillis(100));
        JedisPool pool = closing(new JedisPool(config, RedisServer.HOST, port()));

        try (Jedis held = pool.getResource()) {
            assertThat(held.ping()).isEqualTo("PONG");
            assertThatThrownBy(pool::getResource).hasMessageContaining("Could not get a resource");
        }
        try (Jedis next = pool.getResource()) {
            assertThat(next.ping()).isEqualTo("PONG");
        }
    }

    @Test
    void aPublisherSendsNothingUntilItIsSubscribedToAndMayNotBeAwaitedInAnOperator() {
        ReactiveStringRedisTemplate redis = new ReactiveStringRedisTemplate(springFactory());
        Mono<Long> tick = Mono.delay(Duration.ofMillis(1));

        tick.doOnNext(unused -> redis.opsForValue().set("k", "v")).block();
        assertThat(redis.hasKey("k").block()).isFalse();
        assertThatThrownBy(() -> tick.map(unused -> redis.hasKey("k").block()).block())
                .hasMessageContaining("blocking");

        tick.flatMap(unused -> redis.opsForValue().set("k", "v")).block();
        assertThat(redis.hasKey("k").block()).isTrue();
    }
}
