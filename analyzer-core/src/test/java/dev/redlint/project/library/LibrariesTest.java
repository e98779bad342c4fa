package dev.redlint.project.library;

import static dev.redlint.fixtures.Poms.dependencies;
import static dev.redlint.fixtures.Poms.on;
import static dev.redlint.fixtures.Poms.parent;
import static dev.redlint.fixtures.Poms.pom;
import static dev.redlint.fixtures.Poms.without;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.Redlint;
import dev.redlint.Scene;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.fixtures.Poms;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.SampleCompiler;
import dev.redlint.fixtures.ServiceWithJar;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.UnreadLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which libraries a project gets, and which of their classes. */
class LibrariesTest {
    private static final String JEDIS = on("redis.clients:jedis:8.0.2");
    private static final String PROVIDED_JEDIS = on("redis.clients:jedis:8.0.2", "<scope>provided</scope>");
    private static final String KIT = "com.acme:kit:1";
    private static final String KIT_SOURCE = "kit-1-sources.jar!/kit/Cache.java";
    private static final String KIT_CLASS = "kit-1.jar!/decompiled/kit/Cache.java";
    private static final String CACHE = "package kit; public class Cache { redis.clients.jedis.Jedis jedis;"
            + " public void put(String key) { jedis.set(key, \"\"); } }";

    @TempDir
    Path root;

    @TempDir
    Path repository;

    @TempDir
    Path work;

    private Scene scene;

    @BeforeEach
    void start() {
        System.setProperty("redlint.cache", work.resolve("cache").toString());
        System.setProperty("gradle.user.home", work.resolve("gradle").toString());
        scene = new Scene(root);
        scene.write(".mvn/maven.config", "-Dmaven.repo.local=" + repository);
        scene.write("src/main/java/App.java", "import kit.Cache; class App {}");
    }

    @AfterEach
    void stop() {
        System.clearProperty("redlint.cache");
        System.clearProperty("gradle.user.home");
    }

    private void dependOn(String... each) {
        scene.write("pom.xml", pom("com.acme.shop:app:1", dependencies(each)));
    }

    private Path sourceFolder(String... sources) throws IOException {
        Scene folder = new Scene(Files.createTempDirectory(work, "sources"));
        for (String source : sources) {
            folder.write(source.replaceFirst("package (\\w+); .*?(?:class|interface) (\\w+).*", "$1/$2.java"), source);
        }
        return folder.root;
    }

    private void publishSources(String coordinates, String uses, String... sources) throws IOException {
        Poms.publish(repository, coordinates, dependencies(uses));
        ServiceWithJar.pack(Poms.file(repository, coordinates, "-sources.jar"), sourceFolder(sources));
    }

    private Path compile(String... sources) throws IOException {
        Path classes = Files.createTempDirectory(work, "classes");
        SampleCompiler.compile(new Sample(sourceFolder(sources)), classes);
        return classes;
    }

    private Path publishClasses(String coordinates, String uses, String... sources) throws IOException {
        Poms.publish(repository, coordinates, dependencies(uses));
        return ServiceWithJar.pack(Poms.file(repository, coordinates, ".jar"), compile(sources));
    }

    private <T> T withLibraries(Function<Project, T> question) {
        Redlint redlint = new Redlint(Redlint.config(root));
        try (Libraries libraries = redlint.libraries(redlint.discovery(root).project(), List.of())) {
            return question.apply(libraries.project());
        }
    }

    private List<String> read() {
        return withLibraries(project -> project.sources().stream()
                .filter(SourceFile::library)
                .map(SourceFile::name)
                .toList());
    }

    private List<String> unread() {
        return withLibraries(
                project -> project.unread().stream().map(UnreadLibrary::name).toList());
    }

    @Test
    void aLibraryIsFoundBehindAStarterAModuleOrAParentUnlessExcluded() throws IOException {
        publishSources(KIT, PROVIDED_JEDIS, CACHE);
        Poms.publish(repository, "org.other:starter:1", dependencies(on(KIT)));

        dependOn(on("org.other:starter:1"));
        assertThat(read()).containsExactly(KIT_SOURCE);
        scene.write("empty/pom.xml", pom("com.acme.shop:empty:1", dependencies(on(KIT))));
        dependOn(on("com.acme.shop:empty:1"));
        assertThat(read()).containsExactly(KIT_SOURCE);
        scene.write("pom.xml", pom("com.acme.shop:app:1", parent("org.other:starter:1")));
        assertThat(read()).containsExactly(KIT_SOURCE);

        dependOn(on("org.other:starter:1", without("com.acme:*")));
        assertThat(read()).isEmpty();
        dependOn(on(KIT, "<scope>test</scope>"));
        assertThat(read()).isEmpty();
    }

