package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Mark;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DatabaseSummariesTest {
    private static final int CLASSES = 200;

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"save", "getName", "validate"})
    void aWriteIsFoundAtTheFarSideOfARingWhateverItsMethodsAreCalled(String name) throws IOException {
        Analyses.write(root, "A.java", """
                class A { redis.clients.jedis.JedisPooled redis; S0 first;
                    void f(long id) { redis.del("book:" + id); first.%s(id); } }
                """.formatted(name));
        for (int i = 0; i < CLASSES; i++) {
            boolean writes = i == CLASSES / 2;
            Analyses.write(
                    root,
                    "S" + i + ".java",
                    "class S%d { S%d next; %s void %s(long id) { next.%4$s(id); next.%4$s(id); %s } }"
                            .formatted(
                                    i,
                                    (i + 1) % CLASSES,
                                    writes ? "org.springframework.jdbc.core.JdbcTemplate jdbc;" : "",
                                    name,
                                    writes ? "jdbc.update(\"delete from book where id = ?\", id);" : ""));
        }

        assertThat(Analyses.marks(Analyses.of(root))).containsExactly(new Mark("A.java", 2, "cache-before-db"));
    }
}
