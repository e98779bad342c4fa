package dev.redlint.maven;

import static dev.redlint.maven.Builds.CHECK;
import static dev.redlint.maven.Builds.findings;
import static dev.redlint.maven.Builds.mvn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Maven;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.ServiceWithJar;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Helpers that live in a company's jars. */
class LibrariesIT {
    private static final String JEDIS = """
            <dependency>
              <groupId>redis.clients</groupId><artifactId>jedis</artifactId><version>8.0.2</version><scope>%s</scope>
            </dependency>
            """;
    private static final String HELPER = """
            package company;

            public class Cache {
                private redis.clients.jedis.Jedis jedis;

                public void put(String key, String value) {
                    jedis.set(key, value);
                }

                public Object all() {
                    return jedis.keys("*");
                }
            }
            """;

    /** The local repository outlives a test, so each publishes a version of its own. */
    private final String version = "1-" + UUID.randomUUID();

    @TempDir
    Path repository;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWrapperJarGivesTheFindingsOfAModule(boolean withSources) throws Exception {
        Sample service = ServiceWithJar.create(folder, repository, withSources).service();
        service.edit("pom.xml", "</project>", repositories() + "</project>");

        Run run = mvn(service, CHECK, Builds.NEVER_FAIL, ServiceWithJar.CACHE_OPTION);

        assertThat(findings(run, service)).as(run.output()).isEqualTo(service.marks());
    }

    @Test
    void adviceKeepsToTheVersionThatMavenResolves() throws Exception {
        publish("old", JEDIS.formatted("compile").replace("8.0.2", "2.9.0"));
        Sample project = project(on("old"));
        project.write("src/main/java/app/Jobs.java", """
                package app;

                class Jobs {
                    void start(redis.clients.jedis.Jedis jedis, String token) {
                        if (jedis.setnx("job", token) == 1) {
                            jedis.expire("job", 60);
                        }
                    }
                }
                """);

        assertThat(mvn(project, CHECK).output())
                .contains("[setnx-then-expire]", "\"NX\"")
                .doesNotContain("SetParams");
    }

    @Test
    void followsCallsIntoALibraryBehindAStarter() throws Exception {
        addSources(publish("cache", JEDIS.formatted("provided")), "company/Cache.java", HELPER);
        addSources(publish("text", JEDIS.formatted("test")), "company/Text.java", "package company; class Text {}");
        addSources(
                publish("starter", on("cache") + on("text")), "company/Start.java", "package company; class Start {}");
        Sample project = project(on("starter"));

        Run run = mvn(project, CHECK, "-Dredlint.formats=html");

        assertThat(findings(run, project)).as(run.output()).isEqualTo(project.marks());
        assertThat(run.output())
                .contains("via: Cache.put (cache-" + version + "-sources.jar!/company/Cache.java:7)")
                .doesNotContain("text-" + version);
        assertThat(findings(mvn(project, CHECK, "-Dredlint.readLibraries=false").orThrow(), project))
                .isEmpty();
    }

    @Test
    void fetchesTheRuleSetThatTheConfigExtends() throws Exception {
        Files.writeString(
                publish("rules", "").resolveSibling("rules-" + version + ".yml"), "rules: {keys-command: warning}");
        Sample project = project("");
        project.write("src/main/java/app/Sessions.java", Builds.KEYS_CALL.formatted("Sessions"));
        project.write("redlint.yml", "extends: example:rules:" + version);
        assertThat(mvn(project, CHECK).orThrow().output()).containsPattern("\\[WARNING] .*keys-command");

        project.write("redlint.yml", "extends: example:rules:0-" + version);
        assertThat(mvn(project, CHECK, "--offline").output()).contains("cannot fetch the rule set", "BUILD FAILURE");
    }

    @Test
    void namesTheLibrariesThatItCannotRead() throws Exception {
        publish("closed", JEDIS.formatted("compile"));
        addSources(publish("hollow", JEDIS.formatted("compile")), "company/README", "No sources here");

        Run run = mvn(project(on("closed") + on("hollow")), CHECK).orThrow();

        assertThat(run.output())
                .containsPattern("\\[WARNING] .*example:closed:.* may reach Redis")
                .containsPattern("\\[WARNING] .*example:hollow:.* may reach Redis");
    }

    @Test
    void aProvidedClientCountsOnlyInTheCompanysLibraries() throws Exception {
        addSources(publish("cache", JEDIS.formatted("provided")), "company/Cache.java", HELPER);
        Sample project = project(on("cache"));
        project.edit("pom.xml", "<groupId>example</groupId>\n", "<groupId>org.other.app</groupId>\n");

        assertThat(mvn(project, CHECK).orThrow().output()).doesNotContain("Following calls");
        assertThat(findings(mvn(project, CHECK, "-Dredlint.companyGroups=com.acme,example"), project))
                .isEqualTo(project.marks());
    }

    @Tag("hosts")
    @ParameterizedTest
    @ValueSource(strings = {"3.6.3", "4.0.0-rc-4"})
    void readsEachOfTwoLibrariesThatShareAClient(String maven) throws Exception {
        addSources(
                publish("locks", JEDIS.formatted("compile")), "company/Locks.java", "package company; class Locks {}");
        addSources(publish("cache", JEDIS.formatted("compile")), "company/Cache.java", HELPER);
        Sample project = project(on("locks") + on("cache"));
        project.edit("pom.xml", "<groupId>example</groupId>\n", "<groupId>org.other.app</groupId>\n");

        Run run = Maven.release(maven).run(project.directory(), CHECK);

        assertThat(findings(run, project)).as(run.output()).isEqualTo(project.marks());
    }

    private String repositories() {
        return """
                <repositories>
                  <repository>
                    <id>company</id><url>%s</url><releases><checksumPolicy>ignore</checksumPolicy></releases>
                  </repository>
                </repositories>
                """.formatted(repository.toUri());
    }

    private Sample project(String dependencies) throws IOException {
        Sample project = Builds.project(folder, "<dependencies>" + dependencies + "</dependencies>" + repositories());
        project.write("src/main/java/app/Carts.java", """
                package app;

                class Carts {
                    void save(company.Cache cache, String visitor, String cart) {
                        cache.put("cart:" + visitor, cart); // expect: missing-ttl
                    }
                }
                """);
        return project;
    }

    private String on(String artifact) {
        return "<dependency><groupId>example</groupId><artifactId>%s</artifactId><version>%s</version></dependency>"
                .formatted(artifact, version);
    }

    /** Gives the place of the library's sources jar. */
    private Path publish(String artifact, String dependencies) throws IOException {
        Path release = Files.createDirectories(repository.resolve("example/" + artifact + "/" + version));
        Files.writeString(
                release.resolve(artifact + "-" + version + ".pom"),
                Builds.pom(artifact, version, "<dependencies>" + dependencies + "</dependencies>"));
        return release.resolve(artifact + "-" + version + "-sources.jar");
    }

    private static void addSources(Path jar, String name, String text) throws IOException {
        try (FileSystem archive = FileSystems.newFileSystem(jar, Map.of("create", "true"))) {
            Files.createDirectories(archive.getPath(name).getParent());
            Files.writeString(archive.getPath(name), text);
        }
    }
}
