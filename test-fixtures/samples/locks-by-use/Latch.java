import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The release is reported once, and not in each subclass that sends its command. */
abstract class Latch {
    protected abstract boolean add(String key);

    protected abstract void remove(String key);

    public boolean close(String key) {
        return add(key);
    }

    public void open(String key) {
        remove(key); // expect: unsafe-lock-release
    }

    static class OverSpring extends Latch {
        StringRedisTemplate redis;

        @Override
        protected boolean add(String key) {
            return redis.opsForValue().setIfAbsent(key, "1", Duration.ofSeconds(10));
        }

        @Override
        protected void remove(String key) {
            redis.delete(key);
        }
    }
}
