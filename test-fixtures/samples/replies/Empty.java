package example.replies;

import java.util.ArrayList;
import java.util.List;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;

class Empty {
    void expireDue(Jedis jedis, String index, long now) {
        List<String> due = jedis.zrangeByScore(index, 0, now);
        jedis.zrem(index, due.toArray(new String[0])); // expect: empty-arguments
    }

    void expireDueIfAny(Jedis jedis, String index, long now) {
        List<String> due = jedis.zrangeByScore(index, 0, now);
        if (due.isEmpty()) {
            return;
        }
        jedis.zrem(index, due.toArray(new String[0]));
    }

    List<String> load(Jedis jedis, String index) {
        List<String> keys = new ArrayList<>();
        for (String id : jedis.lrange(index, 0, 9)) {
            keys.add("item:" + id);
        }
        return jedis.mget(keys.toArray(new String[0])); // expect: empty-arguments
    }

    void leave(StringRedisTemplate redis, String room, List<String> names) {
        redis.opsForSet().remove(room, names.stream().filter(name -> !name.isBlank()).toArray()); // expect: empty-arguments
    }

    void dropThroughTemplate(StringRedisTemplate redis, String index) {
        redis.delete(redis.opsForList().range(index, 0, 9));
    }

    void dropGiven(Jedis jedis, List<String> keys) {
        jedis.del(keys.toArray(new String[0]));
    }
}
