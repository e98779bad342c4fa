package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UsageTest {
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.helper(Shop.SET);
        shop.write("docs/index.md", "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            chek                                   | unknown command "chek"; did you mean "check"?
            check --formt json                     | unknown option "--formt"; did you mean "--format"?
            check --format                         | --format needs a value
            check --format sarfi                   | did you mean "sarif"?
            check --format json --format sarif     | as in --format sarif=redlint.sarif
            check --format json=a --output b       | --output has no report to take
            check --format json=a --format html=a  | two reports would be written to a
            check --output a --output b            | --output is given twice
            check --output pom.xml                 | will not write a report over
            check --output src                     | cannot write
            check --fail-on warn                   | did you mean "warning"?
            check --encoding nonsense              | unknown encoding "nonsense"
            check --library nowhere.jar            | nowhere.jar: no such file or folder
            check nowhere                          | nowhere: no such file or folder
            check docs                             | no Java sources in
            baseline src                           | a baseline covers the whole project
            baseline --prune                       | to prune
            explain                                | explain takes one rule
            explain mising-ttl                     | did you mean "missing-ttl"?
            rules all                              | rules takes no argument
            completion csh                         | unknown shell "csh"
            """)
    void badInputGetsOneLineAndStatusTwo(String words, String message) {
        Reply reply = shop.run(words.split(" ", -1));

        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err()).hasLineCount(1).startsWith("error: ").contains(message);
    }

    @Test
    void anEmptyFolderIsNotClean(@TempDir Path empty) {
        assertThat(Reply.of(empty, "check").status()).isEqualTo(2);
    }

    @Test
    void everyCommandHasHelpWhoseExamplesParse() {
        assertThat(Main.COMMANDS).isNotEmpty().allSatisfy(command -> {
            String name = command.usage().name();
            assertThat(shop.run("--help").out()).contains("  " + name + " ");
            assertThat(shop.run(name, "-h")).isEqualTo(shop.run("help", name));
            for (String example : command.usage().examples()) {
                List<String> words = List.of(example.split(" ", -1));
                if (example.matches("[^<>|]*")) {
                    assertThat(Arguments.parse(command, words.subList(2, words.size()))
                                    .has(Flag.HELP))
                            .isFalse();
                }
            }
        });
        assertThat(shop.run("check", "--help").out())
                .contains("--changed-since REF")
                .doesNotContain("--parse-all");
    }

    @Test
    void printsItsVersion() {
        assertThat(shop.run("--version").out()).matches("redlint \\d+\\.\\d+\\.\\d+\\S*\n");
    }

    @Test
    void listsTheRulesWithTheProjectsSeverities() throws IOException {
        shop.write("redlint.yml", "rules: {missing-ttl: off}");

        assertThat(shop.run("rules").out())
                .hasLineCount(Rules.descriptions().size())
                .containsPattern("keys-command +error")
                .containsPattern("missing-ttl +off");
    }

    @Test
    void explainsEveryRule() {
        assertThat(Rules.descriptions())
                .isNotEmpty()
                .allSatisfy(rule -> assertThat(shop.run("explain", rule.id()).out())
                        .containsIgnoringWhitespaces(
                                rule.title(), rule.harm(), rule.fix(), rule.faulty(), rule.corrected()));
    }
}
