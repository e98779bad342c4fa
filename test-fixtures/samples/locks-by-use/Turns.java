import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** Nothing here is called a lock, and nothing calls it. */
class Turns {
    StringRedisTemplate redis;

    boolean begin(String job, String owner) {
        return redis.opsForValue().setIfAbsent("turn:" + job, owner, Duration.ofSeconds(30));
    }

    void end(String job) {
        redis.delete("turn:" + job); // expect: unsafe-lock-release
    }
}
