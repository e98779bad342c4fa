import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;

class PassedOnUnits {
    StringRedisTemplate redis;
    RedissonClient redisson;
    Jedis jedis;

    void remember(String id) {
        dropsUnit("visit:" + id, 2, TimeUnit.HOURS);
    }

    void dropsUnit(String key, long timeout, TimeUnit unit) {
        redis.expire(key, Duration.ofSeconds(timeout)); // expect: ttl-unit-mismatch
    }

    void passesUnit(String key, long timeout, TimeUnit unit) {
        redis.expire(key, Duration.of(timeout, unit.toChronoUnit()));
    }

    void converts(String key, long timeout, TimeUnit unit) {
        jedis.expire(key, unit.toSeconds(timeout));
    }

    void choosesByUnit(String key, long timeout, TimeUnit unit) {
        if (unit == TimeUnit.MILLISECONDS) {
            jedis.pexpire(key, timeout);
        }
        switch (unit) {
            case SECONDS -> jedis.expire(key, timeout);
            default -> throw new IllegalArgumentException();
        }
    }

    void copiesWhatIsLeft(String id) {
        jedis.pexpire("copy:" + id, jedis.ttl("visit:" + id)); // expect: ttl-unit-mismatch
        jedis.pexpire("copy:" + id, jedis.pttl("visit:" + id));
        jedis.expire("copy:" + id, jedis.pttl("visit:" + id) / 1000);
        jedis.expire("copy:" + id, redisson.getBucket("visit:" + id).remainTimeToLive()); // expect: ttl-unit-mismatch
        jedis.expire("copy:" + id, redis.getExpire("visit:" + id));
        jedis.expire("copy:" + id, redis.getExpire("visit:" + id, TimeUnit.MINUTES)); // expect: ttl-unit-mismatch
    }
}
