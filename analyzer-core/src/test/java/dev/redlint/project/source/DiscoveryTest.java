package dev.redlint.project.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.redlint.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiscoveryTest {
    @TempDir
    Path root;

    private Scene scene;

    @BeforeEach
    void start() {
        scene = new Scene(root);
    }

    private List<String> sources(boolean tests, boolean generated) {
        return new Discovery(root, Optional.empty(), tests, generated)
                .project().sources().stream().map(SourceFile::name).toList();
    }

    @ParameterizedTest
    @CsvSource({
        "src/main/java/A.java, main",
        "src/main/java/shop/test/A.java, main",
        "src/main/java/shop/target/build/A.java, main",
        "tools/A.java, main",
        "build/src/main/java/A.java, main",
        "src/test/java/A.java, test",
        "src/integrationTest/java/A.java, test",
        "src/testFixtures/java/A.java, test",
        "target/generated-sources/annotations/A.java, generated",
        "build/generated/A.java, generated",
        "target/classes/A.java, never",
        "src/main/resources/templates/A.java, never",
        "web/node_modules/x/A.java, never",
        ".idea/A.java, never",
        "src/main/java/._A.java, never"
    })
    void tellsKindsOfCodeApartByTheirFolder(String name, String kind) {
        scene.touch("pom.xml", name);

        assertThat(sources(false, false).contains(name)).isEqualTo(kind.equals("main"));
        assertThat(sources(true, false).contains(name)).isEqualTo(kind.matches("main|test"));
        assertThat(sources(false, true).contains(name)).isEqualTo(kind.matches("main|generated"));
        assertThat(new Discovery(root, Optional.empty(), false, false).includes(root.resolve(name)))
                .isEqualTo(kind.equals("main"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"out/redis", "build/redis", "target/deep/redis", ".tools/redis", "src/test/redis"})
    void readsADeclaredModuleWhateverItsFolderIsCalled(String folder) {
        String name = "adapter/" + folder + "/src/main/java/A.java";
        String stray = "adapter/" + folder + "-copy/src/main/java/A.java";
        scene.touch(name, stray, "adapter/build.gradle", "adapter/" + folder + "-copy/pom.xml");
        assertThat(sources(false, false)).isEmpty();

        scene.write("settings.gradle", "include 'adapter:" + folder.replace('/', ':') + "'");
        assertThat(sources(false, false)).containsExactly(name);

        scene.write("settings.gradle", "");
        scene.write("adapter/pom.xml", "<modules><module>" + folder + "</module></modules>");
        assertThat(sources(false, false)).containsExactly(name);
        assertThat(sources(true, true)).containsOnlyOnce(name);
        assertThat(List.of(name, stray))
                .map(each -> new Discovery(root, Optional.empty(), false, false).includes(root.resolve(each)))
                .containsExactly(true, false);
    }

    @Test
    void findsScriptsMappersAndConfiguration() {
        List<String> wanted = Stream.of(
                        "application-prod.yaml",
                        "application.properties",
                        "bootstrap.yml",
                        "lua/unlock.lua",
                        "mapper/UserMapper.xml",
                        "redis.conf")
                .map(name -> "src/main/resources/" + name)
                .toList();
        wanted.forEach(scene::touch);
        scene.touch(
                "pom.xml", "redlint.yml", "README.md", "target/classes/application.yml", "src/test/resources/a.yml");

        assertThat(scene.project().resources()).extracting(SourceFile::name).isEqualTo(wanted);
    }

    @Test
    void takesModulesAndTheCharsetFromPoms() {
        scene.write(
                "pom.xml",
                "<artifactId>top</artifactId><project.build.sourceEncoding>GBK</project.build.sourceEncoding>");
        scene.write("a/pom.xml", "<artifactId>shop-a</artifactId><!-- <artifactId>shop-c</artifactId> -->");
        scene.write("b/pom.xml", "<artifactId>shop-b</artifactId><artifactId>shop-a</artifactId>");
        scene.write("c/pom.xml", "<artifactId>shop-c</artifactId><artifactId>shop-b</artifactId>");
        scene.touch("a/src/main/java/A.java", "c/src/main/java/C.java");

        assertThat(scene.project().sources())
                .extracting(
                        file -> file.module().name(),
                        file -> file.module().dependencies(),
                        file -> file.charset().name())
                .containsExactly(tuple("a", Set.of(), "GBK"), tuple("c", Set.of("a", "b"), "GBK"));
        assertThat(new Discovery(root, Optional.of(UTF_8), false, false)
                        .project()
                        .sources())
                .extracting(SourceFile::charset)
                .containsOnly(UTF_8);
    }

    @Test
    void takesModulesFromGradle() {
        scene.write("app/build.gradle.kts", "dependencies { implementation(project(\":libs:cache\")) }");
        scene.touch("settings.gradle", "libs/cache/build.gradle", "app/src/main/java/A.java");

        assertThat(scene.project().sources().get(0).module().dependencies()).containsExactly("libs/cache");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsLinksOnceAndSurvivesLoops(@TempDir Path outside) throws IOException {
        scene.touch("real code/A.java");
        new Scene(outside).touch("B.java");
        Files.createSymbolicLink(root.resolve("alias"), root.resolve("real code"));
        Files.createSymbolicLink(root.resolve("real code/up"), root);
        Files.createSymbolicLink(root.resolve("self"), root.resolve("self"));
        Files.createSymbolicLink(root.resolve("Dangling.java"), root.resolve("nothing"));
        Files.createSymbolicLink(root.resolve("shared"), outside);
        Files.createSymbolicLink(outside.resolve("again"), outside);

        assertThat(sources(false, false)).containsExactly("real code/A.java", "shared/B.java");
    }
}
