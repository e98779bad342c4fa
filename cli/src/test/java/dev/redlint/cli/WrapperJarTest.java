package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.Samples;
import dev.redlint.fixtures.ServiceWithJar;
import dev.redlint.project.library.Libraries;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WrapperJarTest {
    @TempDir
    Path folder;

    @TempDir
    Path repository;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWrapperJarGivesTheFindingsAndKeysOfAModule(boolean withSources) throws IOException {
        Sample service = ServiceWithJar.create(folder, repository, withSources)
                .usingLocal(repository)
                .service();

        assertThat(Reply.of(service.directory(), "check", "--format", "json").marks())
                .isEqualTo(service.marks());
        assertThat(messages(service)).isEqualTo(messages(Samples.named("company-kit")));
    }

    @Test
    void aWrapperThatWasNeverFetchedIsNamed() throws IOException {
        ServiceWithJar built = ServiceWithJar.create(folder, repository, false).usingLocal(repository);
        Path moved = Files.move(built.jar(), folder.resolve("kit.jar"));
        Path root = built.service().directory();

        assertThat(Reply.of(root, "check").out()).contains("com.acme.platform:kit:1-", "is not on this machine");

        Reply given = Reply.of(root, "check", "--format", "json", "--library", moved.toString());
        assertThat(given.marks()).isEqualTo(built.service().marks());
        assertThat(given.out()).doesNotContain("is not on this machine");
    }

    @Test
    void aRunThatNeedsNeitherLoadsNoModelBuilderAndNoDecompiler() throws Exception {
        Sample sample = Samples.named("company-kit").copyInto(folder);
        List<String> command = List.of(
                Jdk.current().tool("java"),
                "-XX:TieredStopAtLevel=1",
                "-verbose:class",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check");

        assertThat(Run.of(sample.directory(), command).output())
                .contains(Libraries.class.getName(), "[missing-ttl]")
                .doesNotContain("org.apache.maven.model", "org.jetbrains.java.decompiler");
    }

    /** All that check and keys print, but for the places in the wrapper and the totals. */
    private static List<String> messages(Sample sample) {
        return (Reply.of(sample.directory(), "check").out()
                        + Reply.of(sample.directory(), "keys").out())
                .lines()
                .filter(line -> !line.contains("Saw "))
                .map(line -> line.replaceAll("\\(\\S*/kit/\\S*\\)", ""))
                .toList();
    }
}
