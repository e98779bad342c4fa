package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What no sample can show, as a sample needs its library's jar and at least one finding. */
class LibraryModelsTest {
    @TempDir
    Path root;

    @Test
    void readsSpringDataValkeyAsItsOriginal() throws IOException {
        Files.writeString(root.resolve("Baskets.java"), """
                import io.valkey.springframework.data.valkey.core.*;
                class Baskets {
                    StringValkeyTemplate valkey;
                    void keep(long id, String json) {
                        valkey.opsForValue().set("basket:" + id, json);
                        valkey.opsForValue().set("receipt:" + id, json, java.time.Duration.ofDays(1));
                    }
                    Object all() {
                        return valkey.execute((ValkeyCallback<Object>) link -> link.keys("basket:*".getBytes()));
                    }
                }
                """);

        assertThat(marks()).containsExactly("Baskets.java:5 missing-ttl", "Baskets.java:9 keys-command");
    }

    @Test
    void takesJetCachesDefaultExpiryFromTheProperties() throws IOException {
        Files.writeString(root.resolve("Rates.java"), """
                import com.alicp.jetcache.anno.Cached;
                interface Rates {
                    @Cached(name = "rate:") String rate(long id);
                }
                """);
        assertThat(marks()).containsExactly("Rates.java:3 missing-ttl");

        Files.writeString(root.resolve("application.properties"), "jetcache.remote.default.expireInMillis=60000\n");
        assertThat(marks()).isEmpty();
    }

    private List<String> marks() {
        return Analyses.marks(Analyses.of(root)).stream()
                .map(Object::toString)
                .sorted()
                .toList();
    }
}
