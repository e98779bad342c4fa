package dev.redlint.sonar;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.ServiceWithJar;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WrapperJarTest {

    @ParameterizedTest
    @CsvSource({"true, false", "false, false", "false, true"})
    void aWrapperJarGivesTheFindingsOfAModule(
            boolean withSources, boolean byPattern, @TempDir Path folder, @TempDir Path repository) throws IOException {
        ServiceWithJar built = ServiceWithJar.create(folder, repository, withSources);
        Sample service = built.service();
        Scan scan = new Scan(
                        service.directory(),
                        Redlint.config(service.directory()).ruleSettings().activeRules())
                .index(service.javaFiles().get(0))
                .set("sonar.java.libraries", "missing.jar," + (byPattern ? repository + "/**/*.jar" : built.jar()));

        assertThat(scan.run().marks()).isEqualTo(service.marks());
        assertThat(scan.warnings).isEmpty();
    }
}
