package dev.redlint.project.build;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Maven's local repository and Gradle's cache of downloads. They are only read. */
public record LocalCaches(Path maven, Path gradle) {
    static final String GRADLE_FILES = "files-2.1";
    private static final String REPOSITORY_OPTION = "-Dmaven.repo.local=";

    /** Where a build that is started in this folder keeps them. */
    public static LocalCaches of(Path root) {
        Path home = Path.of(System.getProperty("user.home"));
        String gradleHome = System.getProperty("gradle.user.home", environment("GRADLE_USER_HOME"));
        return new LocalCaches(
                mavenRepository(root, home),
                (gradleHome.isEmpty() ? home.resolve(".gradle") : root.resolve(gradleHome))
                        .resolve("caches/modules-2/" + GRADLE_FILES));
    }

    private static Path mavenRepository(Path root, Path home) {
        String options = environment("MAVEN_ARGS") + " " + BuildText.read(root.resolve(".mvn/maven.config")) + " "
                + environment("MAVEN_OPTS");
        String chosen = System.getProperty("maven.repo.local", "");
        if (chosen.isEmpty() && options.contains(REPOSITORY_OPTION)) {
            chosen = BuildText.matches(options, REPOSITORY_OPTION + "(\"[^\"]*|\\S*)")
                    .get(0)
                    .replace("\"", "");
        }
        if (chosen.isEmpty()) {
            chosen = BuildText.element(BuildText.readXml(home.resolve(".m2/settings.xml")), "localRepository");
        }
        return chosen.isEmpty()
                ? home.resolve(".m2/repository")
                : root.resolve(chosen.replace("${user.home}", home.toString()));
    }

    private static String environment(String name) {
        return Objects.requireNonNullElse(System.getenv(name), "");
    }

    /**
     * A file of exactly this version. Of several, as a snapshot has, it is the last one written.
     *
     * @param ending as in {@code .pom} or {@code -sources.jar}
     */
    public Optional<Path> file(Dependency artifact, String ending) {
        return isName(artifact.version()) ? latest(artifact, artifact.version(), ending) : Optional.empty();
    }

    /** The POM of this version, else of the one that was fetched last. That is near enough to tell what it uses. */
    Optional<Path> anyPom(Dependency artifact) {
        Optional<Path> exact = file(artifact, ".pom");
        return exact.isPresent() ? exact : latest(artifact, "", ".pom");
    }

    private Optional<Path> latest(Dependency artifact, String version, String ending) {
        if (!isName(artifact.group()) || !isName(artifact.name())) {
            return Optional.empty();
        }
        List<File> files = new ArrayList<>();
        String start = artifact.name() + "-";
        for (File release : releases(maven, artifact.group().replace('.', '/'), artifact.name(), version)) {
            files.add(new File(release, start + release.getName() + ending));
        }
        for (File release : releases(gradle, artifact.group(), artifact.name(), version)) {
            for (File checksum : children(release)) {
                files.add(new File(checksum, start + release.getName() + ending));
            }
        }
        File latest = null;
        for (File file : files) {
            if (file.isFile() && (latest == null || file.lastModified() > latest.lastModified())) {
                latest = file;
            }
        }
        return latest == null ? Optional.empty() : Optional.of(latest.toPath());
    }

    private static List<File> releases(Path cache, String group, String name, String version) {
        File folder = new File(cache.toFile(), group + "/" + name);
        return version.isEmpty() ? children(folder) : List.of(new File(folder, version));
    }

    static List<File> children(File folder) {
        File[] children = folder.listFiles();
        return children == null ? List.of() : List.of(children);
    }

    /** Whether a group, name or version can be a folder's name, and lead nowhere else. */
    static boolean isName(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (!Character.isLetterOrDigit(text.charAt(i)) && "._-+".indexOf(text.charAt(i)) < 0) {
                return false;
            }
        }
        return !text.isEmpty() && !text.startsWith(".");
    }
}
