package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A run that saw less never removes anything. */
class UnseenLibraryTest {
    private static final String SUPPRESSION = "// redlint:ignore missing-ttl a job deletes it";

    private Shop shop;
    private Path baseline;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(Files.createDirectory(folder.resolve("app")));
        baseline = shop.root().resolve("redlint-baseline.txt");
        shop.write("../lib/kit/Kit.java", """
                package kit;
                public class Kit {
                    static redis.clients.jedis.Jedis jedis;
                    public void put(String key) { jedis.set(key, ""); }
                    public static void keep(String key) { jedis.set(key, ""); }
                }
                """);
        shop.write(Shop.SOURCES + "Base.java", "package shop; class Base { kit.Kit inherited; }");
        shop.write(Shop.SOURCES + "Saver.java", "package shop; interface Saver { void pass(String key); }");
        shop.write(
                Shop.SOURCES + "KitSaver.java",
                "package shop; class KitSaver implements Saver { kit.Kit k; public void pass(String key) { k.put(key); } }");
    }

    private Path export(String head, String call) throws IOException {
        return shop.write(Shop.SOURCES + "Export.java", """
                package shop; import java.util.*; %s
                    void save(String id) {
                        %s
                        %s;
                    }
                    void old(String id) { %<s; }
                }
                """.formatted(
                        head, SUPPRESSION, call.replace("KEY", "\"export:\" + id")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            import kit.Kit; class Export { Kit kit;                | kit.put(KEY)
            import kit.*; class Export { Kit kit;                  | this.kit.put(KEY)
            import kit.Kit; class Export {                         | Kit.keep(KEY)
            import static kit.Kit.keep; class Export {             | keep(KEY)
            import static kit.Kit.*; class Export {                | keep(KEY)
            class Export {                                         | new kit.Kit().put(KEY)
            class Export extends kit.Kit {                         | put(KEY)
            class Export extends Base {                            | inherited.put(KEY)
            class Export { Saver saver;                            | saver.pass(KEY)
            class Export { List<kit.Kit> all;                      | all.forEach(each -> each.put(KEY))
            """)
    void whatNeedsALibraryIsKeptWithoutIt(String head, String call) throws IOException {
        Path file = export(head, call);
        assertThat(shop.run("baseline", "--library", "../lib").out()).contains("holds 1 entry");
        String entries = Files.readString(baseline);

        assertThat(shop.run("check", "--fix").out())
                .contains("kit.Kit has no source in sight", "Not checked: 1 library")
                .doesNotContain("stale", "silences nothing");
        assertThat(shop.run("baseline", "--prune").out()).contains("kit.Kit", "0 removed");
        shop.run("baseline");

        assertThat(file).content().contains(SUPPRESSION);
        assertThat(baseline).hasContent(entries);
    }

    @Test
    void anEntryIsKeptWhenItsFileHasMoved() throws IOException {
        Path file = export("class Export { kit.Kit kit;", "kit.put(KEY)");
        shop.run("baseline", "--library", "../lib");
        Files.move(file, file.getParent().resolveSibling("Export.java"));

        assertThat(shop.run("baseline", "--prune").out()).contains("0 removed");
    }

    @Test
    void whatIsFixedInFullSightGoes() throws IOException {
        String head =
                "import org.slf4j.Logger; class Export { kit.Kit unrelated; Logger log; Cache cache; Cache[] all;";
        Path file = export(head, "cache.put(KEY, String.valueOf(new ArrayList<Long>())); log.info(id + all.length)");
        shop.helper(Shop.SET);
        shop.run("baseline");
        shop.helper(Shop.SETEX);

        assertThat(shop.run("baseline", "--prune").out()).contains("1 removed");
        shop.run("check", "--fix");
        assertThat(file).content().doesNotContain(SUPPRESSION);
    }
}
