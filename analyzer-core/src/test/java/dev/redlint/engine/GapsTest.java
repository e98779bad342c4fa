package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.finding.Gap;
import dev.redlint.output.report.Format;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** "No findings" means that the code was read. */
class GapsTest {
    private Path root;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        root = folder;
        write("pom.xml", "<project/>");
        write("src/main/java/Store.java", "interface Store { void put(String key); }");
        write("src/main/java/Cache.java", """
                class Cache implements Store {
                    redis.clients.jedis.Jedis jedis;
                    public void put(String key) { jedis.setex(key, 60, ""); }
                }
                """);
    }

    private void write(String name, String text) throws IOException {
        Analyses.write(root, name, text);
    }

    private List<String> gaps() {
        return Analyses.of(root).gaps().stream()
                .map(gap -> Wording.gap(gap, SourceFile::name))
                .toList();
    }

    @Test
    void countsTheFilesOfOtherLanguagesThatNameAClientOrAHelper() throws IOException {
        write("src/main/kotlin/A.kt", "\nclass A(val store: Store)");
        write("src/main/kotlin/B.kt", "import io.lettuce.core.RedisClient");
        write("src/main/scala/C.scala", "\uFEFFclass C(cache: Cache)\r\n");
        write("src/main/groovy/Quiet.groovy", "// no Cache here\nclass Quiet {}");
        write("src/test/kotlin/ATest.kt", "class ATest(val store: Store)");

        assertThat(gaps())
                .satisfiesExactly(
                        kotlin -> assertThat(kotlin).startsWith("Kotlin").contains("A.kt:2", "B.kt:1"),
                        scala -> assertThat(scala).startsWith("Scala").contains("C.scala:1"));
        assertThat(Wording.unchecked(Analyses.of(root))).isEqualTo(" Not checked: 3 files in other languages.");

        write("redlint.yml", "exclude: [A.kt, '*.scala']");
        assertThat(Wording.unchecked(Analyses.of(root))).isEqualTo(" Not checked: 1 file in another language.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            static com.acme.cache.RedisTools.put | LIBRARY  | through com.acme.cache.RedisTools may
            static com.acme.cache.RedisTools.*   | LIBRARY  | through com.acme.cache.RedisTools may
            com.acme.redis.*                     | LIBRARY  | through com.acme.redis.* may
            com.acme.redis.Counters              | LIBRARY  | through com.acme.redis.Counters may
            com.baomidou.lock.LockTemplate       | LIBRARY  | Lock4j may reach Redis
            com.jfinal.plugin.redis.Redis        | LIBRARY  | JFinal's Redis plugin may reach Redis
            org.sql2o.Sql2o                      | DATABASE | Sql2o has no model
            """)
    void namesALibraryWithNoModel(String imported, Gap.Kind kind, String text) throws IOException {
        write("src/main/java/A.java", "\nimport " + imported + ";\nclass A {}");

        assertThat(Analyses.of(root).gaps()).extracting(Gap::kind).containsExactly(kind);
        assertThat(gaps().get(0)).contains(text).endsWith("(src/main/java/A.java:2)");
    }

    @Test
    void passesOverWhatIsModelledInSightOrInert() throws IOException {
        write("src/main/java/acme/redis/RedisTools.java", "package acme.redis; public class RedisTools {}");
        write("src/main/java/A.java", """
                import acme.redis.*;
                import static acme.redis.RedisTools.*;
                import com.acme.RedisProperties;
                import com.acme.Medisave;
                import com.baomidou.lock.LockTemplate;
                import org.springframework.boot.autoconfigure.data.redis.RedisAutoConfiguration;
                class A {}
                """);
        write("redlint.yml", """
                models: |
                  library Lock4j
                  package com.baomidou.lock
                  type LockTemplate
                    lock(key) = LOCK +EXPIRES
                """);

        assertThat(gaps()).isEmpty();
    }

    @Test
    void namesAScriptThatDoesNotParse() throws IOException {
        String script = "class A { void a(redis.clients.jedis.Jedis jedis) { jedis.eval(\"%s\"); } }";
        write("src/main/java/A.java", script.formatted("return redis.call('KEYS', '*'"));
        assertThat(Analyses.of(root).gaps()).extracting(Gap::kind).containsExactly(Gap.Kind.SCRIPT);

        write("src/main/java/A.java", script.formatted("return 1"));
        assertThat(gaps()).isEmpty();
    }

    @Test
    void namesAPatternThatSilencesARule() throws IOException {
        write("redlint.yml", "permanent-keys: ['dict:*', '*']");
        assertThat(gaps()).singleElement().asString().contains("\"*\" under permanent-keys", "missing-ttl");

        write("redlint.yml", "permanent-keys: ['*']\nrules: {missing-ttl: off, spring-cache-no-ttl: off}");
        assertThat(gaps()).isEmpty();
    }

    @Test
    void eachOfTwoNestedProjectsNamesTheSettingsOfTheOther() throws IOException {
        write("redlint.yml", "");
        write("m/redlint.yml", "");
        write("m/pom.xml", "<project/>");
        write("m/src/main/java/M.java", "class M {}");

        assertThat(gaps()).singleElement().asString().startsWith("m/redlint.yml is not read");
        root = root.resolve("m");
        assertThat(gaps()).singleElement().asString().startsWith("../redlint.yml is not read");

        write("redlint.yml", "extends: ../redlint.yml");
        assertThat(gaps()).isEmpty();
    }

    @ParameterizedTest
    @EnumSource
    void everyFormatNamesEachGap(Format format) throws IOException {
        write("src/main/kotlin/A.kt", "class A(val store: Store)");
        write("redlint.yml", "small-keys: ['*']");

        assertThat(format.report().render(Analyses.of(root)))
                .contains("Kotlin that names", "A.kt", "under small-keys matches every key");
    }
}
