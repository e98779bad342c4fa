package dev.redlint.rule.expiry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Scene;
import dev.redlint.config.Config;
import dev.redlint.engine.Engine;
import dev.redlint.finding.Finding;
import dev.redlint.program.model.Models;
import dev.redlint.rule.catalog.Rules;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the samples cannot show: the rule under other settings. */
class NonAtomicExpireTest {
    private static final String SOURCE = """
            class Store {
                void count(redis.clients.jedis.Jedis jedis) {
                    if (jedis.incr("a") == 1) jedis.expire("a", 60);
                }

                void write(redis.clients.jedis.Jedis jedis) {
                    jedis.set("b", "v");
                    jedis.expire("b", 60);
                    jedis.hset("c", "f", "v");
                    jedis.expire("c", 60);
                    var together = jedis.multi();
                    together.set("d", "v");
                    together.expire("d", 60);
                    together.exec();
                    jedis.set("e", "v");
                    jedis.del("e");
                    jedis.hset("e", "f", "v");
                    jedis.expire("e", 60);
                }
            }
            """;

    @TempDir
    Path root;

    @Test
    void onlyTheStrictPresetReportsASetBeforeItsExpire() {
        assertThat(findings("preset: recommended")).extracting(Finding::key).containsExactly("a");
        assertThat(findings("preset: strict")).extracting(Finding::key).containsExactly("a", "b");
    }

    @Test
    void theHelpOffersExpireNxOnlyWhereTheServerHasIt() {
        assertThat(findings("redis-version: \"6.2\"").get(0).help()).doesNotContain("NX");
        assertThat(findings("redis-version: \"7.0\"").get(0).help()).contains("NX");
    }

    private List<Finding> findings(String config) {
        Scene scene = new Scene(root);
        scene.write("Store.java", SOURCE);
        scene.write("redlint.yml", config);
        return new Engine(Models.builtIn())
                        .analyze(
                                scene.project(),
                                Config.read(root, Rules.descriptions()).ruleSettings())
                        .findings()
                        .stream()
                        .filter(finding -> finding.ruleId().equals("non-atomic-expire"))
                        .toList();
    }
}
