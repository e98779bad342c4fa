package dev.redlint.sonar;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.fixtures.Mark;
import dev.redlint.project.source.Discovery;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.UnaryOperator;
import org.sonar.api.batch.fs.InputFile;
import org.sonar.api.batch.fs.TextRange;
import org.sonar.api.batch.fs.internal.TestInputFileBuilder;
import org.sonar.api.batch.rule.internal.ActiveRulesBuilder;
import org.sonar.api.batch.rule.internal.NewActiveRule;
import org.sonar.api.batch.sensor.internal.SensorContextTester;
import org.sonar.api.batch.sensor.issue.Issue;
import org.sonar.api.batch.sensor.issue.IssueLocation;

/** A scan in SonarQube's own test context, which needs no server. */
final class Scan {
    final SensorContextTester context;
    final List<String> warnings = new ArrayList<>();
    private final Path base;

    Scan(Path base, Collection<String> activeRules) {
        this.base = base;
        context = SensorContextTester.create(base);
        ActiveRulesBuilder profile = new ActiveRulesBuilder();
        activeRules.forEach(rule -> profile.addRule(new NewActiveRule.Builder()
                .setRuleKey(RuleRepository.keyOf(rule))
                .build()));
        context.setActiveRules(profile.build());
    }

    Scan index(Path file) throws IOException {
        return index(file, UTF_8, builder -> builder);
    }

    Scan index(Path file, Charset charset, UnaryOperator<TestInputFileBuilder> details) throws IOException {
        TestInputFileBuilder builder = TestInputFileBuilder.create("project", Discovery.nameOf(base, file))
                .setModuleBaseDir(base)
                .setType(InputFile.Type.MAIN)
                .setCharset(charset)
                .setContents(new String(Files.readAllBytes(file), charset));
        context.fileSystem().add(details.apply(builder).build());
        return this;
    }

    /** Makes this the profile's one rule. */
    Scan activate(String rule, String severity) {
        context.setActiveRules(new ActiveRulesBuilder()
                .addRule(new NewActiveRule.Builder()
                        .setRuleKey(RuleRepository.keyOf(rule))
                        .setSeverity(severity)
                        .build())
                .build());
        return this;
    }

    Scan set(String setting, String value) {
        context.settings().setProperty(setting, value);
        return this;
    }

    Scan run() {
        ModuleJars jars = new ModuleJars();
        new ModuleJarsSensor(jars).execute(context);
        new RedlintSensor(warnings::add, jars).execute(context);
        return this;
    }

    List<Issue> issues() {
        return List.copyOf(context.allIssues());
    }

    List<Mark> marks() {
        return issues().stream()
                .map(issue -> {
                    IssueLocation place = issue.primaryLocation();
                    TextRange range = place.textRange();
                    return new Mark(
                            place.inputComponent().key().replaceFirst("^project:", ""),
                            range == null ? 0 : range.start().line(),
                            issue.ruleKey().rule());
                })
                .toList();
    }
}
