package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Mark;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Needs git. The project stands in a folder of its repository. */
class ChangedSinceIT {
    private Path repository;
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        repository = folder;
        shop = Shop.in(Files.createDirectory(folder.resolve("back end")));
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
        git("init", "--initial-branch=main");
        commit();
    }

    private void git(String... words) throws Exception {
        new Repository(repository).git(words);
    }

    private void commit() throws Exception {
        git("add", "--all");
        git("commit", "--allow-empty", "--message=change");
    }

    private List<Mark> sinceMain() {
        return shop.findings("--changed-since", "main");
    }

    @Test
    void reportsNothingWithoutAChange() {
        Reply reply = shop.run("check", "--changed-since", "main");

        assertThat(reply.out()).startsWith("No findings (1 from before the change)");
        assertThat(reply.status()).isZero();
    }

    @Test
    void reportsCommittedEditedAndUntrackedDefects() throws Exception {
        git("switch", "--create", "topic");
        shop.caller("Order", put("order"));
        commit();
        shop.caller("Cart", "\n" + put("cart") + "\n" + put("cart"));
        shop.caller("Stock", put("stock"));

        assertThat(sinceMain()).containsExactly(missingTtl("Cart", 4), missingTtl("Order", 2), missingTtl("Stock", 2));
    }

    @Test
    void reportsAnUnchangedCallerThatAnEditedHelperBroke() throws Exception {
        shop.helper(Shop.SETEX);
        commit();
        shop.helper(Shop.SET);

        assertThat(sinceMain()).containsExactly(missingTtl("Cart", 2));
    }

    @Test
    void aFileThatGitIgnoresIsNew() throws Exception {
        shop.write(".gitignore", "Local.java\nscratch/\n");
        commit();
        shop.caller("Local", put("local"));
        shop.write(
                Shop.SOURCES + "scratch/Try.java",
                "class Try { shop.Cache cache; void a(String id) {\n" + put("try") + "}}");

        assertThat(sinceMain()).containsExactly(missingTtl("Local", 2), missingTtl("scratch/Try", 2));
    }

    @Test
    void movedFilesAreNotNew() throws Exception {
        Files.move(
                shop.root().resolve("src"),
                Files.createDirectory(shop.root().resolve("core")).resolve("src"));

        assertThat(shop.findings()).hasSize(1);
        assertThat(sinceMain()).isEmpty();
    }

    @Test
    void aFixThatLandedOnMainMeanwhileIsNotHeldAgainstTheBranch() throws Exception {
        git("branch", "topic");
        shop.helper(Shop.SETEX);
        commit();
        git("switch", "topic");

        assertThat(sinceMain()).isEmpty();
    }

    @Test
    void aBaselinedDefectDoesNotExcuseItsTwin() throws Exception {
        shop.run("baseline");
        shop.caller("Cart", put("cart") + "\n" + put("cart"));

        assertThat(sinceMain()).containsExactly(missingTtl("Cart", 3));
    }

    @ParameterizedTest
    @ValueSource(strings = {"mian", "--output=x"})
    void refusesAnUnknownRevision(String name) {
        Reply reply = shop.run("check", "--changed-since=" + name);

        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err()).contains("git knows no revision \"" + name + "\"; check its name");
    }

    @Test
    void saysWhenAShallowCloneLacksTheHistory(@TempDir Path clone) throws Exception {
        git("switch", "--create", "topic");
        commit();
        git("clone", "--depth=1", "--no-single-branch", repository.toUri().toString(), clone.toString());

        assertThat(Reply.of(clone, "check", "--changed-since", "origin/main").err())
                .contains("no commit in common; this is a shallow clone");
    }

    @Test
    void saysWhenThereIsNoRepository(@TempDir Path folder) throws IOException {
        Shop loose = Shop.in(folder);
        loose.helper(Shop.SET);

        assertThat(loose.run("check", "--changed-since", "main").err()).contains("git rev-parse failed in");
    }
}
