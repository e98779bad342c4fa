package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.output.baseline.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineCommandTest {
    private Shop shop;
    private Path file;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        file = shop.root().resolve(BaselineFile.NAME);
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
        assertThat(shop.run("baseline").out()).contains("holds 1 entry: 1 added, 0 removed");
    }

    @Test
    void onlyANewDefectFails() throws IOException {
        assertThat(shop.run("check").status()).isZero();
        assertThat(shop.findings("--no-baseline")).hasSize(1);

        shop.caller("Cart", "\n\n" + put("cart") + "\n" + put("cart"));
        assertThat(shop.findings()).containsExactly(missingTtl("Cart", 5));
    }

    @Test
    void holdsInAnotherCheckoutAfterAMoveAndNewLineEnds(@TempDir Path elsewhere) throws IOException {
        Shop other = Shop.in(elsewhere);
        other.helper(Shop.SET);
        other.write(
                "cart/" + Shop.SOURCES + "Cart.java",
                Files.readString(shop.caller("Cart", put("cart"))).replace(", ", ",\r\n  "));
        other.write(BaselineFile.NAME, Files.readString(file).replace("\n", "\r\n"));

        assertThat(other.run("check").out()).startsWith("No findings (1 in the baseline)");
    }

    @Test
    void pruningDropsWhatWasFixedAndAcceptsNothing() throws IOException {
        shop.caller("Cart", "");
        shop.caller("Order", put("order"));
        assertThat(shop.run("check").out()).contains("stale baseline entry: missing-ttl in Cart.save");

        assertThat(shop.run("baseline", "--prune").out()).contains("holds 0 entries: 0 added, 1 removed");
        assertThat(shop.findings()).containsExactly(missingTtl("Order", 2));
    }

    @Test
    void anIncompleteAnalysisLeavesTheFileAlone() throws IOException {
        String before = Files.readString(file);
        shop.helper("jedis.set(key, \"open");

        assertThat(shop.run("baseline").err()).contains("the baseline is unchanged", "Cache.java:2");
        assertThat(file).hasContent(before);
    }

    @Test
    void aNewerFileIsNeitherUsedNorReplaced() throws IOException {
        Files.writeString(file, "redlint baseline, format 9");

        assertThat(shop.run("check").status()).isEqualTo(2);
        assertThat(shop.run("baseline").err()).contains("upgrade redlint");
        assertThat(file).hasContent("redlint baseline, format 9");
    }
}
