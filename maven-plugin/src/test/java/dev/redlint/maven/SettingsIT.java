package dev.redlint.maven;

import static dev.redlint.maven.Builds.CHECK;
import static dev.redlint.maven.Builds.KEYS_CALL;
import static dev.redlint.maven.Builds.NEVER_FAIL;
import static dev.redlint.maven.Builds.findings;
import static dev.redlint.maven.Builds.mvn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the POM, the command line and the config tell the check. */
class SettingsIT {
    private static final String SESSIONS = "src/main/java/app/Sessions.java";

    @TempDir
    Path folder;

    @Test
    void skipReadsNothing() throws Exception {
        Sample project = faulty();
        project.write("redlint.yml", "nonsense");

        assertThat(mvn(project, CHECK, "-Dredlint.skip").orThrow().output()).contains("redlint is skipped.");
    }

    @Test
    void aWarningFailsOnlyWhenAskedTo() throws Exception {
        Sample project = faulty();
        project.write("redlint.yml", "rules: {keys-command: warning}");

        assertThat(mvn(project, CHECK).orThrow().output()).containsPattern("\\[WARNING] .*Sessions.java:\\[5,");
        Run strict = mvn(project, CHECK, "-Dredlint.failOn=warning");
        assertThat(strict.passed()).isFalse();
        assertThat(strict.output()).contains("1 warning in app.");
    }

    @Test
    void whatWasNotCheckedIsNamedAndCounted() throws Exception {
        Sample project = faulty();
        project.write("src/main/kotlin/app/Admin.kt", "class Admin(val sessions: Sessions)");

        assertThat(mvn(project, CHECK, "-Dredlint.failOn=never").orThrow().output())
                .containsPattern("\\[WARNING] Kotlin .*Admin.kt:1")
                .contains("1 error in app. Not checked: 1 file in another language.");
    }

    @Test
    void aMistypedSettingNamesTheNearestValue() throws Exception {
        Run run = mvn(faulty(), CHECK, "-Dredlint.failOn=warn");

        assertThat(run.passed()).isFalse();
        assertThat(run.output()).contains("did you mean \"warning\"?");
    }

    @Test
    void aMistypedConfigNamesItsLine() throws Exception {
        Sample project = faulty();
        project.write("redlint.yml", "rules:\n  missing-tll: off\n");

        Run run = mvn(project, CHECK, NEVER_FAIL);

        assertThat(run.passed()).isFalse();
        assertThat(run.output()).contains("redlint.yml:2", "missing-ttl").doesNotContain("\tat ");
    }

    @Test
    void aBrokenFileFailsTheBuildAndTheRestIsStillReported() throws Exception {
        Sample project = faulty();
        project.write("src/main/java/app/Broken.java", KEYS_CALL.formatted("Broken {{"));

        Run run = mvn(project, CHECK, NEVER_FAIL);

        assertThat(run.passed()).isFalse();
        assertThat(run.output()).containsPattern("the analysis is incomplete: .*Broken.java:\\d");
        assertThat(findings(run, project)).containsExactly(new Mark(SESSIONS, 5, "keys-command"));
    }

    @Test
    void takesTheSourceRootsAndEncodingOfThePom() throws Exception {
        Sample project = Builds.project(folder, """
                <properties><project.build.sourceEncoding>UTF-8</project.build.sourceEncoding></properties>
                <build>
                  <sourceDirectory>code</sourceDirectory>
                  <plugins>
                    <plugin>
                      <artifactId>maven-compiler-plugin</artifactId>
                      <version>3.14.0</version>
                      <configuration><encoding>GBK</encoding></configuration>
                    </plugin>
                    <plugin>
                      <groupId>org.codehaus.mojo</groupId>
                      <artifactId>build-helper-maven-plugin</artifactId>
                      <version>3.6.0</version>
                      <executions>
                        <execution>
                          <goals><goal>add-source</goal></goals>
                          <configuration>
                            <sources><source>extra</source><source>target/made</source></sources>
                          </configuration>
                        </execution>
                      </executions>
                    </plugin>
                  </plugins>
                </build>
                """);
        for (String root : new String[] {"code", "extra", "target/made", "src/main/java", "src/test/java"}) {
            String name = "In" + root.replace("/", "");
            Path file = Files.createDirectories(folder.resolve(root + "/app")).resolve(name + ".java");
            Files.writeString(file, KEYS_CALL.formatted(name).replace("session", "会话"), Charset.forName("GBK"));
        }

        Run run = mvn(project, CHECK, "-Dredlint.formats=json");

        assertThat(findings(run, project))
                .as(run.output())
                .extracting(Mark::file)
                .containsExactly("code/app/Incode.java", "extra/app/Inextra.java");
        assertThat(folder.resolve("target/redlint.json"))
                .content(Charset.forName("UTF-8"))
                .contains("会话:*");

        project.write("redlint.yml", "include-tests: true\ninclude-generated: true\n");
        assertThat(findings(mvn(project, CHECK), project))
                .extracting(Mark::file)
                .hasSize(4)
                .contains("src/test/java/app/Insrctestjava.java", "target/made/app/Intargetmade.java");
    }

    @Test
    void aProjectWithOnlyTestsAndResourcesHasNothingToCheck() throws Exception {
        Sample project = Builds.project(folder, "");
        project.write("src/test/java/app/Sessions.java", KEYS_CALL.formatted("Sessions"));
        project.write("src/main/resources/notes.txt", "");

        assertThat(mvn(project, CHECK).orThrow().output()).contains("No sources to check.");
    }

    private Sample faulty() throws Exception {
        Sample project = Builds.project(folder, "");
        project.write(SESSIONS, KEYS_CALL.formatted("Sessions"));
        return project;
    }
}
