package dev.redlint.output.filter;

import static dev.redlint.Scene.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Scene;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.baseline.Entry;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FiltersTest {
    private Scene scene;
    private SourceFile cart;
    private SourceFile helper;
    private Finding finding;

    @BeforeEach
    void start(@TempDir Path root) {
        scene = new Scene(root);
        cart = scene.write("app/Cart.java", "\ncache.put(k);\nother();\n");
        helper = scene.write("kit/Cache.java", "\n\nredis.set(k);\n");
        finding = scene.find(
                "missing-ttl",
                at(cart, "cache.put(k)"),
                "cart:<id>",
                new Step(at(helper, "redis.set(k)"), "Cache.put", "sends SET"));
    }

    @Test
    void theConfiguredSeverityDecidesWhatFails() {
        assertThat(scene.result().fails(FailOn.ERROR)).isTrue();
        assertThat(scene.result().fails(FailOn.NEVER)).isFalse();

        scene.write("redlint.yml", "rules: {missing-ttl: warning}");

        assertThat(scene.result().fails(FailOn.ERROR)).isFalse();
        assertThat(scene.result().fails(FailOn.WARNING)).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                                            | ERROR WARNING WARNING
            preset: strict                                | ERROR ERROR WARNING
            rules: {missing-ttl: error}                   | ERROR ERROR WARNING
            rules: {missing-ttl: warning, big-key: error} | WARNING WARNING ERROR
            {preset: strict, rules: {missing-ttl: warning}} | WARNING WARNING WARNING
            """)
    void aFindingKeepsItsGradeUnlessTheConfigOverridesIt(String config, String severities) {
        scene.find("missing-ttl", Severity.WARNING, Harm.LOW, at(cart, "other()"), "fixed");
        scene.find("big-key", Severity.WARNING, Harm.HIGH, at(cart, "other()"), "fixed");
        scene.write("redlint.yml", config);

        assertThat(scene.result().findings())
                .extracting(each -> each.severity().name())
                .containsExactly(severities.split(" "));
    }

    @Test
    void aFindingWhoseGradeRoseIsNew() {
        Result error = scene.result();
        scene.findings.set(0, finding.withSeverity(Severity.WARNING));
        Result warning = scene.result();

        assertThat(error.since(warning).findings()).containsExactly(finding);
        assertThat(warning.since(error).findings()).isEmpty();
        assertThat(warning.since(warning).hidden().unchanged()).hasSize(1);
        assertThat(error.since(error).hidden().unchanged()).hasSize(1);
    }

    @Test
    void nothingIsUnusedBelowSettingsThatAreNotRead() {
        scene.suppressions.add(new Suppression(cart, "keys-command", 1, 2, 2));
        scene.touch("app/pom.xml");
        assertThat(scene.result().leftovers().unusedSuppressions()).hasSize(1);

        scene.touch("app/redlint.yml");
        assertThat(scene.result().leftovers().unusedSuppressions()).isEmpty();
    }

    @Test
    void anExcludedHelperDoesNotHideItsCallers() {
        scene.problems.add(new Problem(helper, 1, "cannot parse"));
        scene.write("redlint.yml", "exclude: kit");
        assertThat(scene.result().findings()).containsExactly(finding);
        assertThat(scene.result().problems()).isEmpty();

        scene.write("redlint.yml", "exclude: app");
        assertThat(scene.result().findings()).isEmpty();
        assertThat(scene.result().problems()).hasSize(1);
    }

    @Test
    void aSuppressionOnAnyStepSilencesTheFinding() {
        scene.suppressions.add(new Suppression(helper, "missing-ttl", 2, 3, 3));

        assertThat(scene.result().findings()).isEmpty();
        assertThat(scene.result().hidden().suppressed()).isOne();
        assertThat(scene.result().leftovers().unusedSuppressions()).isEmpty();
    }

    @Test
    void aSuppressionOfAnotherLineOrRuleIsUnused() {
        scene.suppressions.add(new Suppression(cart, "missing-ttl", 3, 3, 3));
        scene.suppressions.add(new Suppression(cart, "keys-command", 1, 2, 2));
        List<Suppression> unused = List.copyOf(scene.suppressions);
        scene.suppressions.add(new Suppression(cart, "key-naming", 1, 2, 2));

        assertThat(scene.result().findings()).containsExactly(finding);
        assertThat(scene.result().leftovers().unusedSuppressions()).isEqualTo(unused);
    }

    @Test
    void aSuppressionOfNoKnownRuleIsAProblem() {
        scene.suppressions.add(new Suppression(cart, "missing-tll", 1, 2, 2));

        assertThat(scene.result().problems())
                .singleElement()
                .extracting(Problem::message)
                .asString()
                .endsWith("did you mean \"missing-ttl\"?");
    }

    @Test
    void anEntryIsStaleOnlyIfItsFileWasAnalyzedOrIsGone() {
        scene.touch("src/test/java/CartTest.java");
        Entry fixed = new Entry("kit/Cache.java", "keys-command", "Cache.all", "00000000", "*");
        Entry gone = new Entry("Gone.java", "keys-command", "Gone.all", "00000000", "*");
        Entry notAnalyzed = new Entry("src/test/java/CartTest.java", "keys-command", "CartTest.all", "00000000", "*");
        Entry ruleOff = new Entry("kit/Cache.java", "key-naming", "Cache.all", "00000000", "*");
        Baseline old = new Baseline(List.of(fixed, gone, notAnalyzed, ruleOff));
        Result result = scene.result(old);

        assertThat(result.leftovers().staleEntries()).containsExactly(fixed, gone);
        assertThat(new Filters(scene.project(), scene.config())
                        .renew(old, result, List.of())
                        .entries())
                .containsExactly(notAnalyzed, ruleOff);

        scene.problems.add(new Problem(helper, 1, "cannot parse"));
        assertThat(scene.result(old).leftovers().staleEntries()).isEmpty();
    }

    @Test
    void saysWhenAConfigBelowTheRootIsNotRead() {
        scene.touch("redlint.yml", "backend/redlint.yml", "backend/cart/pom.xml", "backend/cart/src/main/java/A.java");

        assertThat(scene.result().gaps())
                .singleElement()
                .extracting(Gap::text)
                .asString()
                .startsWith("backend/redlint.yml is not read");
    }

    @Test
    void noExcludeHidesAFaultOfTheWholeRun() {
        scene.problems.add(new Problem(helper, 0, "a rule failed"));
        scene.write("redlint.yml", "exclude: kit");

        assertThat(scene.result().problems()).hasSize(1);
    }

    @Test
    void aPartOfAResultKeepsEveryProblem() {
        scene.problems.add(new Problem(cart, 1, "cannot parse"));
        Result part = scene.result().within(helper::equals);

        assertThat(part.findings()).isEmpty();
        assertThat(part.problems()).hasSize(1);
    }
}
