package dev.redlint.config;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Scene;
import dev.redlint.finding.Severity;
import dev.redlint.project.input.BadInputException;
import dev.redlint.rule.RedisVersion;
import dev.redlint.rule.RuleSettings;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    @TempDir
    Path root;

    private Config read(String text) {
        Scene scene = new Scene(root);
        scene.write("redlint.yml", text);
        return scene.config();
    }

    @Test
    void readsEverySetting() {
        Config config = read("""
                preset: strict
                rules:
                  missing-ttl: warning
                  big-key: off
                exclude: legacy/
                permanent-keys: ["dict:*", "sys:config"]
                small-keys:
                  - "flags:*"
                redis-version: 7.10
                encoding: gbk
                include-tests: true
                models: |
                  library Kit
                hot-keys: "home:*"
                banned-commands: [sort, Config Set]
                wrapper-classes: [com.acme.cache.*]
                key-pattern: "shop:v[0-9]+:.+"
                max-timeout: 300ms
                """);

        assertThat(Scene.RULES.stream().map(config::severity))
                .containsExactly(Severity.ERROR, Severity.WARNING, Severity.OFF, Severity.WARNING);
        assertThat(config.ruleSettings())
                .isEqualTo(new RuleSettings(
                        Set.of("keys-command", "missing-ttl", "key-naming"),
                        List.of("dict:*", "sys:config"),
                        List.of("flags:*"),
                        new RedisVersion(7, 10),
                        true,
                        List.of("home:*"),
                        List.of("SORT", "CONFIG SET"),
                        List.of("com.acme.cache.*"),
                        Optional.of("shop:v[0-9]+:.+"),
                        Duration.ofMillis(300)));
        assertThat(config.get(Setting.EXCLUDE)).hasToString("[legacy/]");
        assertThat(config.get(Setting.ENCODING)).contains(Charset.forName("GBK"));
        assertThat(config.get(Setting.INCLUDE_TESTS)).isTrue();
        assertThat(config.layers().get(0).lineOf(Setting.MODELS)).isEqualTo(13);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing yet\n", "---\n", "rules:\nexclude:\n"})
    void anEmptyFileMeansTheRecommendedRules(String text) {
        assertThat(read(text).ruleSettings().activeRules()).containsExactly("keys-command", "missing-ttl", "big-key");
    }

    @Test
    void aStrictRuleCanBeTurnedOnAlone() {
        assertThat(read("rules: {key-naming: error}").severity(Scene.RULES.get(3)))
                .isEqualTo(Severity.ERROR);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFrules:\r\n  missing-ttl: OFF\r\n",
                "rules:\r  missing-ttl: Off\r",
                "\n\nrules:  \n  \"missing-ttl\": 'off'"
            })
    void readsTheFileAsPeopleSaveIt(String text) {
        assertThat(read(text).ruleSettings().activeRules()).containsExactly("keys-command", "big-key");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            permanent_keys: a                      | :1: unknown setting "permanent_keys"; did you mean "permanent-keys"?
            rules:~  mising-ttl: off               | :2: unknown rule "mising-ttl"; did you mean "missing-ttl"?
            rules:~  missing-ttl: warn             | :2: unknown severity "warn"; did you mean "warning"?
            rules:~  big-key: off~  big-key: error | :3: "big-key" is set twice
            rules:~  - big-key                     | :2: expected lines of the form "rule: value"
            preset: everything                     | :1: unknown preset "everything"; use one of recommended, strict
            small-keys:~  - *:flags                | put quotes around a pattern that starts with *
            small-keys:~  - flags:                 | :2: expected one value; put quotes around text with a colon
            exclude: "a[b"                         | :1: "a[b" is not a valid glob
            encoding: UTF-9                        | :1: unknown encoding "UTF-9"
            redis-version: latest                  | :1: expected a version such as 6.2
            banned-commands: SORT, KEYS            | :1: expected one command
            key-pattern: "a(b"                     | :1: not a valid regular expression: Unclosed group
            max-timeout: 500                       | :1: expected a time with its unit
            preset: strict~ rules: x               | :2: not valid YAML
            """)
    void namesTheLineAndTheCause(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll("redlint.yml:", message);
    }

    @Test
    void refusesAFileOverTheLimit() {
        assertThatThrownBy(() -> read("#".repeat((1 << 20) + 1))).hasMessageContaining("limit of 1 MiB");
    }

    @Test
    void doesNotOverlookAFileOfNearlyTheRightName() {
        Scene scene = new Scene(root);
        scene.touch("redlint.yaml");

        assertThatThrownBy(scene::config).hasMessageEndingWith("rename it to redlint.yml");
    }

    @ParameterizedTest
    @CsvSource({
        "legacy, a/legacy/B.java, true",
        "legacy/, legacy/B.java, true",
        "/legacy, a/legacy/B.java, false",
        "a/legacy, x/a/legacy/B.java, false",
        "./a/legacy, a/legacy/B.java, true",
        "a\\legacy, a/legacy/B.java, true",
        "*Job.java, a/b/SyncJob.java, true",
        "**/gen/**, gen/B.java, true",
        "a/**/B.java, a/B.java, true",
        "a/*.java, a/b/B.java, false",
        "legacy, legacy2/B.java, false"
    })
    void readsGlobsAsGitignoreDoes(String glob, String path, boolean matches) {
        assertThat(new Glob(glob).matches(Path.of(path))).isEqualTo(matches);
    }
}
