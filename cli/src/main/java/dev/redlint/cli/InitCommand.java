package dev.redlint.cli;

import dev.redlint.config.Config;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.FirstConfig;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.TextReport;
import dev.redlint.output.report.Version;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.stream.Stream;

/** Starts a project off: its settings file, and the lines that gate its build. */
final class InitCommand implements Command {
    private static final String MAVEN = """
            To gate the build, add this to <build><plugins> in pom.xml:

              <plugin>
                <groupId>dev.redlint</groupId>
                <artifactId>redlint-maven-plugin</artifactId>
                <version>%s</version>
                <executions>
                  <execution>
                    <goals>
                      <goal>check</goal>
                    </goals>
                  </execution>
                </executions>
              </plugin>
            """;
    private static final String GRADLE = """
            To gate the build, add this to the root project's %s:

              plugins {
                  id("dev.redlint") version "%s"
              }

            The settings file's pluginManagement must list the repository that has redlint, such as mavenLocal().
            """;

    @Override
    public Usage usage() {
        return new Usage(
                "init",
                "[PATH]",
                "Write a commented redlint.yml, and show how to gate the build.",
                Target.flagsAfter(),
                List.of("redlint init"));
    }

    @Override
    public int run(Arguments arguments, Console console) {
        try (Target target = new Target(arguments, console)) {
            Path root = target.project().root();
            Path file = root.resolve(Config.FILE_NAME);
            String name = Terminal.printable(console.name(file));
            if (Files.exists(file)) {
                console.out().print(name + " is already there, and stays as it is.\n\n" + buildLines(root));
                return CLEAN;
            }
            Result result = target.withProgress(() -> target.redlint().check(target.project(), Baseline.EMPTY));
            FirstConfig config = new FirstConfig(result);
            try {
                Files.writeString(file, config.text(), StandardOpenOption.CREATE_NEW);
            } catch (IOException e) {
                throw new BadInputException("write " + file, e);
            }
            console.out()
                    .print("Wrote " + name + ", with " + Wording.count(config.proposals(), "key") + " proposed.\n\n");
            console.out().print(buildLines(root));
            console.out()
                    .print("\nNext: \"redlint check\" shows the findings; \"redlint baseline\" accepts today's.\n");
            console.err().print(new TextReport(console.terminal()).problems(result));
            return result.problems().isEmpty() ? CLEAN : FAILED;
        }
    }

    private static String buildLines(Path root) {
        if (hasAny(root, "pom.xml")) {
            return MAVEN.formatted(Version.current());
        }
        if (hasAny(root, "build.gradle")) {
            return GRADLE.formatted("build.gradle", Version.current());
        }
        if (hasAny(root, "build.gradle.kts", "settings.gradle.kts")) {
            return GRADLE.formatted("build.gradle.kts", Version.current());
        }
        return hasAny(root, "settings.gradle")
                ? GRADLE.formatted("build.gradle", Version.current())
                : "There is no Maven or Gradle build here. To gate it, run \"redlint check\" in CI.\n";
    }

    private static boolean hasAny(Path folder, String... names) {
        return Stream.of(names).map(folder::resolve).anyMatch(Files::exists);
    }
}
