package dev.redlint.conformance.keymap;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.conformance.rules.LiveRedis;
import dev.redlint.finding.KeyUsage;
import dev.redlint.summary.effect.Key;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.api.RedissonClient;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import redis.clients.jedis.Jedis;

/** Compares the key map of an application with the keys that it leaves in a real Redis. */
class KeyMapIT extends LiveRedis {
    @TempDir
    Path root;

    @Test
    void anApplicationOnJedis() throws IOException {
        Arcade arcade = new Arcade(jedis());
        for (long id : List.of(1L, 2L)) {
            arcade.join(id, "name" + id);
            arcade.play(id, "game" + id, 7);
        }

        assertKeyMapIsTrue(Arcade.class);
    }

    @Test
    void aSpringApplication() throws IOException {
        try (AnnotationConfigApplicationContext context = new AnnotationConfigApplicationContext()) {
            context.registerBean(RedisConnectionFactory.class, this::springFactory);
            context.registerBean(RedissonClient.class, this::redisson);
            context.register(Bakery.class);
            context.refresh();
            context.getBean(Bakery.Counter.class).sell(1, "first");
            context.getBean(Bakery.Counter.class).sell(2, "second");

            assertKeyMapIsTrue(Bakery.class);
        }
    }

    /** Every key has a row with its type and its kind of lifetime, and every row has a key. */
    private void assertKeyMapIsTrue(Class<?> application) throws IOException {
        Path source = Path.of("src/test/java", application.getName().replace('.', '/') + ".java");
        Files.copy(source, root.resolve(source.getFileName().toString()));
        Redlint redlint = new Redlint(Redlint.config(root));
        List<KeyUsage> rows = redlint.check(redlint.discovery(root).project()).keys();
        Jedis jedis = jedis();

        List<KeyUsage> matched = new ArrayList<>();
        for (String key : jedis.keys("*")) {
            KeyUsage row = rows.stream()
                    .filter(each -> Key.hasWord(each.pattern()) && Key.matches(each.pattern(), key))
                    .max(Comparator.comparingInt(each -> each.pattern().length()))
                    .orElseThrow(() -> new AssertionError(key + " has no row in " + rows));
            assertThat(row.types()).as(key).containsExactly(jedis.type(key).replace("zset", "sorted set"));
            assertThat(row.ttls().contains("none")).as("%s, %s", key, row).isEqualTo(jedis.ttl(key) < 0);
            matched.add(row);
        }
        assertThat(matched).hasSizeGreaterThan(rows.size()).hasSameElementsAs(rows);
    }
}
