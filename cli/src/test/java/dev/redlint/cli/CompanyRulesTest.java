package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CompanyRulesTest {
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.caller("Cart", put("cart"));
        shop.write("company.yml", Docs.snippet("docs/configuration.md", "locked:"));
        shop.write("redlint.yml", "extends: company.yml");
    }

    private void helperWith(String line) throws IOException {
        shop.write(
                Shop.SOURCES + "Cache.java",
                "package shop; public class Cache { redis.clients.jedis.Jedis jedis;\n" + line
                        + "\npublic void put(String key, String value) { " + Shop.SET + "; }\n}\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// redlint:ignore missing-ttl",
                "// redlint:ignore missing-ttl, keys-command -- ",
                "// redlint:ignore missing-ttl TODO: give the reason",
                "/* redlint:ignore missing-ttl */ final",
                "@SuppressWarnings(\"redlint:missing-ttl\")"
            })
    void aSuppressionWithNoReasonSilencesNothingAndFailsTheRun(String line) throws IOException {
        helperWith(line);
        Reply reply = shop.run("check", "--format", "json");

        assertThat(reply.marks()).containsExactly(missingTtl("Cart", 2));
        assertThat(reply.err()).contains("Cache.java:2", "gives no reason");
        assertThat(reply.status()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "// redlint:ignore missing-ttl the nightly job deletes it",
                "/* redlint:ignore missing-ttl: 每晚删除 */",
                "@SuppressWarnings(\"redlint:missing-ttl\") // The nightly job deletes it."
            })
    void oneWithAReasonCounts(String line) throws IOException {
        helperWith(line);

        assertThat(shop.run("check").status()).isZero();
    }

    @Test
    void aRepositoryAddsItsKeysButCannotExcludeFilesFromALockedRule() throws IOException {
        helperWith("");
        shop.caller("Menu", put("menu"));
        shop.write("redlint.yml", "extends: company.yml\nexclude: [src/]\npermanent-keys: ['menu:*']");

        assertThat(shop.findings()).containsExactly(missingTtl("Cart", 2));
    }
}
