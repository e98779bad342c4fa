import io.lettuce.core.api.sync.RedisCommands;
import java.time.Duration;
import java.util.function.Supplier;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Transaction;

class TwoSteps {
    StringRedisTemplate redis;
    RedissonClient redisson;
    Runnable work;

    void lock() {
        if (redis.hasKey("import:running")) {
            return;
        }
        redis.opsForValue().set("import:running", "1", Duration.ofMinutes(5)); // expect: check-then-act
        try {
            work.run();
        } finally {
            redis.delete("import:running");
        }
    }

    void stock(Jedis jedis, long id) {
        int left = Integer.parseInt(jedis.get("stock:" + id)); // expect: misread-reply
        if (left > 0) {
            jedis.setex("stock:" + id, 600, (left - 1) + ""); // expect: check-then-act
        }
    }

    void field(RedisCommands<String, String> lettuce, String cart, String item) {
        String count = lettuce.hget("cart:" + cart, item);
        lettuce.hset("cart:" + cart, item, Long.toString(Long.parseLong(count) + 1)); // expect: check-then-act, misread-reply
        lettuce.expire("cart:" + cart, 600);
    }

    void underLock(long id) {
        RLock lock = redisson.getLock("lock:seats:" + id);
        lock.lock();
        try {
            takeSeat(id);
        } finally {
            lock.unlock();
        }
    }

    private void takeSeat(long id) {
        long left = Long.parseLong(redis.opsForValue().get("seats:" + id)); // expect: misread-reply
        redis.opsForValue().set("seats:" + id, String.valueOf(left - 1), Duration.ofDays(1));
    }

    void watched(Jedis jedis) {
        jedis.watch("credit");
        int credit = Integer.parseInt(jedis.get("credit"));
        Transaction transaction = jedis.multi();
        transaction.setex("credit", 600, String.valueOf(credit + 1));
        transaction.exec(); // expect: pipeline-misuse
    }

    void fillsAfterMiss(Supplier<String> page) {
        if (redis.opsForValue().get("page:home") == null) {
            redis.opsForValue().set("page:home", page.get(), Duration.ofMinutes(5));
        }
    }

    void appends(String line) {
        String text = redis.opsForValue().get("notes");
        redis.opsForValue().set("notes", text + line, Duration.ofMinutes(5));
    }

    void blocksAccount(String user) {
        if (!redis.hasKey("account:lock:" + user)) {
            redis.opsForValue().set("account:lock:" + user, "1", Duration.ofMinutes(5));
        }
    }
}
