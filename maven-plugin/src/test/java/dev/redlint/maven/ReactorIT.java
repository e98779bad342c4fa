package dev.redlint.maven;

import static dev.redlint.maven.Builds.CHECK;
import static dev.redlint.maven.Builds.NEVER_FAIL;
import static dev.redlint.maven.Builds.findings;
import static dev.redlint.maven.Builds.marksIn;
import static dev.redlint.maven.Builds.mvn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Maven;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The check in a project of several modules. */
class ReactorIT {
    @TempDir
    Path folder;

    @Test
    void verifyFailsInTheFirstModuleWithErrorsAndGivesTheTotal() throws Exception {
        Sample shop = Builds.shopWithPlugin(folder);

        Run run = mvn(shop, "verify");

        assertThat(run.passed()).isFalse();
        assertThat(findings(run, shop)).as(run.output()).containsExactlyInAnyOrderElementsOf(marksIn(shop, "common"));
        assertThat(run.output())
                .contains("Analyzing beside the build.", "3 errors in common. The whole project has 7 errors")
                .doesNotContain("\tat ");
    }

    @Test
    void theParentsFindingsFailTheNextModuleEvenIfThatOneSkipsTheGoal() throws Exception {
        Sample shop = Builds.shopWithPlugin(folder);
        shop.write("redlint.yml", "rules: {server-config: error}");
        shop.write("redis.conf", "maxmemory 2gb\nappendonly yes\nappendfsync always\n");
        shop.edit(
                "common/pom.xml", "</project>", "<properties><redlint.skip>true</redlint.skip></properties></project>");

        Run run = mvn(shop, "verify");

        assertThat(run.passed()).isFalse();
        assertThat(findings(run, shop)).as(run.output()).extracting(Mark::file).containsOnly("redis.conf");
    }

    @Test
    void aParallelBuildAnalyzesOnceAndReportsEachFindingOnce() throws Exception {
        Sample shop = Builds.shop(folder);
        // Independent modules run the goal at the same time.
        for (String module : List.of("Left", "Right")) {
            shop.edit("pom.xml", "</modules>", "<module>" + module + "</module></modules>");
            shop.write(module + "/pom.xml", Builds.pom(module, "1", ""));
            shop.write(module + "/src/main/java/app/" + module + ".java", Builds.KEYS_CALL.formatted(module));
        }

        Run run = mvn(shop, "-T", "4", CHECK, CHECK + "@again", NEVER_FAIL).orThrow();

        assertThat(findings(run, shop)).containsExactlyInAnyOrderElementsOf(shop.marks());
        assertThat(run.output()).containsOnlyOnce("Saw 5 modules").doesNotContainPattern("thread.?[sS]afe");
    }

    @Test
    void runsByItsFullNameWithNoCompileAndLogsEachFindingInItsModule() throws Exception {
        Sample shop = Builds.shop(folder);
        String goal = Docs.snippet("docs/maven.md", "mvn dev.redlint").strip().substring("mvn ".length());

        Run run = mvn(shop, goal, NEVER_FAIL).orThrow();

        String[] sections = run.output().split("Building (common|catalog|storefront) ", -1);
        assertThat(findings(new Run(0, sections[1]), shop)).hasSameElementsAs(marksIn(shop, "common"));
        assertThat(findings(new Run(0, sections[2]), shop)).hasSameElementsAs(marksIn(shop, "catalog"));
        assertThat(findings(new Run(0, sections[3]), shop)).hasSameElementsAs(marksIn(shop, "storefront"));
        assertThat(sections[3])
                .contains("via: RedisCache.put (" + shop.directory().resolve("common/src/main/java"), "help: ");
        assertThat(shop.directory().resolve("common/target")).doesNotExist();
    }

    @Test
    void reportsAConfigFileThatNoPomNames() throws Exception {
        Sample shop = Builds.shop(folder);
        shop.write("redlint.yml", "rules: {server-config: error}");
        shop.write("deploy/redis.conf", """
                maxmemory 2gb
                maxmemory-policy allkeys-lru
                timeout 300
                appendonly yes
                # expect below: server-config
                appendfsync always
                user default on nopass ~* &* +@all -@dangerous
                """);

        Run run = mvn(shop, CHECK);

        assertThat(findings(run, shop)).as(run.output()).isEqualTo(marksIn(shop, "deploy"));
        assertThat(run.output()).contains("1 error in shop. The whole project has 8 errors");
    }

    @Test
    void aSelectedModuleSeesTheHelpersOfTheOthers() throws Exception {
        Sample shop = Builds.shop(folder);

        Run run = mvn(shop, CHECK, "-pl", "storefront", "-Dredlint.formats=checkstyle");

        assertThat(findings(run, shop)).as(run.output()).hasSameElementsAs(marksIn(shop, "storefront"));
        assertThat(shop.directory().resolve("target/redlint-checkstyle.xml"))
                .content()
                .contains("CartController.java")
                .doesNotContain("RedisLock.java");
    }

    @Test
    void aModuleStartedInItsOwnFolderSeesItsSiblingsAndTheConfig() throws Exception {
        Sample shop = Builds.shop(folder);
        shop.write("redlint.yml", "permanent-keys: ['cart:*']");

        Run run = Maven.current().run(shop.directory().resolve("storefront"), CHECK);

        assertThat(findings(run, shop))
                .as(run.output())
                .singleElement()
                .matches(mark -> mark.rule().equals("full-collection-read"));
    }

    @Test
    void aSelectedModuleIsJudgedByWhatDownstreamModulesDo() throws Exception {
        Sample project = Builds.project(
                folder, "<packaging>pom</packaging><modules><module>base</module><module>web</module></modules>");
        project.write("base/pom.xml", Builds.pom("base", "1", ""));
        project.write("base/src/main/java/base/Jobs.java", """
                package base;

                public class Jobs {
                    public static void finish(redis.clients.jedis.Jedis jedis) {
                        jedis.del("job:import"); // expect: unsafe-lock-release
                    }
                }
                """);
        project.write("web/pom.xml", Builds.pom("web", "1", """
                <dependencies>
                  <dependency><groupId>example</groupId><artifactId>base</artifactId><version>1</version></dependency>
                </dependencies>
                """));
        project.write("web/src/main/java/web/Importer.java", """
                package web;

                import redis.clients.jedis.params.SetParams;

                public class Importer {
                    public void run(redis.clients.jedis.Jedis jedis, String owner, Runnable work) {
                        if (jedis.set("job:import", owner, SetParams.setParams().nx().ex(60)) != null) {
                            try {
                                work.run();
                            } finally {
                                base.Jobs.finish(jedis);
                            }
                        }
                    }
                }
                """);

        Run run = mvn(project, CHECK, "-pl", "base");

        assertThat(findings(run, project)).as(run.output()).isEqualTo(project.marks());
    }
}
