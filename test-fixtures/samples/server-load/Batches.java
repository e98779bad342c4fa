import io.lettuce.core.api.async.RedisAsyncCommands;
import java.util.List;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;

class Batches {
    private StringRedisTemplate redis;

    void oneByOne(Jedis jedis, RedissonClient redisson, List<Long> ids) {
        for (Long id : ids) {
            read("price:" + id); // expect: command-in-loop
            read("stock:" + id);
        }
        for (int i = 0; i < ids.size(); i++) {
            jedis.del("price:" + ids.get(i)); // expect: command-in-loop
        }
        ids.forEach(id -> redisson.getBucket("price:" + id).get()); // expect: command-in-loop
    }

    String read(String key) {
        return redis.opsForValue().get(key);
    }

    void batched(Jedis jedis, RedisAsyncCommands<String, String> async, List<Long> ids) {
        try (Pipeline pipeline = jedis.pipelined()) {
            ids.forEach(id -> pipeline.get("price:" + id));
        }
        ids.forEach(id -> async.get("price:" + id));
        for (int attempt = 0; attempt < 3; attempt++) {
            jedis.get("status");
        }
        for (Long id : ids) {
            if (jedis.sadd("seen:" + id, "a") == 1) { // expect: key-never-removed
                jedis.del("price:" + id);
            }
        }
    }

    void pipelinedConnection(RedisConnection connection, List<byte[]> keys) {
        connection.openPipeline();
        keys.forEach(key -> connection.stringCommands().get(key));
        connection.closePipeline();
    }

    void throughAService(List<String> tokens) {
        tokens.forEach(this::signOut);
    }

    void signOut(String token) {
        redis.opsForSet().remove("signed-in", read(token));
    }

    void algebra(Jedis jedis, RedissonClient redisson, long a, long b) {
        jedis.sinter("friends:" + a, "friends:" + b); // expect: set-algebra
        redis.opsForZSet().unionAndStore("week:" + a, "week:" + b, "week:both"); // expect: set-algebra
        redisson.getSet("friends:" + a).readDiff("friends:" + b); // expect: set-algebra
        jedis.sunion("flags:" + a, "flags:" + b);
        jedis.sismember("friends:" + a, "b");
    }

    void deletes(Jedis jedis, RedissonClient redisson, long a) {
        jedis.del("friends:" + a); // expect: blocking-delete
        redis.delete("friends:" + a); // expect: blocking-delete
        redisson.getSet("friends:" + a).delete(); // expect: blocking-delete
        jedis.unlink("friends:" + a);
        jedis.del("price:" + a);
        jedis.scard("any:" + a);
        jedis.strlen("any:" + (a + 1));
        jedis.del("any:" + (a + 1));
        jedis.del("flags:" + a);
    }
}
