package dev.redlint.project.build;

import static dev.redlint.fixtures.Poms.bom;
import static dev.redlint.fixtures.Poms.dependencies;
import static dev.redlint.fixtures.Poms.managed;
import static dev.redlint.fixtures.Poms.on;
import static dev.redlint.fixtures.Poms.parent;
import static dev.redlint.fixtures.Poms.pom;
import static dev.redlint.fixtures.Poms.without;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Scene;
import dev.redlint.fixtures.Poms;
import dev.redlint.project.source.Discovery;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which version of a client a module has, by its build files and a local repository. */
class VersionsTest {
    private static final String JEDIS = "redis.clients:jedis";
    private static final String SPRING = "org.springframework.data:spring-data-redis";
    private static final String BOOT_PARENT = "org.springframework.boot:spring-boot-starter-parent:";
    private static final String PACKAGING = "<packaging>pom</packaging>";
    private static final String UNKNOWN = "unknown";

    @TempDir
    Path root;

    @TempDir
    Path repository;

    private Scene scene;

    @BeforeEach
    void start() {
        scene = new Scene(root);
        scene.write(".mvn/maven.config", "-Dmaven.repo.local=" + repository);
    }

    private ClassPath classPath(String module) {
        String name = module + "src/main/java/A.java";
        scene.touch(name);
        return new Discovery(root, Optional.empty(), false, false)
                .project().sources().stream()
                        .filter(file -> file.name().equals(name))
                        .findFirst()
                        .orElseThrow()
                        .module()
                        .classPath();
    }

    private String version(String module, String id) {
        return classPath(module).version(id).map(ArtifactVersion::text).orElse(UNKNOWN);
    }

    private void publish(String coordinates, String... elements) {
        Poms.publish(repository, coordinates, elements);
    }

    @Test
    void versionsAreInMavensOrder() {
        assertThat(new ArtifactVersion("2.1.0.RELEASE").isAtLeast("2.1")).isTrue();
        assertThat(new ArtifactVersion("3.10.0").isAtLeast("3.9")).isTrue();
        assertThat(new ArtifactVersion("3.0.0-m1").isAtLeast("3.0")).isFalse();
    }

    @Nested
    class InMaven {
        private String version(String id, String... elements) {
            scene.write("pom.xml", pom("shop:app:1", elements));
            return VersionsTest.this.version("", id);
        }

        @Test
        void anotherLibrarysVersionIsNotTheClients() {
            assertThat(version(
                            JEDIS,
                            parent(BOOT_PARENT + "3.4.1"),
                            dependencies(on("acme:x-spring-boot-starter:1.2.3"), on(JEDIS + ":5.1.0"))))
                    .isEqualTo("5.1.0");
        }

        @ParameterizedTest
        @CsvSource({"1.5.22.RELEASE, 1.8, 2.9", "2.3.9.RELEASE, 2.3, 3.3", "3.5.0, 3.5, 5.2", "9.0.0, unknown, unknown"
        })
        void springBootImpliesVersionsWhenItsPomsAreMissing(String boot, String spring, String jedis) {
            String starter = "org.springframework.boot:spring-boot-starter-data-redis";
            for (String build : List.of(
                    parent(BOOT_PARENT + boot),
                    managed(bom("org.springframework.boot:spring-boot-dependencies:" + boot)),
                    dependencies(on(starter + ":" + boot)))) {
                assertThat(version(SPRING, build)).isEqualTo(spring);
                assertThat(version(JEDIS, build)).isEqualTo(jedis);
                assertThat(version("org.springframework.boot:spring-boot", build))
                        .isEqualTo(boot);
            }
        }

