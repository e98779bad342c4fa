package dev.redlint.gradle;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Maven;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Runs a real Gradle on a project, with the plugin from {@code target/local-repo} and a user home of its own. */
record Gradle(Path home, Jdk jdk, Sample project) {
    private static final Path USER_HOME = Path.of("target/gradle-home").toAbsolutePath();
    private static final Pattern FINDING = Pattern.compile("(?m)^(.+):(\\d+): (?:error|warning): \\[([a-z-]+)] ");

    /** Writes the settings and the root's script as the manual has them, with more lines after each. */
    void setUp(String settings, String script) throws IOException {
        project.write(
                "settings.gradle",
                Docs.snippet("docs/gradle.md", "pluginManagement")
                                .replace(
                                        "https://repo.example.com/releases",
                                        Maven.REPOSITORY.toUri().toString())
                        + settings);
        project.write("build.gradle", Docs.snippet("docs/gradle.md", "id(\"dev.redlint\")") + script);
        project.write("gradle.properties", """
                org.gradle.jvmargs=-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx768m
                org.gradle.daemon.idletimeout=120000
                org.gradle.java.installations.auto-download=false
                org.gradle.java.installations.paths=""" + Jdk.oldest().home());
    }

    Run run(String... arguments) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of(
                home.resolve("bin/gradle").toString(),
                "--gradle-user-home=" + USER_HOME,
                "--offline",
                "--console=plain",
                // Gradle 8 warns about Java 8 itself.
                "--warning-mode=" + (jdk.equals(Jdk.oldest()) ? "all" : "fail")));
        command.addAll(List.of(arguments));
        return Run.of(jdk, project.directory(), command);
    }

    List<Mark> findings(Run run) {
        return FINDING.matcher(run.output())
                .results()
                .map(line -> new Mark(
                        project.nameOf(Path.of(line.group(1))), Integer.parseInt(line.group(2)), line.group(3)))
                .toList();
    }
}
