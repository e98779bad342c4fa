package dev.redlint.project.source;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.redlint.project.input.BadInputException;
import java.io.IOException;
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
import java.util.regex.Pattern;

/**
 * The few facts that discovery takes from a folder's Maven or Gradle files. They are searched for as text, because a
 * Gradle script cannot be read without running it, and an XML parser would cost more than the whole walk.
 *
 * @param name what other modules call this one
 * @param uses the names of the artifacts and projects that it depends on, its parent included
 * @param parts the folders of its modules and sources
 */
record BuildFile(Path directory, String name, Set<String> uses, List<Path> parts, Optional<Charset> charset) {
    private static final String POM = "pom.xml";
    private static final List<String> GRADLE_SETTINGS = List.of("settings.gradle", "settings.gradle.kts");
    private static final List<String> NAMES =
            List.of(POM, "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

    static boolean isNamed(String fileName) {
        return NAMES.contains(fileName);
    }

    static boolean isIn(Path directory) {
        return hasAny(directory, NAMES);
    }

    static boolean isPomIn(Path directory) {
        return hasAny(directory, List.of(POM));
    }

    static boolean isGradleSettingsIn(Path directory) {
        return hasAny(directory, GRADLE_SETTINGS);
    }

    static BuildFile read(Path directory) {
        return isPomIn(directory) ? maven(directory) : gradle(directory);
    }

    /** The artifact id of the parent POM, if there is one. */
    static List<String> parentOf(Path directory) {
        return between(String.join("", between(pom(directory), "parent")), "artifactId");
    }

    private static BuildFile maven(Path directory) {
        String pom = without(pom(directory), "<dependencyManagement>", "</dependencyManagement>");
        List<String> own = between(without(pom, "<parent>", "</parent>"), "artifactId");
        List<Path> parts = new ArrayList<>();
        for (String element : List.of("module", "subproject", "sourceDirectory")) {
            for (String part : between(pom, element)) {
                parts.add(resolve(directory, part.substring(part.lastIndexOf('}') + 1)));
            }
        }
        return new BuildFile(
                directory,
                own.isEmpty() ? folderName(directory) : own.get(0),
                new HashSet<>(between(pom, "artifactId")),
                parts,
                charset(between(pom, "project.build.sourceEncoding")));
    }

    private static BuildFile gradle(Path directory) {
        String script =
                NAMES.stream().map(name -> text(directory.resolve(name))).collect(joining("\n"));
        List<Path> parts = new ArrayList<>();
        for (String line : matches(script, "(?s)\\b(?:include|srcDirs?)\\b(.*?[^,(\\[\\s])[ \\t]*(?:\\R|$)")) {
            matches(line, "['\"]([^'\"]+)['\"]").forEach(part -> parts.add(resolve(directory, part.replace(':', '/'))));
        }
        return new BuildFile(
                directory,
                folderName(directory),
                new HashSet<>(matches(script, "project\\([^)]*?([\\w.-]+)['\"]")),
                parts,
                charset(matches(script, "options\\.encoding\\s*=\\s*['\"]([\\w-]+)")));
    }

    static String folderName(Path directory) {
        return Objects.toString(directory.getFileName(), "root");
    }

    private static Path resolve(Path directory, String part) {
        try {
            return directory.resolve("./" + part.replace("pom.xml", "")).normalize();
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

    private static String pom(Path directory) {
        return without(text(directory.resolve(POM)), "<!--", "-->");
    }

    private static String text(Path file) {
        try {
            return Files.isRegularFile(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
        } catch (IOException e) {
            throw new BadInputException("read " + file, e);
        }
    }

    private static List<String> matches(String text, String regex) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    private static List<String> between(String xml, String element) {
        String open = "<" + element + ">";
        String close = "</" + element + ">";
        List<String> contents = new ArrayList<>();
        int start = xml.indexOf(open);
        for (int end; start >= 0 && (end = xml.indexOf(close, start)) >= 0; start = xml.indexOf(open, end)) {
            contents.add(xml.substring(start + open.length(), end).strip());
        }
        return contents;
    }

    private static String without(String xml, String open, String close) {
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (int start, end;
                (start = xml.indexOf(open, from)) >= 0 && (end = xml.indexOf(close, start)) >= 0;
                from = end + close.length()) {
            rest.append(xml, from, start);
        }
        return rest.append(xml, from, xml.length()).toString();
    }
}
