package dev.redlint.output.report;

import static dev.redlint.Scene.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Scene;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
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
    void sourceTextCannotSteerTheTerminal() {
        scene.find("missing-ttl", at(scene.write("A.java", "put(\"\u001B[2J\");"), "put"), "\u001B[2J\n::error::x");

        assertThat(text()).doesNotContain("\u001B", "\n::error").contains("\\u001B[2J");
    }

    @Test
    void masksCredentials() {
        scene.find("missing-ttl", at(scene.write("A.java", "connect(\"redis://me:hunter2@host\");"), "connect"), "k");
        scene.find("missing-ttl", at(scene.write("redis.conf", "user me on >hunter2 ~*"), "user"), "k");
        scene.find(
                "missing-ttl",
                at(scene.write("C.java", "server.setPassword(\"hunter2\").setTimeout(9000);"), "server"),
                "k");
        scene.find("missing-ttl", at(scene.write("b.yml", "redis: {pwd: hunter2}"), "redis"), "k");
        scene.find("missing-ttl", at(scene.write("a.yml", "redis: {password: hunter2}"), "redis"), "k");

        assertThat(text()).doesNotContain("hunter2").contains("@host", "password: ***");
    }

    @Test
    void anIncompleteRunDoesNotReadAsClean() {
        scene.problems.add(new Problem(scene.write("A.java", ""), 7, "cannot parse"));

        assertThat(text())
                .startsWith("error: A.java:7: cannot parse\nNo findings, but 1 problem left the analysis incomplete.");
    }
}
