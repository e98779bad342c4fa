package example.replies;

import java.util.List;
import org.redisson.api.RBatch;
import org.redisson.api.RFuture;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.RedisOperations;
import org.springframework.data.redis.core.SessionCallback;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.AbstractPipeline;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Response;
import redis.clients.jedis.Transaction;
import redis.clients.jedis.UnifiedJedis;

class Queued {
    String inTransaction(Jedis jedis, String key) {
        Transaction together = jedis.multi();
        String value = together.get(key).get(); // expect: pipeline-misuse
        together.exec();
        return value;
    }

    String afterClose(Jedis jedis, String key) {
        Response<String> value;
        try (Pipeline pipeline = jedis.pipelined()) {
            value = pipeline.get(key);
        }
        return value.get();
    }

    Object inBatch(RedissonClient redisson, String key) throws Exception {
        RBatch batch = redisson.createBatch();
        RFuture<Object> value = batch.getBucket(key).getAsync();
        return value.get(); // expect: pipeline-misuse
    }

    Object afterBatch(RedissonClient redisson, String key) throws Exception {
        RBatch batch = redisson.createBatch();
        RFuture<Object> value = batch.getBucket(key).getAsync();
        batch.execute();
        return value.get();
    }

    void direct(Jedis jedis, String key, String other) {
        Pipeline pipeline = jedis.pipelined();
        pipeline.del(key);
        jedis.del(other); // expect: pipeline-misuse
        pipeline.sync();
        jedis.del(other);
    }

    void directOnAnotherConnection(UnifiedJedis pooled, String key, String other) {
        try (AbstractPipeline pipeline = pooled.pipelined()) {
            pipeline.del(key);
            pooled.del(other);
        }
    }

    void collect(StringRedisTemplate redis, byte[] key, List<byte[]> found) {
        redis.executePipelined((RedisCallback<Object>) connection -> {
            found.add(connection.stringCommands().get(key)); // expect: pipeline-misuse
            return null;
        });
    }

    List<Object> collect(StringRedisTemplate redis, byte[] key) {
        return redis.executePipelined((RedisCallback<Object>) connection -> {
            connection.stringCommands().get(key);
            return null;
        });
    }

    void decideInMulti(StringRedisTemplate redis, String key, String other) {
        redis.execute(new SessionCallback<List<Object>>() {
            @Override
            @SuppressWarnings({"unchecked", "rawtypes"})
            public List<Object> execute(RedisOperations operations) {
                operations.multi();
                if (operations.hasKey(key) != null) { // expect: pipeline-misuse
                    operations.delete(other);
                }
                return operations.exec();
            }
        });
    }

    void loseUpdate(Jedis jedis, String key, String value) {
        jedis.watch(key);
        Transaction together = jedis.multi();
        together.setex(key, 60, value);
        together.exec(); // expect: pipeline-misuse
    }

    Object firstReply(Jedis jedis, String key) {
        jedis.watch(key);
        Transaction together = jedis.multi();
        together.del(key);
        return together.exec().get(0); // expect: pipeline-misuse
    }

    void deleteUnlessChanged(Jedis jedis, String key) {
        jedis.watch(key);
        Transaction together = jedis.multi();
        together.del(key);
        together.exec();
    }
}
