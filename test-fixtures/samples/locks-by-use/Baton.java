import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

/** A helper's own conditions say nothing of how the work went, so they make no marker of a lock. */
class Baton {
    StringRedisTemplate redis;
    boolean enabled;

    boolean grab(long race) {
        return redis.opsForValue().setIfAbsent("baton:" + race, "1", Duration.ofSeconds(10));
    }

    void pass(long race) {
        if (enabled) {
            redis.delete("baton:" + race); // expect: unsafe-lock-release
        }
    }

    static class Runner {
        Baton baton;

        void run(long race, Runnable lap) {
            if (baton.grab(race)) {
                try {
                    lap.run();
                } finally {
                    baton.pass(race);
                }
            }
        }
    }
}