    @Test
    void anothersLibraryCountsOnlyIfItNeedsAClientAndIsNamedInTheCode() throws IOException {
        dependOn(on("org.other:kit:1"));
        publishSources("org.other:kit:1", PROVIDED_JEDIS, CACHE);
        assertThat(read()).isEmpty();

        publishSources("org.other:kit:1", JEDIS, CACHE);
        assertThat(read()).containsExactly(KIT_SOURCE);

        scene.write("src/main/java/App.java", "class App {}");
        assertThat(read()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"org.other:kit", "org.other:*"})
    void theConfigAddsADependency(String entry) throws IOException {
        dependOn(on("org.other:kit:1"));
        publishSources("org.other:kit:1", PROVIDED_JEDIS, CACHE);
        scene.write("redlint.yml", "libraries: ['" + entry + "', 'org.other:typo']");

        assertThat(read()).containsExactly(KIT_SOURCE);
        assertThat(unread()).containsExactly("org.other:typo");
    }

    @Test
    void aListedJarTakesThePlaceOfTheBuildsOwn() throws IOException {
        dependOn(on(KIT));
        publishSources(KIT, JEDIS, CACHE);
        ServiceWithJar.pack(root.resolve("newer.jar"), compile(CACHE));
        scene.write("redlint.yml", "libraries: [newer.jar]");

        assertThat(read()).containsExactly("newer.jar!/decompiled/kit/Cache.java");
    }

    @Test
    void aListedFileThatHoldsNoCodeIsRefused() throws IOException {
        scene.write("redlint.yml", "libraries: [kit.jar]");
        assertThatThrownBy(this::read).hasMessageContaining("no such file or folder");
        scene.write("kit.jar", "text");
        assertThatThrownBy(this::read).hasMessageContaining("neither a folder nor a readable jar");
        ServiceWithJar.pack(root.resolve("kit.jar"), root.resolve(".mvn"));
        assertThatThrownBy(this::read).hasMessageContaining("has no Java sources");
    }

    @Test
    void gradlesCacheAndLooseJarsAreFound() throws IOException {
        Scene cache = new Scene(work.resolve("gradle/caches/modules-2/files-2.1/com.acme/kit/1"));
        cache.write("0a/kit-1.pom", pom(KIT, dependencies(PROVIDED_JEDIS)));
        Path jar = ServiceWithJar.pack(cache.write("1b/kit-1.jar", "").path(), compile(CACHE));

        scene.write("build.gradle", "group 'com.acme.shop'\ndependencies { implementation '" + KIT + "' }");
        assertThat(read()).containsExactly(KIT_CLASS);

        Files.move(jar, Files.createDirectory(root.resolve("libs")).resolve("kit-1.jar"));
        scene.write("build.gradle", "dependencies { implementation fileTree(dir: 'libs', include: ['*.jar']) }");
        assertThat(read()).containsExactly(KIT_CLASS);

        dependOn(on("x:y:1", "<scope>system</scope><systemPath>${project.basedir}/libs/kit-1.jar</systemPath>"));
        assertThat(read()).containsExactly(KIT_CLASS);
    }

    @Test
    void whatMayReachRedisAndIsMissingOrBrokenIsAGap() throws IOException {
        publishSources("com.acme:stale:1", JEDIS, CACHE);
        Poms.publish(repository, "com.acme:broken:1", dependencies(JEDIS));
        Files.writeString(Poms.file(repository, "com.acme:broken:1", ".jar"), "text");
        Poms.publish(repository, "com.acme:text:1");
        scene.write(
                "pom.xml",
                pom(
                        "com.acme.shop:app:1",
                        parent("com.acme:base:1"),
                        dependencies(
                                JEDIS,
                                on("com.acme:stale:2"),
                                on("com.acme:broken:1"),
                                on("com.acme:text:1"),
                                on("org.other:redis-locks:1"),
                                on("org.other:json:1"))));

        assertThat(unread())
                .containsExactly("com.acme:base:1", "com.acme:broken:1", "com.acme:stale:2", "org.other:redis-locks:1");
        assertThat(withLibraries(new Redlint(Redlint.config(root))::check).gaps())
                .map(Gap::text)
                .anyMatch(text -> text.startsWith("calls into com.acme:base:1, com.acme:stale:2, org.other:redis"));
    }

