package dev.redlint.maven;

import static dev.redlint.maven.Builds.findings;
import static dev.redlint.maven.Builds.mvn;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Mark;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The goals with which a team takes on an old code base. */
class AdoptionIT {
    private static final String SESSIONS = "storefront/src/main/java/app/Sessions.java";
    private static final Mark NEW_DEFECT = new Mark(SESSIONS, 5, "keys-command");

    private Sample shop;

    @BeforeEach
    void copyTheShop(@TempDir Path folder) throws Exception {
        shop = Builds.shopWithPlugin(folder);
    }

    @Test
    void aBaselineHidesOldFindingsUntilItIsPruned() throws Exception {
        assertThat(mvn(shop, "redlint:baseline", "redlint:check").orThrow().output())
                .containsOnlyOnce("holds 7 entries: 7 added")
                .contains("No findings (7 in the baseline)");

        shop.write(SESSIONS, Builds.KEYS_CALL.formatted("Sessions"));
        shop.edit("storefront/src/main/java/shop/storefront/ListingController.java", "cache.fields(", "Map.of(1, ");
        Run check = mvn(shop, "redlint:check");
        assertThat(findings(check, shop)).containsExactly(NEW_DEFECT);
        assertThat(check.output()).containsOnlyOnce("stale baseline entry: full-collection-read");

        Run pruned = mvn(shop, "redlint:baseline", "-Dredlint.prune", "redlint:check");
        assertThat(pruned.output())
                .contains("holds 6 entries: 0 added, 1 removed")
                .doesNotContain("stale");
        assertThat(findings(pruned, shop)).containsExactly(NEW_DEFECT);
    }

    @Test
    void aReviewShowsOnlyWhatTheChangeBroughtIn() throws Exception {
        git("init");
        git("add", ".");
        git("-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--no-gpg-sign", "-m", "Start");
        String[] review = Docs.snippet("docs/maven.md", "changedSince")
                .strip()
                .substring("mvn ".length())
                .split(" ", -1);
        assertThat(mvn(shop, review).output()).contains("git knows no revision \"origin/main\"");

        git("update-ref", "refs/remotes/origin/main", "HEAD");
        shop.write(SESSIONS, Builds.KEYS_CALL.formatted("Sessions"));
        Run run = mvn(shop, review);

        assertThat(run.passed()).isFalse();
        assertThat(findings(run, shop)).containsExactly(NEW_DEFECT);
        assertThat(run.output().lines().filter(line -> line.startsWith("::error ")))
                .singleElement()
                .asString()
                .contains("file=" + SESSIONS);
        assertThat(shop.directory().resolve("target/redlint.sarif"))
                .content()
                .contains(SESSIONS)
                .doesNotContain("CartController.java");
    }

    @Test
    void reportsCoverAllModulesAlthoughTheFirstFails() throws Exception {
        Run run = mvn(shop, "redlint:check", "-Dredlint.formats=text,html,gitlab", "-Dredlint.outputDirectory=out");

        assertThat(run.passed()).isFalse();
        for (String report : List.of("redlint.txt", "redlint.html", "redlint-gitlab.json")) {
            assertThat(shop.directory().resolve("out").resolve(report))
                    .content()
                    .contains("RedisLock.java", "CartController.java");
        }
    }

    @Test
    void keysListsTheWholeProjectOnce() throws Exception {
        Run run = mvn(shop, "redlint:keys").orThrow();

        assertThat(run.output()).containsOnlyOnce("cart:<visitor>").contains("CartController.save");
        assertThat(shop.directory().resolve("target/redlint-keys.json"))
                .content()
                .contains("cart:*");
    }

    @Test
    void fixChangesWhatItsDiffShowedAndOnlyInTheSelectedModules() throws Exception {
        String lock = """
                package app;

                class Lock {
                    boolean take(org.springframework.data.redis.core.StringRedisTemplate redis, String owner) {
                        if (redis.opsForValue().setIfAbsent("lock:import", owner)) {
                            redis.expire("lock:import", 30, java.util.concurrent.TimeUnit.SECONDS);
                            return true;
                        }
                        return false;
                    }
                }
                """;
        Path selected = shop.directory().resolve("storefront/src/main/java/app/Lock.java");
        Path other = shop.directory().resolve("catalog/src/main/java/app/Lock.java");
        shop.write(shop.nameOf(selected), lock);
        shop.write(shop.nameOf(other), lock);

        assertThat(mvn(shop, "redlint:fix", "-pl", "storefront", "-Dredlint.diff")
                        .orThrow()
                        .output())
                .contains("would fix 1 finding in 1 file", "-            redis.expire(");
        assertThat(selected).hasContent(lock);

        Run fixed = mvn(shop, "redlint:fix", "-pl", "storefront").orThrow();
        assertThat(fixed.output()).contains("Fixed 1 finding in 1 file.");
        assertThat(findings(fixed, shop)).hasSameElementsAs(Builds.marksIn(shop, "storefront"));
        assertThat(selected).content().doesNotContain("expire");
        assertThat(other).hasContent(lock);

        git("apply", "--reverse", "target/redlint.diff");
        assertThat(selected).hasContent(lock);
    }

    private void git(String... arguments) throws Exception {
        Run.of(
                        shop.directory(),
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .orThrow();
    }
}
