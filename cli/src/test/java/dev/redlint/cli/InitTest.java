package dev.redlint.cli;

import static dev.redlint.cli.Shop.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
    }

    @Test
    void hidesNothingAndPrintsTheManualsPlugin() throws IOException {
        List<Mark> before = shop.findings();
        Reply reply = shop.run("init");

        assertThat(reply.status()).isZero();
        assertThat(reply.out()).containsIgnoringWhitespaces(Docs.snippet("docs/maven.md", "<executions>"));
        assertThat(shop.root().resolve("redlint.yml")).content().contains("permanent-keys:");
        assertThat(shop.findings()).isNotEmpty().isEqualTo(before);
    }

    @Test
    void proposesAFixedKeyButNotOneForEachUser() throws IOException {
        shop.caller("Banner", "cache.put(\"today's banner\", id);");
        shop.run("init");
        String proposed = Files.readString(shop.root().resolve("redlint.yml"));
        assertThat(shop.findings()).hasSize(2);

        shop.write("redlint.yml", proposed.replace("# - '", "- '"));

        assertThat(shop.findings()).containsExactly(Shop.missingTtl("Cart", 2));
    }

    @Test
    void leavesAnExistingFileAlone() throws IOException {
        Files.move(shop.root().resolve("pom.xml"), shop.root().resolve("settings.gradle.kts"));
        Path file = shop.write("redlint.yml", "preset: strict");

        assertThat(shop.run("init").out()).contains("stays as it is", "build.gradle.kts", "id(\"dev.redlint\")");
        assertThat(file).hasContent("preset: strict");
    }
}
