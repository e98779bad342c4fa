package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.finding.Finding;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.SampleCompiler;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The examples on the rules' pages compile against the real clients, and do what the pages say. */
class RuleExamplesTest {
    private static final Pattern SETTINGS = Pattern.compile("(?m)^// redlint\\.yml: (.*)$");

    @TempDir
    Path directory;

    static List<String> ids() {
        return Rules.descriptions().stream().map(RuleDescription::id).toList();
    }

    @ParameterizedTest
    @MethodSource("ids")
    void onlyTheFaultyExampleReports(String id) throws IOException {
        RuleDescription rule = Rules.descriptions().get(ids().indexOf(id));

        assertThat(rulesThatReport(rule, "faulty", rule.faulty())).containsOnly(id);
        assertThat(rulesThatReport(rule, "corrected", rule.corrected())).isEmpty();
    }

    private List<String> rulesThatReport(RuleDescription rule, String name, String example) throws IOException {
        Path root = directory.resolve(name);
        boolean isJava = example.contains("class ");
        Matcher publicType = Pattern.compile("(?m)^public \\w* ?class (\\w+)").matcher(example);
        Analyses.write(
                root, isJava ? (publicType.find() ? publicType.group(1) : "Example") + ".java" : "redis.conf", example);
        Analyses.write(root, "Other.java", "class Other {}");
        String settings = SETTINGS.matcher(example)
                .results()
                .map(line -> line.group(1) + "\n")
                .collect(Collectors.joining());
        Analyses.write(root, "redlint.yml", settings + (rule.strict() ? "rules: {" + rule.id() + ": warning}\n" : ""));
        SampleCompiler.compile(new Sample(root), Files.createDirectory(directory.resolve(name + "-classes")));
        return Analyses.of(root).findings().stream().map(Finding::ruleId).toList();
    }
}
