package dev.redlint.maven;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Maven;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The installed plugin, outside the checkout, on the oldest and newest Maven and JDK. */
@Tag("hosts")
class VersionsIT {

    @Test
    void onJava8ItRunsTheEngineOnANewerJdk(@TempDir Path folder) throws Exception {
        Maven maven = Maven.current().on(Jdk.oldest());
        Sample shop = Builds.shopWithPlugin(folder);
        Path toolchains = Files.writeString(
                folder.resolve("toolchains.xml"),
                "<toolchains><toolchain><type>jdk</type><configuration><jdkHome>"
                        + Jdk.current().home() + "</jdkHome></configuration></toolchain></toolchains>");
        String tooOld = "-Dredlint.javaHome=" + Jdk.oldest().home();

        Run run = maven.run(shop.directory(), "redlint:check", Builds.NEVER_FAIL, "-X", "-t", toolchains.toString());
        assertThat(Builds.findings(run.orThrow(), shop)).containsExactlyInAnyOrderElementsOf(shop.marks());
        assertThat(run.output())
                .contains(
                        "Java version: 1.8",
                        "The engine runs on " + Jdk.current().tool("java"));

        assertThat(maven.run(shop.directory(), "redlint:check", tooOld).output())
                .contains("not the home of a JDK of version 17", "BUILD FAILURE");
        maven.run(shop.directory(), "redlint:check", tooOld, "-Dredlint.skip").orThrow();
    }

    @ParameterizedTest(name = "Maven {0}, newest JDK: {1}")
    @CsvSource({"3.6.3, false", "3.6.3, true", "3.9.16, true", "4.0.0-rc-4, false", "4.0.0-rc-4, true"})
    void checksAReactorAndOneOfItsModules(String version, boolean newestJdk, @TempDir Path folder) throws Exception {
        Maven maven = Maven.release(version).on(newestJdk ? Jdk.newest() : Jdk.current());
        Sample shop = Builds.shopWithPlugin(folder);

        Run whole = maven.run(shop.directory(), "verify", Builds.NEVER_FAIL).orThrow();
        Run module = maven.run(shop.directory().resolve("storefront"), "redlint:check");

        assertThat(Builds.findings(whole, shop)).containsExactlyInAnyOrderElementsOf(shop.marks());
        assertThat(whole.output()).containsOnlyOnce("Saw 3 modules").doesNotContain("may be missed");
        assertThat(module.passed()).isFalse();
        assertThat(Builds.findings(module, shop))
                .as(module.output())
                .hasSameElementsAs(Builds.marksIn(shop, "storefront"));
    }
}
