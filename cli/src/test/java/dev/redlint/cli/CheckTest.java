package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.fixtures.Samples#all")
    void reportsTheMarksOfEverySample(Sample sample) {
        Reply reply = Reply.of(sample.directory(), "check", "--format", "json");

        assertThat(reply.status()).as(reply.err()).isLessThan(2);
        assertThat(reply.marks())
                .filteredOn(mark -> sample.covers(mark.rule()))
                .containsExactlyInAnyOrderElementsOf(sample.marks());
        assertThat(Reply.of(sample.directory(), "check", "--format", "json", "--parse-all")
                        .marks())
                .isEqualTo(reply.marks());
    }

    @Test
    void theStatusFollowsTheFailingSeverity() throws IOException {
        assertThat(shop.run("check").status()).isOne();
        assertThat(shop.run("check", "--fail-on", "never").status()).isZero();

        shop.write("redlint.yml", "rules: {missing-ttl: warning}");
        assertThat(shop.run("check").status()).isZero();
        assertThat(shop.run("check", "--fail-on=warning").status()).isOne();
    }

    @Test
    void selectRunsOnlyTheNamedRulesAndJudgesNoOthersEntries() throws IOException {
        shop.run("baseline");
        shop.caller("Order", "cache.jedis.keys(\"*\"); cache.jedis.setex(\"Bad Key\" + id, 60, id);");

        assertThat(shop.findings("--select", "keys-command"))
                .extracting(Mark::rule)
                .containsExactly("keys-command");
        assertThat(shop.findings("--select", "Key-Naming, missing-ttl", "--select", "big-key"))
                .extracting(Mark::rule)
                .containsExactly("key-naming");
        assertThat(shop.run("check", "--select", "big-key").out()).contains("No findings.");
        assertThat(shop.run("check", "--select", "mising-ttl").err()).contains("did you mean \"missing-ttl\"");
    }

    @Test
    void statisticsStandInForTheFindings() {
        Reply reply = shop.run("check", "--statistics");

        assertThat(reply.out()).startsWith("errors  warnings  rule\n     1         0  missing-ttl\n\n1 error.");
        assertThat(reply.status()).isOne();
        assertThat(shop.run("check", "--statistics", "--format", "json")).satisfies(json -> {
            assertThat(json.marks()).hasSize(1);
            assertThat(json.err()).startsWith("errors  warnings  rule");
        });
    }

    @Test
    void verboseListsEveryPlaceThatWasNotChecked() throws IOException {
        for (String name : List.of("A", "B", "C", "D", "E")) {
            shop.write(Shop.SOURCES + name + ".kt", "import redis.clients.jedis.Jedis");
        }

        assertThat(shop.run("check").out()).doesNotContain("E.kt");
        assertThat(shop.run("check", "--verbose").out()).contains("not checked: " + Shop.SOURCES + "E.kt:1: ");
    }

    @Test
    void aPathChoosesWhatIsShownButHelpersAreStillFollowed() throws IOException {
        shop.caller("Order", put("order"));

        assertThat(shop.findings(Shop.SOURCES + "Order.java")).containsExactly(missingTtl("Order", 2));
    }

    @Test
    void testsAreCheckedWhenAskedFor() throws IOException {
        Path test = shop.root().resolve("src/test/java/shop/Order.java");
        Files.createDirectories(test.getParent());
        Files.move(shop.caller("Order", put("order")), test);

        assertThat(shop.findings()).hasSize(1);
        assertThat(shop.findings("--include-tests")).hasSize(2);
        assertThat(shop.findings("src/test")).extracting(Mark::file).containsExactly("src/test/java/shop/Order.java");
    }

    @ParameterizedTest
    @ValueSource(strings = {"permanent-keys: 'cart:*'", "exclude: Cart.java", "rules: {missing-ttl: off}"})
    void theConfigSettlesAFinding(String config) throws IOException {
        shop.write("redlint.yml", config);

        assertThat(shop.findings()).isEmpty();
    }

    @Test
    void theManualsConfigIsValid() throws IOException {
        shop.write("redlint.yml", Docs.snippet("docs/configuration.md", "preset:"));

        assertThat(shop.run("rules").out()).containsPattern("full-collection-read +warning");
    }

    @Test
    void bothFormsOfSuppressionWorkOnAnyStep() throws IOException {
        shop.caller("Cart", "// redlint:ignore missing-ttl kept on purpose\n" + put("cart") + "\n" + put("saved"));
        assertThat(shop.findings()).containsExactly(missingTtl("Cart", 4));

        Path helper = shop.helper(Shop.SET);
        Files.writeString(
                helper,
                Files.readString(helper)
                        .replace("public void", "@SuppressWarnings(\"redlint:missing-ttl\") public void"));
        assertThat(shop.run("check").out()).contains("No findings (2 suppressed)");
    }

    @Test
    void namesASuppressionThatSilencesNothing() throws IOException {
        shop.write(Shop.SOURCES + "Plain.java", "class Plain {\nint i; // redlint:ignore keys-command old\n}");

        assertThat(shop.run("check").out()).contains("Plain.java:2: this suppression of keys-command silences nothing");
    }

    @Test
    void followsCallsIntoALibrary(@TempDir Path library) throws IOException {
        Files.move(shop.helper(Shop.SET), library.resolve("Cache.java"));

        assertThat(shop.findings()).isEmpty();
        assertThat(shop.findings("--library", library.toString())).containsExactly(missingTtl("Cart", 2));
    }

    @Test
    void takesAWrappersModelFromTheConfig() throws IOException {
        Files.delete(shop.helper(Shop.SET));
        Path cart = shop.caller("Cart", put("cart"));
        Files.writeString(
                cart,
                Files.readString(cart)
                        .replace("package shop;", "package shop; import com.acme.cache.*;")
                        .replace("Cache cache", "CacheClient cache"));
        String config = Docs.snippet("docs/libraries.md", "models: |");
        shop.write("redlint.yml", config);
        assertThat(shop.findings()).containsExactly(missingTtl("Cart", 2));

        shop.write("redlint.yml", config.replace("value)", "valeu)"));
        assertThat(shop.run("check").err()).startsWith("error: redlint.yml:6: ").contains("valeu");
    }

    @Test
    void aFileThatCannotBeParsedFailsTheRunButLosesNoFinding() throws IOException {
        shop.write(
                Shop.SOURCES + "Broken.java", "import redis.clients.jedis.Jedis;\nclass Broken { Jedis j; void f( { }");
        Reply reply = shop.run("check", "--format", "json", "--fail-on", "never");

        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err()).contains("Broken.java:2: ");
        assertThat(reply.marks()).containsExactly(missingTtl("Cart", 2));
    }

    @Test
    void writesSeveralFormatsInOneRun() {
        Reply reply = shop.run("check", "--format", "sarif=out/a.sarif", "--format", "html", "--output", "out/a.html");

        assertThat(reply.out()).startsWith("error[missing-ttl]").contains("Next: ");
        assertThat(shop.root().resolve("out/a.sarif")).content(UTF_8).contains("\"ruleId\": \"missing-ttl\"");
        assertThat(shop.root().resolve("out/a.html")).content(UTF_8).contains("data-rule=\"missing-ttl\"");
    }

    @Test
    void usesColourOnlyWhenAsked() {
        assertThat(shop.run("check").out()).doesNotContain("\u001B");
        assertThat(shop.run("check", "--color", "always").out()).startsWith("\u001B[1;31merror[missing-ttl]");
    }

    @Test
    void listsTheKeys() throws IOException {
        shop.helper(Shop.SETEX);

        assertThat(shop.run("keys").out())
                .startsWith("cart:<id>  string, TTL 1 min\n")
                .contains("Cart.save");
        assertThat(shop.run("keys", "--format", "json").out()).contains("\"pattern\": \"cart:*\"");
    }
}
