package dev.redlint.cli.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.Samples;
import dev.redlint.fixtures.ServiceWithJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LibrariesInEditorTest {
    @TempDir
    Path folder;

    @TempDir
    Path repository;

    private Editor editor;

    @BeforeEach
    void start() throws Exception {
        editor = new Editor();
    }

    @AfterEach
    void stop() throws Exception {
        editor.quit();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWrapperJarGivesTheFindingsOfAModule(boolean withSources) throws Exception {
        Sample service = ServiceWithJar.create(folder, repository, withSources)
                .usingLocal(repository)
                .service();
        Path orders = service.javaFiles().get(0);

        String text = Files.readString(orders);
        editor.open(orders);
        assertThat(editor.marks(orders)).isEqualTo(marksOf(service));
        editor.save(orders, text + "\n");
        assertThat(editor.marks(orders)).isEqualTo(marksOf(service));
    }

    @Test
    void aWrapperIsReadOnceABuildHasFetchedIt() throws Exception {
        ServiceWithJar built = ServiceWithJar.create(folder, repository, false).usingLocal(repository);
        Path away = Files.move(built.jar(), folder.resolve("away.jar"));
        Path orders = built.service().javaFiles().get(0);
        editor.open(orders);
        assertThat(editor.marks(orders)).noneMatch(marksOf(built.service())::contains);

        Files.move(away, built.jar());
        editor.save(orders, Files.readString(orders));

        assertThat(editor.marks(orders)).isEqualTo(marksOf(built.service()));
    }

    @Test
    void adviceFollowsAChangeOfTheClientsVersion() throws Exception {
        Sample sample = Samples.named("company-kit").copyInto(folder.toRealPath());
        Path orders = sample.directory().resolve("service/src/main/java/com/acme/orders/Orders.java");
        editor.open(orders);
        assertThat(editor.diagnostics(orders).toString()).contains("SetParams");

        sample.edit("kit/pom.xml", "8.0.2", "2.10.0");
        sample.edit("service/pom.xml", "8.0.2", "2.10.0");
        editor.sawChange(sample.directory().resolve("kit/pom.xml"));

        assertThat(editor.diagnostics(orders).toString())
                .contains("setnx-then-expire")
                .doesNotContain("SetParams");
    }

    private static List<String> marksOf(Sample sample) {
        return sample.marks().stream()
                .map(mark -> mark.line() + " " + mark.rule())
                .toList();
    }
}
