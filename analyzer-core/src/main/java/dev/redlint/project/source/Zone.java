package dev.redlint.project.source;

import dev.redlint.project.build.BuildFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What a folder's place in the usual Maven and Gradle layouts says about the files in it. */
public enum Zone {
    /** Outside any {@code src}: a module's folder, or loose code. */
    LOOSE,
    /** A {@code src} folder, whose children are source sets. */
    SRC,
    /** A source set such as {@code src/main}. */
    SOURCE_SET,
    /** Main code. Below here, a folder is a package whatever its name. */
    MAIN,
    /** Resources, among which a Java file is a template or a sample. */
    RESOURCES,
    TEST,
    /** A build's output, of which only generated sources are of interest. */
    OUTPUT,
    GENERATED,
    SKIPPED;

    private static final Set<String> OUTPUT_FOLDERS = Set.of("target", "build", "out", "bin");
    private static final Set<String> OTHER_TEST_SETS = Set.of("it", "jmh", "e2e");

    /** The zone of a folder at or below {@code root}. */
    public static Zone of(Path root, Path folder) {
        Path parent = folder.getParent();
        if (folder.equals(root) || parent == null) {
            return LOOSE;
        }
        Zone zone = of(root, parent).enter(folder);
        return zone != LOOSE && isModule(folder) && isDeclared(root, folder) ? LOOSE : zone;
    }

    private static boolean isDeclared(Path root, Path module) {
        return Stream.iterate(module.getParent(), each -> each != null && each.startsWith(root), Path::getParent)
                .anyMatch(each ->
                        BuildFile.isIn(each) && BuildFile.read(each).modules().contains(module));
    }

    /** The zone of a folder directly inside one of this zone. */
    Zone enter(Path folder) {
        String name = BuildFile.folderName(folder);
        if (name.startsWith(".") || name.equals("node_modules")) {
            return SKIPPED;
        }
        return switch (this) {
            case LOOSE -> loose(folder, name);
            case SRC -> sourceSet(folder, name);
            case SOURCE_SET -> name.equals("resources") ? RESOURCES : name.equals("generated") ? GENERATED : MAIN;
            case OUTPUT -> name.startsWith("generated") && !name.contains("test") ? GENERATED : SKIPPED;
            default -> this;
        };
    }

    private static Zone loose(Path folder, String name) {
        if (name.equals("src")) {
            return SRC;
        }
        boolean output = OUTPUT_FOLDERS.contains(name);
        if ((output || name.equals("test"))
                && isModule(Objects.requireNonNull(folder.getParent()))
                && !isModule(folder)) {
            return output ? OUTPUT : TEST;
        }
        return LOOSE;
    }

    private static Zone sourceSet(Path folder, String name) {
        if (name.equals("main")) {
            return SOURCE_SET;
        }
        if (name.equals("test")) {
            return TEST;
        }
        if (BuildFile.isIn(folder)) {
            return LOOSE;
        }
        // In the older layout, src holds packages.
        if (!Files.isDirectory(folder.resolveSibling("main")) && !Files.isDirectory(folder.resolve("java"))) {
            return MAIN;
        }
        if (name.matches("test([A-Z-].*|s)|.*(Test|-test)s?") || OTHER_TEST_SETS.contains(name)) {
            return TEST;
        }
        return name.equals("generated") ? GENERATED : SOURCE_SET;
    }

    static boolean isModule(Path folder) {
        return BuildFile.isIn(folder) || Files.isDirectory(folder.resolve("src"));
    }
}
