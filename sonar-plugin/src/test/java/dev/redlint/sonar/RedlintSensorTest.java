package dev.redlint.sonar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.redlint.Redlint;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.Samples;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.sonar.api.batch.fs.InputFile;
import org.sonar.api.batch.rule.Severity;

class RedlintSensorTest {
    private static final List<String> RULES = List.of("keys-command", "missing-ttl", "not-analyzed");
    private static final Mark CART = new Mark("Carts.java", 3, "missing-ttl");

    @TempDir
    Path base;

    private Path helper;
    private Path caller;

    @BeforeEach
    void writeProject() throws IOException {
        helper = write("Cache.java", """
                class Cache {
                    redis.clients.jedis.Jedis jedis;
                    void put(String key, String value) { jedis.set(key, value); }
                }
                """);
        caller = write("Carts.java", """
                class Carts {
                    void save(Cache cache, String id) {
                        cache.put("cart:" + id, "");
                    }
                }
                """);
    }

    @ParameterizedTest
    @CsvSource({"CRITICAL, error, ", "CRITICAL, warning, MAJOR", "BLOCKER, warning, "})
    void anIssueHasItsFindingsGradeUnlessTheProfileChangedTheRule(String inProfile, String grade, Severity overridden)
            throws IOException {
        write("redlint.yml", "rules: {missing-ttl: " + grade + "}");
        Scan scan = new Scan(base, List.of()).activate("missing-ttl", inProfile);

        assertThat(scan.index(helper).index(caller).run().issues())
                .singleElement()
                .satisfies(issue -> {
                    assertThat(issue.overriddenSeverity()).isEqualTo(overridden);
                    assertThat(issue.overridenImpacts()).hasSize(overridden == null ? 0 : 1);
                });
    }

    @Test
    void whatWasNotCheckedIsAWarningOfTheScan() throws IOException {
        write("Orders.kt", "class Orders(val cache: Cache)");
        Scan scan = new Scan(base, List.of("missing-ttl")).index(helper).run();

        assertThat(scan.warnings).singleElement().asString().contains("Kotlin", "Orders.kt:1");
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.fixtures.Samples#all")
    void reportsTheMarks(Sample original, @TempDir Path parent) throws IOException {
        Sample sample = original.copyInto(parent);
        Scan scan = new Scan(
                sample.directory(),
                Redlint.config(sample.directory()).ruleSettings().activeRules());
        for (Path file : sample.files()) {
            scan.index(file);
        }

        assertThat(scan.run().marks())
                .filteredOn(mark -> sample.covers(mark.rule()))
                .containsExactlyInAnyOrderElementsOf(sample.marks());
    }

    @Test
    void aPullRequestSeesHelpersInUnchangedFiles() throws IOException {
        Scan scan = scan().index(helper, UTF_8, file -> file.setStatus(InputFile.Status.SAME))
                .index(caller, UTF_8, file -> file.setStatus(InputFile.Status.CHANGED));
        scan.context.setCanSkipUnchangedFiles(true);

        assertThat(scan.run().marks()).containsExactly(CART);
    }

    @Test
    void followsCallsIntoAnExcludedHelper() throws IOException {
        assertThat(scan().index(caller).run().marks()).containsExactly(CART);
    }

    @Test
    void reportsNothingInExcludedOrTestFiles() throws IOException {
        assertThat(scan().index(helper).run().marks()).isEmpty();
        assertThat(scan().index(helper)
                        .index(caller, UTF_8, file -> file.setType(InputFile.Type.TEST))
                        .run()
                        .marks())
                .isEmpty();
    }

    @Test
    void theProfileDecidesWhichRulesRun() throws IOException {
        write("redlint.yml", "rules:\n  missing-ttl: off\n");

        assertThat(scan().index(caller).run().marks()).containsExactly(CART);
        assertThat(new Scan(base, List.of("keys-command")).index(caller).run().marks())
                .isEmpty();
    }

    @Test
    void theBaselineHolds() throws IOException {
        Redlint redlint = new Redlint(Redlint.config(base));
        assertThat(redlint.writeBaseline(redlint.discovery(base).project()).added())
                .isOne();

        assertThat(scan().index(caller).run().marks()).isEmpty();
    }

    @Test
    void aScanOfOneModuleSeesTheOthers(@TempDir Path parent) throws IOException {
        Path module = Samples.named("shop").copyInto(parent).directory().resolve("storefront");
        String cart = "src/main/java/shop/storefront/CartController.java";

        assertThat(new Scan(module, RULES).index(module.resolve(cart)).run().marks())
                .extracting(Mark::file, Mark::rule)
                .containsExactly(tuple(cart, "missing-ttl"));
    }

    @Test
    void aBuildBelowTheScannedFolderKeepsItsSettings() throws IOException {
        write("backend/redlint.yml", "permanent-keys: [\"cart:*\"]\n");
        write("backend/Cache.java", Files.readString(helper));
        Path nested = write("backend/Carts.java", Files.readString(caller));

        assertThat(scan().index(nested).index(caller).run().marks()).containsExactly(CART);
    }

    @Test
    void decodesInTheScannersCharset() throws IOException {
        Charset gbk = Charset.forName("GBK");
        Files.writeString(caller, Files.readString(caller).replace("cart:", "购物车:"), gbk);

        Scan scan = scan().set("sonar.sourceEncoding", "GBK").index(caller, gbk, file -> file);

        assertThat(scan.run().issues().get(0).primaryLocation().message()).contains("购物车:<id>");
    }

    @Test
    void aFileThatCannotBeParsedIsAnIssueAndTheRestIsAnalyzed() throws IOException {
        Path broken = write("Broken.java", "class Broken { redis.clients.jedis.Jedis jedis; void (");

        Scan scan = scan().index(caller).index(broken).run();

        assertThat(scan.marks()).containsExactlyInAnyOrder(CART, new Mark("Broken.java", 1, "not-analyzed"));
        assertThat(scan.warnings).singleElement().asString().contains("could not analyze");
    }

    @Test
    void aFaultOfOursDoesNotEndTheScan() throws IOException {
        Scan scan = scan().set("sonar.sourceEncoding", "UTF-8");
        scan.index(caller, UTF_8, file -> file.setLines(0).setOriginalLineStartOffsets(new int[0]));

        assertThat(scan.run().marks()).extracting(Mark::rule).containsExactly("not-analyzed");
        assertThat(scan.warnings).singleElement().asString().startsWith("redlint could not finish: java.lang.");
    }

    private Scan scan() {
        return new Scan(base, RULES);
    }

    private Path write(String name, String text) throws IOException {
        Path file = base.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
