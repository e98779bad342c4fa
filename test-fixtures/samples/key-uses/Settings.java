package uses;

import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;

abstract class Settings {
    private final String prefix;
    private StringRedisTemplate redis;

    Settings(String prefix) {
        this.prefix = prefix;
    }

    void store(String tenant, String json) {
        redis.opsForValue().set(prefix + tenant, json, Duration.ofHours(1));
    }

    static class Mail extends Settings {
        Mail() {
            super("settings:mail:");
        }
    }

    static class Print extends Settings {
        Print() {
            super("settings:print:");
        }
    }

    static class Push extends Settings {
        Push() { // expect: key-collision
            super("settings:mail:");
        }
    }
}
