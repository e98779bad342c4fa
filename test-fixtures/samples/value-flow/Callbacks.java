import java.time.Duration;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.JdbcTemplate;

// A function's effects happen where it is run, and a resource's close() where its try ends.
class Callbacks {
    StringRedisTemplate redis;
    JdbcTemplate jdbc;
    Consumer<Function<StringRedisTemplate, ?>> gateway;

    class Turn implements AutoCloseable {
        final String key;

        Turn(String key) {
            this.key = key;
        }

        @Override
        public void close() {
            redis.delete(key); // expect: unsafe-lock-release
        }
    }

    String label(long id) {
        String label = redis.opsForValue().get("crate:" + id);
        if (label == null) {
            label = jdbc.queryForObject("select label from crate where id = ?", String.class, id);
            redis.opsForValue().set("crate:" + id, label, Duration.ofHours(1));
        }
        return label;
    }

    void inOrder(long id) {
        backwards(() -> redis.delete("crate:" + id), () -> relabel(id));
    }

    void outOfOrder(long id) {
        backwards(() -> relabel(id), () -> redis.delete("crate:" + id)); // expect: cache-before-db
    }

    void keptInVariable(long id) {
        Runnable evict = () -> redis.delete("crate:" + id);
        relabel(id);
        evict.run();
    }

    void unseen(long id) {
        through(client -> client.opsForHash().entries("parts:" + id)); // expect: full-collection-read
    }

    void alone(long id) {
        try (Turn turn = take("turn:" + id)) {
            relabel(id);
        }
    }

    private Turn take(String key) {
        if (!redis.opsForValue().setIfAbsent(key, UUID.randomUUID().toString(), Duration.ofSeconds(30))) {
            throw new IllegalStateException();
        }
        return new Turn(key);
    }

    private void through(Function<StringRedisTemplate, ?> work) {
        gateway.accept(work);
    }

    private void backwards(Runnable second, Runnable first) {
        first.run();
        second.run();
    }

    private void relabel(long id) {
        jdbc.update("update crate set label = 'new' where id = ?", id);
    }
}
