package dev.redlint.cli;

import static dev.redlint.cli.Shop.missingTtl;
import static dev.redlint.cli.Shop.put;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Needs git. The project stands in a folder of a repository that has no commit yet. */
class StagedIT {
    private Repository repository;
    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws Exception {
        repository = new Repository(folder);
        shop = Shop.in(Files.createDirectory(folder.resolve("back end")));
        shop.helper(Shop.SET);
        shop.caller("Cart", put("cart"));
        repository.git("init", "--initial-branch=main");
        repository.git("add", "--all");
    }

    @Test
    void seesTheIndexWhateverTheWorkingCopyHas() throws Exception {
        Path order = shop.caller("Order", put("order"));
        repository.git("add", "--all");
        Files.delete(order);
        shop.helper(Shop.SETEX);
        shop.caller("Untracked", put("untracked"));
        shop.caller("Intended", put("intended"));
        repository.git("add", "--intent-to-add", "*Intended.java");

        assertThat(shop.findings()).isEmpty();
        assertThat(shop.findings("--staged")).containsExactly(missingTtl("Cart", 2), missingTtl("Order", 2));
    }

    @Test
    void takesTheStagedSettingsAndBaseline() throws Exception {
        shop.run("baseline");
        shop.write("redlint.yml", "rules: {missing-ttl: off}");
        assertThat(shop.findings("--staged")).containsExactly(missingTtl("Cart", 2));

        repository.git("add", "*/redlint.yml");
        shop.write("redlint.yml", "");
        assertThat(shop.findings("--staged")).isEmpty();

        repository.git("add", "--all");
        Files.delete(shop.root().resolve("redlint-baseline.txt"));
        assertThat(shop.findings("--staged")).isEmpty();
    }

    @Test
    void withARevisionShowsOnlyWhatTheCommitAdds() throws Exception {
        shop.caller("Order", "");
        repository.git("add", "--all");
        repository.git("commit", "--message=first");
        shop.caller("Order", put("order"));
        repository.git("add", "--all");
        shop.caller("Order", "");

        assertThat(shop.findings("--staged", "--changed-since", "HEAD")).containsExactly(missingTtl("Order", 2));
    }

    @Test
    void neverWritesStagedTextOverTheWorkingCopy() {
        Reply reply = shop.run("check", "--staged", "--fix");

        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err()).contains("fixes are for the working copy");
    }
}
