package dev.redlint.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Poms;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.ServiceWithJar;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A Gradle run is slow, so each test tells a whole story to one daemon. */
class GradleIT {
    private static final String CARTS = "web/code/app/Carts.java";
    private static final String LOCK = "cache/src/main/java/app/Lock.java";
    private static final String SKIPPED = ":redlintCheck UP-TO-DATE";

    @TempDir
    Path folder;

    @TempDir
    Path repository;

    @ParameterizedTest(name = "{0}, on Java 8: {1}")
    @CsvSource({"GRADLE_8_HOME, true, --configure-on-demand", "GRADLE_HOME, false, --configuration-cache"})
    void gatesABuildOfSeveralProjectsUnderAJava8Toolchain(String home, boolean onJava8, String mode) throws Exception {
        Sample project = new Sample(folder.toRealPath());
        Gradle gradle = new Gradle(Run.installed(home), onJava8 ? Jdk.oldest() : Jdk.current(), project);
        writeShop(gradle);
        try {
            Run red = gradle.run(mode, "--parallel", ":cache:check");
            assertThat(gradle.findings(red)).as(red.output()).containsExactlyInAnyOrderElementsOf(project.marks());
            assertThat(red.passed()).isFalse();
            assertThat(folder.resolve("build/reports/redlint/redlint.sarif"))
                    .content()
                    .contains(CARTS);

            Run adopted = gradle.run(mode, "redlintFix", "redlintBaseline", "redlintKeys")
                    .orThrow();
            assertThat(adopted.output()).contains("Fixed 1 finding", "Commit that file", "cart:<");
            assertThat(folder.resolve(LOCK)).content().doesNotContain("setnx(");

            Run green = gradle.run(mode, "--configuration-cache", "check").orThrow();
            assertThat(green.output()).containsOnlyOnce("Saw ").contains(":web:compileJava", "in the baseline");
            assertThat(gradle.run(mode, "--configuration-cache", "check")
                            .orThrow()
                            .output())
                    .contains(SKIPPED, "Reusing configuration cache");

            // Neither a source set nor a build file names it.
            project.write("deploy/redis.conf", "maxmemory 1gb\nappendonly yes\nappendfsync always\n");
            Run again = gradle.run(mode, "--configuration-cache", "check");
            assertThat(again.output()).contains("Reusing configuration cache").doesNotContain(SKIPPED);
            assertThat(gradle.findings(again)).extracting(Mark::rule).contains("server-config");
        } finally {
            gradle.run("--stop");
        }
    }

    @Test
    void followsCallsIntoAWrapperJarWithNothingCompiled() throws Exception {
        ServiceWithJar made = ServiceWithJar.create(folder, repository, false);
        Sample service = made.service();
        Files.delete(service.directory().resolve("pom.xml"));
        Files.delete(service.directory().resolve("service/pom.xml"));
        Gradle gradle = new Gradle(Run.installed("GRADLE_HOME"), Jdk.current(), service);
        gradle.setUp("include 'service'", "");
        service.write("service/build.gradle", """
                plugins { id 'java' }
                group = 'com.acme.orders'
                repositories { maven { url = uri('%s') } }
                dependencies { implementation 'com.acme.platform:kit:%s' }
                """.formatted(
                        repository.toUri(), made.jar().getParent().getFileName()));
        try {
            Run run = gradle.run("redlintCheck", "-Predlint.failOn=never", ServiceWithJar.CACHE_OPTION)
                    .orThrow();

            assertThat(gradle.findings(run)).as(run.output()).isEqualTo(service.marks());
            assertThat(run.output()).doesNotContain("compileJava");
        } finally {
            gradle.run("--stop");
        }
    }

    /** Only the subprojects have repositories, from which the company's rule set comes. */
    private void writeShop(Gradle gradle) throws Exception {
        Sample project = gradle.project();
        String rules = "com.example:redlint-rules:1-" + UUID.randomUUID();
        Poms.publish(repository, rules, "<packaging>yml</packaging>");
        Files.writeString(Poms.file(repository, rules, ".yml"), "rules: {server-config: error, missing-ttl: error}");
        project.write("redlint.yml", "# extends: old.yml\nextends: \"" + rules + "\" # ours\n");
        gradle.setUp("include 'cache', 'web'", """
                redlint { formats = ['sarif'] }
                subprojects {
                    apply plugin: 'java'
                    java.toolchain.languageVersion = JavaLanguageVersion.of(8)
                    repositories { maven { url = uri('%s') }; maven { url = uri('%s') } }
                    dependencies { implementation('redis.clients:jedis:8.0.2') { transitive = false } }
                }
                """.formatted(
                        repository.toUri(),
                        Path.of(System.getProperty("localRepository")).toUri()));
        project.write("web/build.gradle", """
                sourceSets.main.java.srcDirs = ['code']
                dependencies { implementation project(':cache') }
                """);
        project.write("cache/src/main/java/app/Cache.java", """
                package app;

                public class Cache {
                    private redis.clients.jedis.Jedis jedis;

                    public void put(String key, String value) {
                        jedis.set(key, value);
                    }
                }
                """);
        project.write(LOCK, """
                package app;

                class Lock {
                    boolean take(redis.clients.jedis.Jedis jedis, String owner) {
                        // expect below: setnx-then-expire
                        if (jedis.setnx("lock:import", owner) == 1) {
                            jedis.expire("lock:import", 30);
                            return true;
                        }
                        return false;
                    }
                }
                """);
        project.write(CARTS, """
                package app;

                class Carts {
                    void save(Cache cache, String visitor, String cart) {
                        cache.put("cart:" + visitor, cart); // expect: missing-ttl
                    }
                }
                """);
    }
}
