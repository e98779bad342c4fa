package uses;

import java.time.Duration;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.StringCodec;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.stereotype.Service;

@Service
class Drift {
    private StringRedisTemplate redis;
    private RedissonClient redisson;

    void grant(long user) {
        redis.opsForValue().set("credit:" + user, "10", Duration.ofHours(1));
    }

    void spend(long user) {
        if (redis.hasKey("credit:" + user)) {
            redis.opsForValue().decrement("credit:" + user); // expect: non-atomic-expire
        }
    }

    void rewrite(String key, String value) {
        long left = redis.getExpire(key);
        redis.opsForValue().set(key, value, left, java.util.concurrent.TimeUnit.SECONDS); // expect: non-atomic-expire
    }

    public void searched(String words) {
        redis.opsForZSet().incrementScore("searches", words, 1); // expect: big-key
    }

    void seen(String userId) {
        redis.opsForSet().add("seen", userId); // expect: big-key
        redis.expire("seen", Duration.ofDays(7));
    }

    void memo(long id, String text) {
        redisson.getBucket("memo:" + id).set(text, Duration.ofHours(1));
    }

    Object memoAsText(long id) {
        return redisson.getBucket("memo:" + id, StringCodec.INSTANCE).get(); // expect: mixed-serializers
    }

    void label(long id, String text) {
        redisson.getBucket("label:" + id, StringCodec.INSTANCE).set(text, Duration.ofHours(1));
    }

    String label(long id) {
        return redis.opsForValue().get("label:" + id);
    }
}
