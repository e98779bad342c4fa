package example.replies;

import java.util.List;
import java.util.Objects;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ZAddParams;

class Counts {
    private static final Integer ONE = 1;

    private StringRedisTemplate redis;

    boolean leave(String room, String member) {
        return Boolean.TRUE.equals(redis.opsForSet().remove(room, member)); // expect: misread-reply
    }

    boolean dropAll(List<String> keys) {
        return Boolean.TRUE.equals(redis.delete(keys)); // expect: misread-reply
    }

    boolean dropOne(String key) {
        return Boolean.TRUE.equals(redis.delete(key));
    }

    boolean dropped(Jedis jedis, String key) {
        return "OK".equals(jedis.del(key)); // expect: misread-reply
    }

    boolean isOnlyOne(String room) {
        return Objects.equals(redis.opsForSet().size(room), ONE); // expect: misread-reply
    }

    boolean isOnlyOneAsLong(String room) {
        return Long.valueOf(1).equals(redis.opsForSet().size(room)) && redis.opsForSet().size(room).equals(1L);
    }

    boolean leave(RedissonClient redisson, String room, String member) {
        return Boolean.TRUE.equals(redisson.getSet(room).remove(member));
    }

    boolean postpone(Jedis jedis, String queue, String job, double due) {
        return jedis.zadd(queue, due, job, ZAddParams.zAddParams().xx()) == 1; // expect: misread-reply
    }

    boolean postponeCountingChanges(Jedis jedis, String queue, String job, double due) {
        return jedis.zadd(queue, due, job, ZAddParams.zAddParams().xx().ch()) == 1;
    }
}
