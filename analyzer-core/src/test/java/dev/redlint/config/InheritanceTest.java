package dev.redlint.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Scene;
import dev.redlint.finding.Severity;
import dev.redlint.project.input.BadInputException;
import dev.redlint.rule.RedisVersion;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InheritanceTest {
    @TempDir
    Path root;

    private Scene scene;

    @BeforeEach
    void writeTheCompanysRules() {
        scene = new Scene(root);
        scene.write("rules/company.yml", """
                preset: strict
                require-reasons: true
                locked: [keys-command, Big-Key, max-timeout]
                rules: {big-key: warning}
                permanent-keys: ["dict:*"]
                exclude: [vendor/]
                redis-version: 6.0
                """);
        scene.write("rules/team.yml", "\uFEFFextends: company.yml\r\nsmall-keys: flags\r\n");
    }

    private Config read(String text) {
        scene.write("redlint.yml", text);
        return scene.config();
    }

    @Test
    void addsToListsRaisesLockedRulesAndReplacesTheRest() {
        Config config = read("""
                extends: rules\\team.yml
                permanent-keys: ["menu:*"]
                rules: {big-key: error, missing-ttl: off}
                redis-version: 7.2
                exclude: [legacy/]
                """);

        assertThat(config.get(Setting.PERMANENT_KEYS)).containsExactly("dict:*", "menu:*");
        assertThat(config.get(Setting.SMALL_KEYS)).containsExactly("flags");
        assertThat(config.get(Setting.REDIS_VERSION)).isEqualTo(new RedisVersion(7, 2));
        assertThat(Scene.RULES.stream().map(config::severity))
                .containsExactly(Severity.ERROR, Severity.OFF, Severity.ERROR, Severity.WARNING);
        assertThat(config.excludedFrom("keys-command")).hasToString("[vendor/]");
        assertThat(config.excludedFrom("key-naming")).hasToString("[vendor/, legacy/]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rules: {keys-command: warning} | locks keys-command, so it can be raised but not lowered
            rules: {big-key: off}          | locks big-key
            preset: recommended            | which this preset would lower
            max-timeout: 9s                | locks max-timeout
            require-reasons: false         | demands reasons
            permanent-keys: "*:*"          | each pattern must name its keys
            """)
    void refusesToLowerWhatIsLockedAnyNumberOfFilesUp(String line, String reason) {
        assertThatThrownBy(() -> read("extends: rules/team.yml\n" + line))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("redlint.yml:2: rules/team.yml ", reason);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            extends: redlint.yml                 | in a circle
            extends: rules/none.yml              | there is no file
            extends: rules                       | there is no file
            extends: file:///rules.yml           | and no URL
            extends: test.example:no-rules:1.0   | -Dartifact=test.example:no-rules:1.0:yml
            locked: [keys-comand]                | did you mean "keys-command"
            """)
    void namesWhatIsWrong(String line, String message) {
        assertThatThrownBy(() -> read(line)).hasMessageContainingAll("redlint.yml:1: ", message);
    }

    @Test
    void takesAnArtifactFromTheBuild() {
        scene.write("redlint.yml", "extends: test.example:rules:1.0");
        ConfigFiles files = new ConfigFiles(name -> Optional.of(root.resolve("rules/company.yml")), Map.of());

        assertThat(Config.read(root, Scene.RULES, files).get(Setting.PERMANENT_KEYS))
                .containsExactly("dict:*");
    }
}
