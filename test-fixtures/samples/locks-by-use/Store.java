import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** A general helper decides nothing, but for the pair that chooses its own value. */
class Store {
    StringRedisTemplate redis;

    void put(String key, String value, Duration lifetime) {
        redis.opsForValue().set(key, value, lifetime);
    }

    boolean putNew(String key, String value, Duration lifetime) {
        return redis.opsForValue().setIfAbsent(key, value, lifetime);
    }

    void drop(String key) {
        redis.delete(key);
    }

    boolean occupy(String key) {
        return redis.opsForValue().setIfAbsent(key, "1", Duration.ofSeconds(10));
    }

    void vacate(String key) {
        redis.delete(key); // expect: unsafe-lock-release
    }
}
