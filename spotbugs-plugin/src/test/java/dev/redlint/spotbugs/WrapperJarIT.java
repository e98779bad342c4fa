package dev.redlint.spotbugs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.ServiceWithJar;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Real SpotBugs, so that the decompiler and Maven's model builder run under their shaded names. */
class WrapperJarIT {

    @ParameterizedTest
    @CsvSource({"true, true", "false, true", "false, false"})
    void aWrapperJarGivesTheFindingsOfAModule(
            boolean withSources, boolean onClassPath, @TempDir Path folder, @TempDir Path repository) throws Exception {
        ServiceWithJar built = ServiceWithJar.create(folder, repository, withSources);
        Sample service = built.service();
        List<String> arguments = new ArrayList<>(
                List.of(ServiceWithJar.CACHE_OPTION, "-textui", "-pluginList", SpotBugs.PLUGIN.toString()));
        arguments.addAll(SpotBugs.ONLY_REDLINT);
        if (onClassPath) {
            arguments.addAll(List.of("-auxclasspath", built.jar().toString()));
        } else {
            built.usingLocal(repository);
        }
        arguments.addAll(
                List.of("-low", "-xml:withMessages=bugs.xml", built.classes().toString()));

        SpotBugs.OLDEST.run(folder, arguments).orThrow();

        assertThat(Bug.marks(Bug.in(folder.resolve("bugs.xml")), service))
                .containsExactlyInAnyOrderElementsOf(service.marks());
    }
}
