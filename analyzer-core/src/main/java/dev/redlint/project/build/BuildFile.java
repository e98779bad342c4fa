package dev.redlint.project.build;

import static dev.redlint.project.build.BuildText.element;
import static dev.redlint.project.build.BuildText.elements;
import static dev.redlint.project.build.BuildText.matches;
import static dev.redlint.project.build.BuildText.withoutElements;
import static java.util.stream.Collectors.joining;

import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * The few facts that discovery takes from a folder's Maven or Gradle files.
 *
 * @param name what other modules call this one
 * @param uses the names of the artifacts and projects that it depends on, its parent included
 * @param modules the folders of the modules that it declares
 * @param sources the folders of its sources, where it names them
 * @param pom the text of its POM, without comments; empty in a Gradle build
 */
public record BuildFile(
        Path directory,
        String name,
        Set<String> uses,
        List<Path> modules,
        List<Path> sources,
        Optional<Charset> charset,
        String pom) {
    static final String GRADLE_PROPERTIES = "gradle.properties";
    static final String GRADLE_LOCK = "gradle.lockfile";
    static final String GRADLE_PROJECT = "project\\([^)]*?([\\w.-]+)['\"]";
    static final String POM = "pom.xml";
    static final List<String> GRADLE_SCRIPTS = List.of("build.gradle", "build.gradle.kts");
    static final List<String> GRADLE_SETTINGS = List.of("settings.gradle", "settings.gradle.kts");
    private static final List<String> NAMES =
            List.of(POM, "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

    public static boolean isNamed(String fileName) {
        return NAMES.contains(fileName);
    }

    public static boolean isIn(Path directory) {
        return hasAny(directory, NAMES);
    }

    public static boolean isPomIn(Path directory) {
        return hasAny(directory, List.of(POM));
    }

    public static boolean isGradleSettingsIn(Path directory) {
        return hasAny(directory, GRADLE_SETTINGS);
    }

    /** The files of a folder that may name a dependency or its version. They need not exist. */
    public static List<Path> inputsIn(Path directory) {
        List<String> names = new ArrayList<>(NAMES);
        names.addAll(List.of(GRADLE_PROPERTIES, GRADLE_LOCK, VersionCatalog.FILE));
        return names.stream().map(directory::resolve).toList();
    }

    public static BuildFile read(Path directory) {
        return isPomIn(directory) ? maven(directory) : gradle(directory);
    }

    /** The artifact id of the parent POM; empty if there is none. */
    public String parent() {
        return element(element(pom, "parent"), "artifactId");
    }

    private static BuildFile maven(Path directory) {
        String whole = BuildText.readXml(directory.resolve(POM));
        String pom = withoutElements(whole, "dependencyManagement");
        String own = element(withoutElements(pom, "parent"), "artifactId");
        return new BuildFile(
                directory,
                own.isEmpty() ? folderName(directory) : own,
                new HashSet<>(elements(pom, "artifactId")),
                mavenFolders(directory, pom, "module", "subproject"),
                mavenFolders(directory, pom, "sourceDirectory"),
                charset(elements(pom, "project.build.sourceEncoding")),
                whole);
    }

    private static List<Path> mavenFolders(Path directory, String pom, String... names) {
        List<Path> folders = new ArrayList<>();
        for (String name : names) {
            for (String folder : elements(pom, name)) {
                folders.add(resolve(directory, folder.substring(folder.lastIndexOf('}') + 1)));
            }
        }
        return folders;
    }

    private static BuildFile gradle(Path directory) {
        String settings = text(directory, GRADLE_SETTINGS);
        String script = text(directory, GRADLE_SCRIPTS) + "\n" + settings;
        return new BuildFile(
                directory,
                folderName(directory),
                new HashSet<>(matches(script, GRADLE_PROJECT)),
                gradleFolders(directory, settings, "include|projectDir"),
                gradleFolders(directory, script, "srcDirs?"),
                charset(matches(script, "options\\.encoding\\s*=\\s*['\"]([\\w-]+)")),
                "");
    }

    private static List<Path> gradleFolders(Path directory, String script, String keywords) {
        List<Path> folders = new ArrayList<>();
        for (String line : matches(script, "(?s)\\b(?:" + keywords + ")\\b(.*?[^,(\\[\\s])[ \\t]*(?:\\R|$)")) {
            for (String folder : matches(line, "['\"](?:\\$\\{?\\w+Dir}?)?([^'\"]+)['\"]")) {
                folders.add(resolve(directory, folder.replace(':', '/')));
            }
        }
        return folders;
    }

    static String text(Path directory, List<String> names) {
        return names.stream()
                .map(name -> BuildText.read(directory.resolve(name)))
                .collect(joining("\n"));
    }

    public static String folderName(Path directory) {
        return Objects.toString(directory.getFileName(), "root");
    }

    /** A path that a build file gives; its own folder if that can be no path. */
    static Path resolve(Path directory, String part) {
        try {
            return directory.resolve("./" + part.replace(POM, "")).normalize();
        } catch (InvalidPathException e) {
            return directory;
        }
    }

    /** A name that is a property reference is one that only the build can work out. */
    private static Optional<Charset> charset(List<String> names) {
        try {
            return names.isEmpty() ? Optional.empty() : Optional.of(Charset.forName(names.get(0)));
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    private static boolean hasAny(Path directory, List<String> names) {
        for (String name : names) {
            if (Files.isRegularFile(directory.resolve(name))) {
                return true;
            }
        }
        return false;
    }
}
