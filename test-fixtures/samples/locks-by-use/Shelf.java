import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** The only delete of a general helper is no release, even while all its callers use it as one. */
class Shelf {
    StringRedisTemplate redis;

    void put(String key, String value) {
        redis.opsForValue().set(key, value, Duration.ofHours(1));
    }

    boolean claim(String key) {
        return redis.opsForValue().setIfAbsent(key, "1", Duration.ofSeconds(10));
    }

    void drop(String key) {
        redis.delete(key);
    }

    static class Sorter {
        Shelf shelf;

        void sort(long aisle, Runnable work) {
            if (shelf.claim("aisle:" + aisle)) {
                try {
                    work.run();
                } finally {
                    shelf.drop("aisle:" + aisle); // expect: unsafe-lock-release
                }
            }
        }
    }
}
