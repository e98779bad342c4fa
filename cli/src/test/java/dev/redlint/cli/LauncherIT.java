package dev.redlint.cli;

import static dev.redlint.cli.Shop.put;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Jdk;
import dev.redlint.fixtures.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The real launcher and jar, in real shells. Needs bash, zsh, fish, git, curl and util-linux's {@code script}. */
class LauncherIT {
    private static final Path CHECKOUT = Path.of("").toAbsolutePath().getParent();

    private Shop shop;

    @BeforeAll
    static void build() throws Exception {
        Run.of(CHECKOUT, List.of("./redlint", "--version")).orThrow();
    }

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("on path")).resolve("redlint"), CHECKOUT.resolve("redlint"));
    }

    @AfterEach
    void unlink() throws IOException {
        Files.delete(shop.root().resolve("on path/redlint"));
    }

    /** Runs a script from a file, whose bytes do not depend on this JVM's locale. */
    private Run sh(String script) throws Exception {
        Path file = shop.write("run.sh", "PATH=\"$PWD/on path:$PATH\"; unset NO_COLOR; export TERM=xterm\n" + script);
        return Run.of(shop.root(), List.of("bash", file.toString()));
    }

    @Test
    void passesOnTheExitStatusAndPrintsOnlyTheReport() throws Exception {
        Run run = sh("redlint check");

        assertThat(run.status()).isOne();
        assertThat(run.output()).isEqualTo(shop.run("check").out());
    }

    @Test
    void aClosedPipeIsNoFailureButAFullDiskIs() throws Exception {
        assertThat(sh("redlint rules | true").output()).isEmpty();
        assertThat(sh("redlint rules > /dev/full")).isEqualTo(new Run(2, "error: cannot write to standard output\n"));
    }

    @Test
    void theManualsRecipeInstallsTheArchiveWhichLaterRunsFromItsClassArchive() throws Exception {
        String version = System.getProperty("redlint.version");
        String recipe = Docs.snippet("docs/ci.md", "eclipse-temurin")
                .lines()
                .filter(line -> line.startsWith("    - "))
                .map(line -> line.substring("    - ".length()).replace("/opt", ".tools"))
                .collect(joining("\n"));
        Path archive = CHECKOUT.resolve("cli/target/redlint-" + version + ".tar.gz");
        assertThat(sh("mkdir .tools; REDLINT_ARCHIVE=" + archive.toUri() + "\n" + recipe)
                        .status())
                .isOne();
        assertThat(shop.root().resolve("redlint-gitlab.json")).content().contains("missing-ttl");

        String home = ".tools/redlint-" + version;
        String check = "REDLINT_OPTS=-Xlog:class+load " + home + "/redlint check";
        String archives = "timeout 120 sh -c 'until [ $(ls " + home + " | grep -c jsa$) = %d ] && ! ls " + home
                + " | grep -q trial; do sleep 0.2; done'; ";
        String newest = "export JAVA_HOME='" + Jdk.newest().home() + "'; ";
        int jdks = Jdk.newest().equals(Jdk.current()) ? 1 : 2;
        assertThat(sh(archives.formatted(1) + check).output())
                .contains("error[missing-ttl]", "Engine source: shared objects file");
        assertThat(sh(newest + home + "/redlint --version; " + archives.formatted(jdks) + check)
                        .output())
                .contains("error[missing-ttl]", "Engine source: shared objects file");
    }

    @Test
    void findsANewerJavaWhenStartedOnJava8() throws Exception {
        String java8 = "export JAVA_HOME='" + Jdk.oldest().home() + "'; ";

        assertThat(sh(java8 + "redlint check"))
                .isEqualTo(new Run(1, shop.run("check").out()));
        assertThat(sh(java8 + "REDLINT_JAVA_HOME=$JAVA_HOME redlint check").status())
                .isEqualTo(2);
    }

    @Test
    void theManualsHookStopsACommitInALinkedWorkTree() throws Exception {
        shop.write("hook", Docs.snippet("docs/ci.md", "#!/bin/sh"));
        Run run = sh("""
                export GIT_AUTHOR_NAME=t GIT_AUTHOR_EMAIL=t@example.com GIT_COMMITTER_NAME=t GIT_COMMITTER_EMAIL=t@example.com
                git init -q; git add pom.xml '*Cache.java'; git commit -qm first; install hook .git/hooks/pre-commit
                git worktree add -q .tree; cp src/main/java/shop/Cart.java .tree/src/main/java/shop; cd .tree
                git commit -qm untracked --allow-empty && echo PASSED
                git add .; git commit -qm staged || echo STOPPED
                """);

        assertThat(run.output()).containsSubsequence("PASSED", "error[missing-ttl]", "STOPPED");
    }

    @Test
    void takesChineseNamesAndSpacesUnderTheCLocale() throws Exception {
        Run run = sh("mkdir '订单 模块'; mv src '订单 模块'; LC_ALL=C redlint check '订单 模块'");

        assertThat(run.output()).contains("--> 订单 模块/src/main/java/shop/Cart.java:2:1");
    }

    @Test
    void givesTheSameReportsInTurkish() throws Exception {
        shop.write("redlint.yml", "preset: STRICT\nrules: {missing-ttl: WARNING}");
        String reports = "for f in TEXT SARIF GITHUB GITLAB HTML; do redlint check --format $f; done; redlint keys";

        assertThat(sh("export REDLINT_OPTS='-Duser.language=tr -Duser.country=TR'; " + reports)
                        .output())
                .contains("warning[missing-ttl]")
                .isEqualTo(sh(reports).output());
    }

    @Test
    void coloursATerminalUnlessToldNotTo() throws Exception {
        assertThat(sh("script -qc 'redlint check' /dev/null").output()).contains("\u001B[1;31merror");
        assertThat(sh("NO_COLOR=1 script -qc 'redlint check' /dev/null").output())
                .contains("error[")
                .doesNotContain("\u001B[1");
        assertThat(sh("script -qc 'redlint check | cat' /dev/null").output())
                .contains("error[")
                .doesNotContain("\u001B");
    }

    @ParameterizedTest
    @CsvSource({"ch, check", "check --fail, --fail-on", "check --format sa, sarif", "explain keys-c, keys-command"})
    void completesInEachShell(String typed, String completed) throws Exception {
        String words = "COMP_WORDS=(redlint " + typed + "); COMP_CWORD=" + typed.split(" ", -1).length;
        String call = words + "; _redlint; echo \"${COMPREPLY[@]}\"";

        assertThat(sh("source <(redlint completion bash); " + call).output()).isEqualTo(completed + "\n");
        assertThat(sh("fish --no-config -c 'redlint completion fish | source; complete -C \"redlint " + typed + "\"'")
                        .output())
                .startsWith(completed);
        assertThat(sh("HOME=$PWD zsh -f -c 'source <(redlint completion zsh); echo $_comps[redlint]'")
                        .output())
                .contains("-F _redlint");
    }
}