    @Test
    void onlyTheClassesThatAreNeededAreDecompiled() throws IOException {
        String[] sources = {
            "package kit; public class Cache { Store store; long limit = 1L << 40; }",
            "package kit; interface Store { void put(String id); }",
            "package kit; class RedisCache implements Store { redis.clients.jedis.Jedis jedis;"
                    + " public void put(String id) { jedis.set(Keys.of(id), \"\"); } }",
            "package kit; class Keys { static String of(String id) { return \"k:\" + id; } }",
            "package kit; class Cleaner { redis.clients.jedis.Jedis jedis; }",
            "package kit; class Money {}"
        };
        publishClasses(KIT, JEDIS, sources);
        publishClasses("org.other:kit:1", JEDIS, sources);

        dependOn(on(KIT));
        assertThat(read())
                .map(name -> name.replaceAll(".*/|.java", ""))
                .containsExactly("Cache", "Cleaner", "Keys", "RedisCache", "Store");
        dependOn(on("org.other:kit:1"));
        assertThat(read())
                .map(name -> name.replaceAll(".*/|.java", ""))
                .containsExactly("Cache", "Keys", "RedisCache", "Store");
    }

    @Test
    void oneWrapperIsFollowedIntoAnother() throws IOException {
        Path classes = compile(
                "package kit; public interface Cache { void put(String key); }",
                "package kit; class Outer implements Cache { base.Inner inner; public void put(String key) { inner.put(key); } }",
                CACHE.replace("kit;", "base;").replace("Cache", "Inner"));
        Path inner = Files.createDirectory(work.resolve("inner"));
        Files.move(classes.resolve("base"), inner.resolve("base"));
        Poms.publish(repository, KIT, dependencies(on("org.other:base:1")));
        Poms.publish(repository, "org.other:base:1", dependencies(JEDIS));
        ServiceWithJar.pack(Poms.file(repository, KIT, ".jar"), classes);
        ServiceWithJar.pack(Poms.file(repository, "org.other:base:1", ".jar"), inner);
        dependOn(on(KIT));

        assertThat(read()).contains("kit-1.jar!/decompiled/kit/Outer.java", "base-1.jar!/decompiled/base/Inner.java");
    }

    @Test
    void aWrapperIsFollowedFromItsInterfaceInAnotherJar() throws IOException {
        Path classes = compile(
                "package api; public interface Store { void put(String key); }",
                "package api; public class Money {}",
                CACHE.replace("class Cache", "class Cache implements api.Store"));
        Path api = Files.createDirectory(work.resolve("api"));
        Files.move(classes.resolve("api"), api.resolve("api"));
        Poms.publish(repository, KIT, dependencies(JEDIS, on("com.acme:api:1")));
        Poms.publish(repository, "com.acme:api:1");
        ServiceWithJar.pack(Poms.file(repository, KIT, ".jar"), classes);
        ServiceWithJar.pack(Poms.file(repository, "com.acme:api:1", ".jar"), api);
        dependOn(on(KIT));
        scene.write(
                "src/main/java/App.java",
                "import api.*; class App { void run(Store store, String id) { store.put(\"cart:\" + id); } }");

        assertThat(read()).containsExactly(KIT_CLASS, "api-1.jar!/decompiled/api/Store.java");
        assertThat(withLibraries(new Redlint(Redlint.config(root))::check).findings())
                .map(Finding::ruleId)
                .containsExactly("missing-ttl");
    }

    @Test
    void aBrokenClassIsAGap() throws IOException {
        dependOn(on(KIT));
        Path classes = compile(CACHE);
        Files.writeString(classes.resolve("kit/Cache.class"), "no class file at all");
        Poms.publish(repository, KIT, dependencies(JEDIS));
        ServiceWithJar.pack(Poms.file(repository, KIT, ".jar"), classes);

        assertThat(unread()).containsExactly("kit-1.jar");
    }

    @Test
    void aClassIsDecompiledOnceUntilItsJarChanges() throws IOException {
        dependOn(on(KIT));
        publishClasses(KIT, JEDIS, CACHE);
        Function<Project, SourceFile> cache = project -> project.sources().get(1);

        Files.writeString(withLibraries(cache).path(), "kept");
        assertThat(withLibraries(cache).text()).isEqualTo("kept");

        publishClasses(KIT, JEDIS, CACHE.replace("put", "store"));
        assertThat(withLibraries(cache).text()).contains("void store(String key)");
    }

    @Test
    void aCacheThatCannotBeWrittenLosesNothing() throws IOException {
        dependOn(on(KIT));
        publishClasses(KIT, JEDIS, CACHE);
        Files.writeString(work.resolve("cache"), "a file");

        assertThat(withLibraries(Project::sources).get(1).text()).contains("void put(String key)");
    }

    @Test
    void aClassThatTheProjectHasOrAModelDescribesIsNotRead() throws IOException {
        dependOn(on(KIT));
        publishClasses(KIT, JEDIS, CACHE);
        scene.write("redlint.yml", "models: |\n  library Kit\n  package kit\n  type Cache\n    put(key) = SET\n");
        assertThat(read()).isEmpty();

        scene.write("redlint.yml", "");
        scene.write("src/main/java/kit/Cache.java", CACHE);
        assertThat(read()).isEmpty();
    }
}
