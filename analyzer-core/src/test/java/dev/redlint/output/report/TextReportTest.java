package dev.redlint.output.report;

import static dev.redlint.Scene.at;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Scene;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextReportTest {
    private Scene scene;

    @BeforeEach
    void start(@TempDir Path root) {
        scene = new Scene(root);
    }

    private String text() {
        return Format.TEXT.report().render(scene.result());
    }

    @Test
    void showsThePlaceTheChainAndTheHelp() {
        SourceFile cart = scene.write("Cart.java", "\n".repeat(40) + "    cache.put(k);\n");
        SourceFile cache = scene.write("kit/Cache.java", "redis.set(k);");
        scene.find(
                "missing-ttl",
                at(cart, "cache.put(k)"),
                "cart:<id>",
                new Step(at(cache, "redis"), "Cache.put", "sends SET"));

        assertThat(text()).isEqualTo("""
                error[missing-ttl]: "cart:<id>" is wrong
                  --> Cart.java:41:5
                   |
                41 |     cache.put(k);
                   |     ^^^^^^^^^^^^
                   = via: Cache.put (kit/Cache.java:1) sends SET
                   = help: put it right

                1 error. Saw 1 module, 1,200 files and 3 Redis calls.
                """);
    }

    @Test
    void linesCaretsUpUnderTabsAndChinese() {
        scene.find("missing-ttl", at(scene.write("A.java", "\t/*用户*/put(\"键\");"), "put(\"键\")"), "k");

        assertThat(text()).contains("""
                1 |     /*用户*/put("键");
                  |             ^^^^^^^^^
                """);
    }

    @Test
    void groupsTheCallersOfOneKeysCall() {
        SourceFile file = scene.write("A.java", "all(a);\nall(b);\nredis.keys(p);");
        Step command = new Step(at(file, "redis.keys(p)"), "A.all", "sends KEYS");
        scene.find("keys-command", at(file, "all(a)"), "a:*", command);
        scene.find("keys-command", at(file, "all(b)"), "b:*", command);
        scene.find("keys-command", command.location(), "{p}");

        assertThat(text())
                .containsOnlyOnce("error[")
                .contains("called from: A.java:1:1 with \"a:*\"", "called from: A.java:2:1 with \"b:*\"", "3 errors");
    }

    @Test
    void groupsTheCallsThatShareAKeyAndACauseAndPutsTheWorstFirst() {
        SourceFile file = scene.write("A.java", "a();\nb();\nc();\nd();\ne();\nf();\ng();");
        scene.find("missing-ttl", Severity.WARNING, Harm.SEVERE, at(file, "a()"), "cart:<id>");
        scene.find("missing-ttl", at(file, "b()"), "lone");
        scene.find("missing-ttl", at(file, "c()"), "cart:<id>");
        scene.find("missing-ttl", at(file, "d()"), "cart:<user>");
        scene.find("missing-ttl", Severity.ERROR, Harm.HIGH, at(file, "e()"), "<key>");
        scene.find("missing-ttl", Severity.ERROR, Harm.LOW, at(file, "f()"), "<key>");

        assertThat(text().lines().filter(line -> line.contains("A.java")).map(String::strip))
                .containsExactly(
                        "--> A.java:5:1",
                        "--> A.java:3:1",
                        "= also at: A.java:4:1 with \"cart:<user>\"",
                        "--> A.java:2:1",
                        "--> A.java:6:1",
                        "--> A.java:1:1");
        assertThat(text()).doesNotContain("Do first");
    }

    @Test
    void aCallInAGroupKeepsTheHelpAndNotesThatAreItsOwn() {
        SourceFile file = scene.write("A.java", "a();\nb();\nsave();");
        Finding first = scene.find("missing-ttl", at(file, "a()"), "k");
        Step write = new Step(at(file, "save()"), "A.b", "writes");
        scene.findings.add(new Finding(
                first.ruleId(),
                first.severity(),
                first.harm(),
                at(file, "b()"),
                "k",
                first.message(),
                "move it",
                List.of(),
                List.of(write)));

        assertThat(text()).contains("""
                  = help: put it right
                  = also at: A.java:2:1
                  =   note: A.b (A.java:3) writes
                  =   help: move it

                2 errors.""");
    }

    @Test
    void aLongReportEndsWithItsCountsAndWhatToDoFirst() {
        SourceFile file = scene.write("A.java", "a();b();c();d();e();");
        SourceFile other = new SourceFile(file.path(), "m/A.java", new SourceModule("m", scene.root, Set.of()), UTF_8);
        "abcde"
                .chars()
                .forEach(name ->
                        scene.find("big-key", Severity.WARNING, Harm.LOW, at(file, (char) name + "()"), "k" + name));
        scene.find("missing-ttl", at(other, "a()"), "cart");
        scene.find("missing-ttl", at(other, "b()"), "cart");

        assertThat(text()).endsWith("""
                errors  warnings  rule
                     2         0  missing-ttl
                     0         5  big-key

                errors  warnings  module
                     2         0  m
                     0         5  .

                Do first:
                1. error[missing-ttl]: "cart" is wrong
                   m/A.java:1:1 and 1 more call
                   put it right
                2. warning[big-key]: "k97" is wrong
                   A.java:1:1
                   put it right
                3. warning[big-key]: "k98" is wrong
                   A.java:1:5
                   put it right

                2 errors and 5 warnings. Saw 1 module, 1,200 files and 3 Redis calls.
                """);
    }

    @Test
    void sourceTextCannotSteerTheTerminal() {
        scene.find("missing-ttl", at(scene.write("A.java", "put(\"\u001B[2J\");"), "put"), "\u001B[2J\n::error::x");

        assertThat(text()).doesNotContain("\u001B", "\n::error").contains("\\u001B[2J");
    }

    @Test
    void masksCredentials() {
        scene.find("missing-ttl", at(scene.write("A.java", "connect(\"redis://me:hunter2@host\");"), "connect"), "<k>");
        scene.find("missing-ttl", at(scene.write("redis.conf", "user me on >hunter2 ~*"), "user"), "<k>");
        scene.find(
                "missing-ttl",
                at(scene.write("C.java", "server.setPassword(\"hunter2\").setTimeout(9000);"), "server"),
                "<k>");
        scene.find("missing-ttl", at(scene.write("b.yml", "redis: {pwd: hunter2}"), "redis"), "<k>");
        scene.find("missing-ttl", at(scene.write("a.yml", "redis: {password: hunter2}"), "redis"), "<k>");

        assertThat(text()).doesNotContain("hunter2").contains("@host", "password: ***");
    }

    @Test
    void anIncompleteRunDoesNotReadAsClean() {
        scene.problems.add(new Problem(scene.write("A.java", ""), 7, "cannot parse"));

        assertThat(text())
                .startsWith("error: A.java:7: cannot parse\nNo findings, but 1 problem left the analysis incomplete.");
    }
}
