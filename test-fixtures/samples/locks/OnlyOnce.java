import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.springframework.data.redis.core.StringRedisTemplate;

class OnlyOnce {
    private final Lock local = new ReentrantLock();
    StringRedisTemplate redis;
    Consumer<String> work;

    void coolDown(String phone) {
        String last = redis.opsForValue().get("texted:" + phone);
        if (last != null && System.currentTimeMillis() - Long.parseLong(last) < 60_000) {
            throw new IllegalStateException("too soon");
        }
        work.accept(phone);
        redis.opsForValue().set("texted:" + phone, "" + System.currentTimeMillis(), Duration.ofMinutes(1)); // expect: check-then-act
    }

    void once(String message) {
        if (redis.hasKey("handled:" + message)) {
            return;
        }
        redis.opsForValue().set("handled:" + message, "1", Duration.ofDays(1)); // expect: check-then-act
        work.accept(message);
    }

    void redeem(String link) {
        String user = redis.opsForValue().get("reset:" + link);
        if (user == null) {
            throw new IllegalArgumentException("used");
        }
        redis.delete("reset:" + link); // expect: check-then-act
        work.accept(user);
    }

    void redeemedByTheFirstDelete(String link) {
        String user = redis.opsForValue().get("invite:" + link);
        if (user == null || !redis.delete("invite:" + link)) {
            throw new IllegalArgumentException("used");
        }
        work.accept(user);
    }

    void challenge(String id, String answer) {
        String expected = redis.opsForValue().get("riddle:" + id);
        redis.delete("riddle:" + id);
        if (expected == null || !expected.equals(answer)) {
            throw new IllegalArgumentException("wrong");
        }
        work.accept(expected);
    }

    void underALockOfOneProcess() {
        local.lock();
        try {
            long seen = Long.parseLong(redis.opsForValue().get("visits")); // expect: misread-reply
            redis.opsForValue().set("visits", String.valueOf(seen + 1), Duration.ofDays(1)); // expect: check-then-act
        } finally {
            local.unlock();
        }
    }
}
