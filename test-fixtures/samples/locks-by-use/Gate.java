import org.springframework.data.redis.core.StringRedisTemplate;

/** A class that can do nothing but take and give back a key is a lock helper, and is reported once. */
class Gate {
    StringRedisTemplate redis;

    boolean enter(String key, String owner) {
        return redis.opsForValue().setIfAbsent(key, owner); // expect: lock-without-expiry
    }

    void leave(String key) {
        redis.delete(key); // expect: unsafe-lock-release
    }
}
