import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** A constant that stays for a day remembers something, whatever the methods are called. */
class Greetings {
    StringRedisTemplate redis;

    boolean tryLock(String user) {
        return redis.opsForValue().setIfAbsent("greeted:" + user, "1", Duration.ofDays(1));
    }

    void unlock(String user) {
        redis.delete("greeted:" + user);
    }
}
