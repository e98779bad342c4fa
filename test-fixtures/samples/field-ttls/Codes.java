// HEXPIRE gives a lifetime only to the fields that it names.
package example;

import java.time.Duration;
import java.util.List;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;

public class Codes {
    public void jedis(Jedis jedis, long user, String code, String channel) {
        jedis.hset("sms:" + user, "code", code);
        jedis.hexpire("sms:" + user, 60, "code", "tries");
        jedis.hset("mail:" + user, "code", code); // expect: missing-ttl
        jedis.hexpire("mail:" + user, 60, "tries");
        jedis.hset("any:" + user, "code", code);
        jedis.hexpire("any:" + user, 60, channel);
    }

    public void spring(StringRedisTemplate redis, long user, String code) {
        redis.opsForHash().put("push:" + user, "code", code);
        redis.opsForHash().expire("push:" + user, Duration.ofMinutes(1), List.of("code"));
        redis.opsForHash().put("call:" + user, "code", code); // expect: missing-ttl
        redis.opsForHash().expire("call:" + user, Duration.ofMinutes(1), List.of("tries"));
    }
}
