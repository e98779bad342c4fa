package dev.redlint.spotbugs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.fixtures.Docs;
import dev.redlint.fixtures.Run;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.SampleCompiler;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a bug carries, and what the plugin says when it cannot do its job. */
class CommandLineIT {
    private static final String CLASSES = "app/target/classes";
    private static final String SESSIONS = "src/main/java/app/Sessions.java";

    @TempDir
    Path folder;

    private Sample app;

    @BeforeEach
    void writeTheProject() throws Exception {
        app = new Sample(folder.resolve("app"));
        app.write("pom.xml", "<project/>");
        app.write(SESSIONS, """
                package app;

                public class Sessions {
                    public void save(redis.clients.jedis.Jedis jedis, String id) {
                        Cache.put(jedis, "<b>session:" + id);
                    }
                }
                """);
        app.write("src/main/java/app/Cache.java", """
                package app;

                class Cache {
                    static void put(redis.clients.jedis.Jedis jedis, String key) {
                        jedis.set(key, "1");
                    }
                }
                """);
    }

    @Test
    void theJarHoldsNoClassThatAHostMightAlsoHave() throws Exception {
        try (JarFile jar = new JarFile(SpotBugs.PLUGIN.toFile())) {
            assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
                    .isNotEmpty()
                    .allMatch(name -> name.startsWith("dev/redlint/"));
        }
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.spotbugs.SpotBugs#all")
    void theManualsCommandGivesTheChainAndAnHtmlReport(SpotBugs host) throws Exception {
        compile(CLASSES);
        Files.copy(SpotBugs.PLUGIN, app.directory().resolve(SpotBugs.PLUGIN.getFileName()));
        List<String> words = new ArrayList<>(
                List.of(Docs.snippet("docs/spotbugs.md", "-pluginList").strip().split(" ", -1)));
        words.remove("spotbugs");
        words.addAll(1, List.of("-html=report.html"));

        Run run = host.run(app.directory(), words).orThrow();

        assertThat(run.output()).contains("redlint: 1 error in these classes.");
        assertThat(app.directory().resolve("report.html"))
                .content()
                .contains(
                        "&lt;b&gt;session:&lt;id&gt;",
                        "Cache.java:[line 5]",
                        "via: Cache.put",
                        "<h3>How to fix it</h3>")
                .doesNotContain("<b>session");
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.spotbugs.SpotBugs#all")
    void filtersAndAnnotationsMatchTheMethodInTheSource(SpotBugs host) throws Exception {
        app.write(SESSIONS, """
                package app;

                import edu.umd.cs.findbugs.annotations.SuppressFBWarnings;
                import redis.clients.jedis.Jedis;

                public class Sessions {
                    static Jedis jedis;
                    static Object all = jedis.keys("static:*");
                    Object some = jedis.keys("field:*");

                    Runnable overloaded(int unused) {
                        return () -> {};
                    }

                    Runnable overloaded() {
                        return () -> {
                            jedis.keys("lambda:*");
                        };
                    }

                    Runnable anonymous() {
                        return new Runnable() {
                            public void run() {
                                jedis.keys("anonymous:*");
                            }
                        };
                    }

                    class Inner {
                        void run() {
                            jedis.keys("inner:*");
                        }
                    }

                    @SuppressFBWarnings("REDLINT_KEYS_COMMAND")
                    Runnable annotated() {
                        return () -> jedis.keys("annotated:*");
                    }

                    Runnable annotatedWithin() {
                        return new Runnable() {
                            @SuppressFBWarnings("REDLINT_KEYS_COMMAND")
                            public void run() {
                                jedis.keys("within:*");
                            }
                        };
                    }

                    Runnable filtered() {
                        return () -> jedis.keys("filtered:*");
                    }
                }
                """);
        compile(CLASSES);

        List<Bug> bugs = analyze(host, "-exclude", filter("<Method name='filtered'/>"), CLASSES);

        assertThat(bugs)
                .extracting(Bug::place)
                .containsExactlyInAnyOrder(
                        "app.Sessions.<clinit>:8",
                        "app.Sessions.<init>:9",
                        "app.Sessions.overloaded:17",
                        "app.Sessions.anonymous:24",
                        "app.Sessions$Inner.run:31");
        assertThat(bugs)
                .filteredOn(bug -> bug.place().contains("overloaded"))
                .allMatch(bug -> bug.xml().valueOf("Method/@signature").startsWith("()"));
        assertThat(folder.resolve("report.xml")).content().doesNotContain("US_USELESS");
    }

    @Test
    void aBugKeepsItsHashWhenLinesMove() throws Exception {
        compile(CLASSES);
        Bug before = analyze(CLASSES).get(0);
        app.edit("src/main/java/app/Cache.java", "class Cache", "\n\nclass Cache");
        compile(CLASSES);

        Bug after = analyze(CLASSES).get(0);

        assertThat(after.message()).isNotEqualTo(before.message());
        assertThat(after.xml().valueOf("@instanceHash"))
                .isNotEmpty()
                .isEqualTo(before.xml().valueOf("@instanceHash"));
    }

    @Test
    void classesWithNoSourceAreABugThatNamesTheSetting() throws Exception {
        compile("elsewhere");

        // The first class is filtered out, and must not take the bug with it.
        assertThat(analyze("-exclude", filter("<Class name='app.Cache'/>"), "elsewhere"))
                .singleElement()
                .asString()
                .contains("REDLINT_NO_SOURCE", "app.Sessions", "redlint.root");
        assertThat(analyze("-Dredlint.root=" + app.directory(), "elsewhere"))
                .extracting(Bug::place)
                .containsExactly("app.Sessions.save:5");
    }

    @Test
    void testAndGeneratedClassesArePassedOverButOneWithNoSourceIsNot() throws Exception {
        String keys = "package app; class %s { Object all(redis.clients.jedis.Jedis j) { return j.keys(\"*\"); } }";
        app.write("src/test/java/app/SessionsTest.java", keys.formatted("SessionsTest"));
        app.write("src/main/java/app/Made.java", keys.formatted("Made"));
        app.write("src/main/java/app/Gone.java", keys.formatted("Gone"));
        compile(CLASSES);
        Path sources = app.directory().resolve("src/main/java/app");
        Path generated = Files.createDirectories(app.directory().resolve("target/generated-sources/tool/app"));
        Files.move(sources.resolve("Made.java"), generated.resolve("Made.java"));
        Files.delete(sources.resolve("Gone.java"));

        assertThat(analyze(CLASSES))
                .extracting(Bug::toString)
                .satisfiesExactlyInAnyOrder(
                        bug -> assertThat(bug).startsWith("REDLINT_MISSING_TTL"),
                        bug -> assertThat(bug).contains("no source for app.Gone, so"));
    }

    @Test
    void readsAModuleThatOnlyTheClassPathNames() throws Exception {
        compile(CLASSES);
        Sample common = new Sample(folder.resolve("common"));
        common.write("pom.xml", "<project/>");
        for (String file : List.of("src/main/java/app/Cache.java", "target/classes/app/Cache.class")) {
            Files.createDirectories(common.directory().resolve(file).getParent());
            Files.move(app.directory().resolve(file), common.directory().resolve(file));
        }

        assertThat(analyze("-auxclasspath", "common/target/classes", CLASSES))
                .extracting(Bug::place)
                .containsExactly("app.Sessions.save:5");
    }

    @Test
    void anInvalidConfigOrSourceIsABug() throws Exception {
        compile(CLASSES);
        app.edit("src/main/java/app/Cache.java", "class Cache", "class Cache {{");
        assertThat(analyze(CLASSES))
                .anySatisfy(bug -> assertThat(bug.toString()).contains("REDLINT_NOT_ANALYZED", "Cache.java:"));

        app.write("redlint.yml", "rulez: {}");
        assertThat(analyze(CLASSES)).singleElement().asString().contains("REDLINT_NOT_ANALYZED", "redlint.yml:1");
    }

    @Test
    void theBaselineHolds() throws Exception {
        compile(CLASSES);
        Path root = app.directory().toRealPath();
        Redlint redlint = new Redlint(Redlint.config(root));
        assertThat(redlint.writeBaseline(redlint.discovery(root).project()).added())
                .isOne();

        assertThat(analyze(CLASSES)).isEmpty();
    }

    @Test
    void aFindingsGradeIsItsPriorityAndTheLogCountsWhatIsHidden() throws Exception {
        app.write("src/main/java/app/Banner.java", """
                package app;

                class Banner {
                    void save(redis.clients.jedis.Jedis jedis) {
                        jedis.set("banner", "1");
                    }
                }
                """);
        compile(CLASSES);
        app.write("src/main/kotlin/app/Admin.kt", "class Admin(val sessions: Sessions)");
        Run run = run(SpotBugs.OLDEST, "-low", CLASSES);

        assertThat(Bug.in(folder.resolve("report.xml")))
                .extracting(bug -> bug.type() + " " + bug.xml().valueOf("@priority"))
                .containsExactlyInAnyOrder("REDLINT_MISSING_TTL 1", "REDLINT_MISSING_TTL 3", "REDLINT_NOTICE 3");
        assertThat(run.output())
                .contains(
                        "Not checked: 1 file in another language. SpotBugs hides low priority by default: 1 warning.");
    }

    private void compile(String classes) throws Exception {
        SampleCompiler.compile(app, folder.resolve(classes));
    }

    private String filter(String match) throws Exception {
        return Files.writeString(
                        folder.resolve("filter.xml"), "<FindBugsFilter><Match>" + match + "</Match></FindBugsFilter>")
                .toString();
    }

    private List<Bug> analyze(String... arguments) throws Exception {
        return analyze(SpotBugs.OLDEST, arguments);
    }

    private List<Bug> analyze(SpotBugs host, String... arguments) throws Exception {
        run(host, arguments);
        return Bug.in(folder.resolve("report.xml"));
    }

    private Run run(SpotBugs host, String... arguments) throws Exception {
        List<String> words = new ArrayList<>(List.of("-textui", "-pluginList", SpotBugs.PLUGIN.toString()));
        words.addAll(SpotBugs.ONLY_REDLINT);
        words.add("-xml:withMessages=report.xml");
        words.addAll(List.of(arguments));
        Files.deleteIfExists(folder.resolve("report.xml"));
        return host.run(folder, words).orThrow();
    }
}
