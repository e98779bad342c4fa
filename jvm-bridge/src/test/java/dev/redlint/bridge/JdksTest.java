package dev.redlint.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JdksTest {
    @TempDir
    Path machine;

    private File install(String folder, String version) throws IOException {
        Path home = machine.resolve(folder);
        Files.createDirectories(home.resolve("bin"));
        Files.writeString(home.resolve("release"), "IMPLEMENTOR=\"x\"\r\nJAVA_VERSION=\"" + version + "\"\r\n");
        for (String program : List.of("bin/java", "bin/java.exe")) {
            Files.writeString(home.resolve(program), "").toFile().setExecutable(true);
        }
        return home.toFile();
    }

    private File found(Map<String, String> environment, String setting, File... toolchains) throws IOException {
        File running = install("usr/lib/jvm/8", "1.8.0_472");
        return new Jdks(environment, machine.toFile(), machine.resolve("me").toFile(), running)
                .java(setting, () -> List.of(toolchains))
                .getCanonicalFile()
                .getParentFile()
                .getParentFile();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "usr/lib/jvm/temurin",
                "Library/Java/JavaVirtualMachines/zulu.jdk/Contents/Home",
                "me/.sdkman/candidates/java/21",
                "Program Files/Eclipse Adoptium/jdk-21",
                "runner/21",
                "on path"
            })
    void findsOneInTheUsualPlaces(String folder) throws IOException {
        File home = install(folder, "21.0.2");
        Map<String, String> environment = Map.of(
                "PROGRAMFILES", machine.resolve("Program Files").toString(),
                "JAVA_HOME_21_X64", machine.resolve("runner/21").toString(),
                "Path", machine.resolve("on path/bin").toString());

        assertThat(found(environment, "")).isEqualTo(home.getCanonicalFile());
    }

    @Test
    void prefersTheSettingThenTheVariableThenAToolchain() throws IOException {
        install("usr/lib/jvm/25", "25");
        File toolchain = install("toolchain", "17.0.1");
        Map<String, String> variable =
                Map.of("REDLINT_JAVA_HOME", install("variable", "17").getPath());

        assertThat(found(Map.of(), "", install("old", "11.0.2"), toolchain)).hasName("toolchain");
        assertThat(found(variable, "", toolchain)).hasName("variable");
        assertThat(found(variable, install("setting", "17").getPath())).hasName("setting");
    }

    @Test
    void saysWhatToInstall() throws IOException {
        File old = install("usr/lib/jvm/11", "11.0.2");

        assertThatThrownBy(() -> found(Map.of(), "")).hasMessageContainingAll("Install one", "REDLINT_JAVA_HOME");
        assertThatThrownBy(() -> found(Map.of(), old.getPath())).hasMessageContaining("not the home of a JDK");
    }
}