        @Test
        void aPropertyOverridesAParentButNotABom() {
            String property = "<properties><jedis.version>2.10.2</jedis.version></properties>";
            assertThat(version(JEDIS, parent(BOOT_PARENT + "2.7.0"), property)).isEqualTo("2.10.2");

            publish(
                    "acme:base:1",
                    PACKAGING,
                    "<properties><jedis.version>4.4.0</jedis.version></properties>",
                    managed(on(JEDIS + ":${jedis.version}")));
            assertThat(version(JEDIS, parent("acme:base:1"), property)).isEqualTo("2.10.2");
            assertThat(version(JEDIS, managed(bom("acme:base:1")), property)).isEqualTo("4.4.0");
        }

        @Test
        void theFirstBomWinsThroughItsParentsAndImports() {
            publish("acme:base:1", PACKAGING, managed(on(JEDIS + ":4.4.0")));
            publish("acme:heir:1", PACKAGING, parent("acme:base:1"));
            publish("acme:outer:1", PACKAGING, managed(bom("acme:heir:1"), bom("acme:outer:1")));
            publish("acme:later:1", PACKAGING, managed(on(JEDIS + ":5.0.0")));

            assertThat(version(JEDIS, managed(bom("acme:gone:1"), bom("acme:outer:1"), bom("acme:later:1"))))
                    .isEqualTo("4.4.0");
        }

        @Test
        void theNearestDependencyWinsUnlessManagedOrExcluded() {
            publish("acme:near:1", dependencies(on(JEDIS + ":2.9.0")));
            publish("acme:inner:1", dependencies(on(JEDIS + ":5.0.0")));
            publish("acme:far:1", dependencies(on("acme:inner:1"), on(JEDIS + ":3.0.0", "<optional>true</optional>")));
            String both = dependencies(on("acme:far:1"), on("acme:near:1"));

            assertThat(version(JEDIS, both)).isEqualTo("2.9.0");
            assertThat(version(JEDIS, both, managed(on(JEDIS + ":4.0.0")))).isEqualTo("4.0.0");
            assertThat(version(JEDIS, dependencies(on("acme:far:1"), on("acme:near:1", without(JEDIS)))))
                    .isEqualTo("5.0.0");
        }

        @Test
        void aMissingParentLeavesOnlyStatedVersionsKnown() {
            publish("acme:kit:1", dependencies(on(JEDIS + ":2.9.0")));
            String parent = parent("acme:gone:1");

            assertThat(version(JEDIS, parent, dependencies(on(JEDIS)))).isEqualTo(UNKNOWN);
            assertThat(version(JEDIS, parent, dependencies(on("acme:kit:1")))).isEqualTo(UNKNOWN);
            assertThat(version(
                            JEDIS, parent, "<properties><v>4.4.0</v></properties>", dependencies(on(JEDIS + ":${v}"))))
                    .isEqualTo("4.4.0");
        }

        @ParameterizedTest
        @ValueSource(strings = {"${nowhere}", "[3.0,)", "LATEST"})
        void anOpenVersionIsUnknown(String version) {
            assertThat(version(JEDIS, dependencies(on(JEDIS + ":" + version)))).isEqualTo(UNKNOWN);
        }

        @Test
        void aBrokenPomOrACycleOfParentsIsUnknown() {
            assertThat(version(JEDIS, dependencies(on(JEDIS + ":${v}")), "<open>"))
                    .isEqualTo(UNKNOWN);
            publish("acme:loop:1", PACKAGING, parent("acme:loop:1"));
            assertThat(version(JEDIS, parent("acme:loop:1"))).isEqualTo(UNKNOWN);
        }

        @Test
        void aRedissonStarterBringsItsOwnVersion() {
            assertThat(version(
                            "org.redisson:redisson",
                            dependencies(on("org.redisson:redisson-spring-boot-starter:3.17.7"))))
                    .isEqualTo("3.17.7");
        }

