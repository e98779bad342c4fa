package dev.redlint.project.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Scene;
import dev.redlint.project.input.BadInputException;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProjectRootTest {
    private Scene scene;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        scene = new Scene(folder.toRealPath());
        scene.touch(".git/HEAD");
    }

    private String rootOf(String name) {
        return Discovery.nameOf(scene.root, ProjectRoot.of(scene.root.resolve(name)));
    }

    @Test
    void climbsToTheTopOfTheReactor() {
        scene.write("app/pom.xml", "<modules><module>services</module></modules>");
        scene.write("app/services/pom.xml", "<modules><module>cart</module></modules>");
        scene.touch("app/services/cart/pom.xml", "app/services/cart/src/main/java/A.java");

        assertThat(rootOf("app/services/cart/src/main/java/A.java")).isEqualTo("app");
    }

    @Test
    void leavesOutABuildThatOnlySurroundsTheProject() {
        scene.write("pom.xml", "<modules><module>core</module></modules>");
        scene.touch("samples/shop/pom.xml", "samples/loose/A.java");

        assertThat(rootOf("samples/shop")).isEqualTo("samples/shop");
        assertThat(rootOf("samples/loose")).isEqualTo("samples/loose");
    }

    @Test
    void stopsAtGradlesSettings() {
        scene.touch("app/settings.gradle", "app/cart/build.gradle");

        assertThat(rootOf("app/cart")).isEqualTo("app");
    }

    @Test
    void prefersTheNearestConfigWithinTheRepository() {
        scene.touch("redlint.yml", "app/pom.xml", "other/.git/HEAD", "other/pom.xml");

        assertThat(rootOf("app")).isEmpty();
        assertThat(rootOf("other")).isEqualTo("other");
    }

    @Test
    void withoutABuildStartsWhereThePackagesDo() {
        scene.write("code/shop/cart/A.java", "package shop.cart;");

        assertThat(rootOf("code/shop/cart/A.java")).isEqualTo("code");
    }

    @Test
    void namesAMissingPath() {
        assertThatThrownBy(() -> rootOf("nowhere"))
                .isInstanceOf(BadInputException.class)
                .hasMessageEndingWith("nowhere: no such file or folder");
    }
}