        @Test
        void eachModuleHasItsOwnVersion() {
            String parent = parent("shop:top:${revision}");
            scene.write(
                    "pom.xml",
                    "\uFEFF"
                            + pom(
                                    "shop:top:${revision}",
                                    PACKAGING,
                                    "<properties><revision>1</revision><v>2.9.0</v></properties>"));
            scene.write("old/pom.xml", pom("shop:old", parent, dependencies(on(JEDIS + ":${v}"))));
            scene.write(
                    "user/pom.xml", pom("shop:user", parent, dependencies(on("${project.groupId}:old:${revision}"))));
            scene.write(
                    "new/pom.xml",
                    pom(
                            "shop:new",
                            parent,
                            "<properties><v>5.2.0</v></properties>",
                            dependencies(on("shop:old:1"), on(JEDIS + ":${v}"))));
            scene.write("none/pom.xml", pom("shop:none", parent));

            assertThat(List.of("old/", "user/", "new/", "none/"))
                    .map(module -> VersionsTest.this.version(module, JEDIS))
                    .containsExactly("2.9.0", "2.9.0", "5.2.0", UNKNOWN);
        }
    }

    @Nested
    class InGradle {
        private String version(String id, String script) {
            scene.write("build.gradle", script);
            return VersionsTest.this.version("", id);
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "implementation 'redis.clients:jedis:2.9.0'",
                    "implementation(\"redis.clients:jedis:2.9.0\") // was 'redis.clients:jedis:2.1.0'",
                    "/* api 'redis.clients:jedis:5.0.0' */\r\napi 'redis.clients:jedis:2.9.0@jar'",
                    "compile group: 'redis.clients', name: 'jedis', version: '2.9.0'",
                    "api(group = \"redis.clients\", name = \"jedis\", version = fromFile)",
                    "api \"redis.clients:jedis:$fromFile\"",
                    "ext { v = '2.9.0' }\napi \"redis.clients:jedis:${rootProject.ext.v}\"",
                    "ext.versions = [jedis: '2.9.0']\napi \"redis.clients:jedis:${versions.jedis}\"",
                    "set('v', '2.9.0')\napi(\"redis.clients:jedis:${property(\"v\")}\")",
                    "val v by extra(\"2.9.0\")\napi(\"redis.clients:jedis:$v\")",
                    "api('redis.clients:jedis') { version { strictly '2.9.0' } }",
                    "api 'redis.clients:jedis:5.0.0'\nresolutionStrategy.force 'redis.clients:jedis:2.9.0'",
                    "api 'redis.clients:jedis:2.9.0'\ntestImplementation 'redis.clients:jedis:5.0.0'",
                    "implementation libs.plain",
                    "implementation(libs.redis.client)",
                    "implementation libs.split",
                    "implementation(libs.bundles.cache)",
                    "implementation \"redis.clients:jedis:${libs.versions.redis.client.get()}\""
                })
        void readsTheUsualNotations(String script) {
            scene.write("gradle.properties", "fromFile = 2.9.0 \n");
            scene.write("gradle/libs.versions.toml", """
                    [versions]
                    redis-client = "2.9.0" # old
                    [libraries]
                    unused = "redis.clients:jedis:7.0.0"
                    plain = 'redis.clients:jedis:2.9.0'
                    redis-client = { module = "redis.clients:jedis", version.ref = "redis-client" }
                    split = { group = "redis.clients", name = "jedis", version = { strictly = "2.9.0" } }
                    [bundles]
                    cache = [
                        "redis-client",
                    ]
                    """);

            assertThat(version(JEDIS, script)).isEqualTo("2.9.0");
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "api 'redis.clients:jedis:3.+'",
                    "api 'redis.clients:jedis'",
                    "api \"redis.clients:jedis:${compute()}\"",
                    "api 'redis.clients:jedis:2' + minor",
                    "if (old) api 'redis.clients:jedis:2.9.0'\nelse api 'redis.clients:jedis:5.0.0'",
                    "classpath 'redis.clients:jedis:2.9.0'"
                })
        void whatOnlyARunTellsIsUnknown(String script) {
            assertThat(version(JEDIS, script)).isEqualTo(UNKNOWN);
        }

        @ParameterizedTest
        @ValueSource(
                strings = {
                    "plugins { id 'org.springframework.boot' version '2.3.9.RELEASE' }",
                    "plugins { id(\"org.springframework.boot\") version \"2.3.9.RELEASE\" apply false }",
                    "plugins { alias(libs.plugins.boot) }",
                    "ext.boot = '2.3.9.RELEASE'\nclasspath \"org.springframework.boot:spring-boot-gradle-plugin:$boot\"",
                    "api platform('org.springframework.boot:spring-boot-dependencies:2.3.9.RELEASE')"
                })
        void findsSpringBoot(String script) {
            scene.write(
                    "gradle/libs.versions.toml",
                    "[plugins]\nboot = { id = \"org.springframework.boot\", version = \"2.3.9.RELEASE\" }");

            assertThat(version(SPRING, script)).isEqualTo("2.3");
        }

        @Test
        void theHighestVersionWinsUnlessLockedOrManagedAsInMaven() {
            publish("acme:kit:1", dependencies(on(JEDIS + ":3.10.0")));
            String script = "api 'redis.clients:jedis:3.9.0'\napi 'acme:kit:1'";

            assertThat(version(JEDIS, script)).isEqualTo("3.10.0");
            assertThat(version(JEDIS, script.replace("'acme:kit:1'", "('acme:kit:1') { exclude module: 'jedis' }")))
                    .isEqualTo("3.9.0");
            assertThat(version(JEDIS, "id 'io.spring.dependency-management'\n" + script))
                    .isEqualTo("3.9.0");
            scene.write("gradle.lockfile", "redis.clients:jedis:4.0.0=compileClasspath,runtimeClasspath\n");
            assertThat(version(JEDIS, script)).isEqualTo("4.0.0");
        }

        @Test
        void aProjectTakesFromItsSiblingsItsConventionsAndTheRoot() {
            scene.write("settings.gradle", "include 'common', 'user', 'styled', 'none'");
            scene.write(
                    "build.gradle",
                    "apply from: \"$rootDir/gradle/versions.gradle\"\nsubprojects { api 'io.lettuce:lettuce-core:6.1.0' }");
            scene.write("gradle/versions.gradle", "ext.v = '2.9.0'");
            scene.write("common/build.gradle", "api \"redis.clients:jedis:$v\"");
            scene.write("user/build.gradle.kts", "implementation(project(\":common\"))");
            scene.write("buildSrc/src/main/groovy/shop.redis.gradle", "api 'redis.clients:jedis:5.0.0'");
            scene.write("styled/build.gradle", "plugins { id 'shop.redis' }");

            assertThat(List.of("user/", "styled/", "none/"))
                    .map(module -> VersionsTest.this.version(module, JEDIS))
                    .containsExactly("2.9.0", "5.0.0", UNKNOWN);
            assertThat(VersionsTest.this.version("none/", "io.lettuce:lettuce-core"))
                    .isEqualTo("6.1.0");
        }
    }

    @Test
    void theJarsThatAHostGivesWinOverTheBuildFiles() throws IOException {
        scene.write("pom.xml", pom("shop:app:1", parent(BOOT_PARENT + "2.3.0"), dependencies(on(JEDIS + ":2.9.0"))));
        publish(JEDIS + ":4.0.0");
        Path maven = Files.writeString(Poms.file(repository, JEDIS + ":4.0.0", ".jar"), "");
        Path gradle = scene.write("cache/files-2.1/redis.clients/jedis/5.0.0/0a1b/jedis-5.0.0.jar", "")
                .path();
        Path loose = scene.write("lib/jedis-6.0.0.jar", "").path();

        assertThat(List.of(maven, gradle, loose))
                .map(jar -> new GivenJars(List.of(jar)).before(classPath("")))
                .allSatisfy(given -> assertThat(given.version(SPRING)).contains(new ArtifactVersion("2.3")))
                .map(given -> given.version(JEDIS).orElseThrow().text())
                .containsExactly("4.0.0", "5.0.0", "6.0.0");
    }
}
