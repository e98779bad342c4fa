package dev.redlint.spotbugs;

import dev.redlint.project.build.GivenJars;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Zone;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Where the sources are, worked out from the paths that SpotBugs was given.
 *
 * @param homes the folders from which the classes under analysis were compiled, as far as is known
 * @param roots the projects to read, of which the first has the config; empty where there is no clue
 * @param jars the auxiliary class path
 */
record SourceSearch(List<Path> homes, List<Path> roots, GivenJars jars) {
    static final String ROOT_PROPERTY = "redlint.root";

    /** Takes the source path, the class files, folders and jars to analyze, and the auxiliary class path. */
    static SourceSearch of(List<String> sourcePath, List<String> analyzed, List<String> auxiliary) {
        List<Path> homes = Stream.concat(
                        existing(sourcePath).filter(Files::isDirectory),
                        existing(analyzed)
                                .map(SourceSearch::folderOf)
                                .distinct()
                                .flatMap(folder -> moduleThatBuilt(folder, Integer.MAX_VALUE).stream()))
                .distinct()
                .toList();
        GivenJars jars = new GivenJars(existing(auxiliary).toList());
        String root = System.getProperty(ROOT_PROPERTY, "");
        if (!root.isBlank()) {
            return new SourceSearch(homes, List.of(ProjectRoot.real(Path.of(root))), jars);
        }
        // A module that this one uses may lie outside its root. Its jar is in target or build/libs; a deeper one
        // belongs to a repository that the build keeps there.
        Stream<Path> used = existing(auxiliary)
                .flatMap(entry ->
                        moduleThatBuilt(folderOf(entry), Files.isDirectory(entry) ? Integer.MAX_VALUE : 2).stream());
        List<Path> roots = new ArrayList<>();
        Stream.concat(homes.stream(), used).forEach(folder -> {
            if (roots.stream().noneMatch(folder::startsWith)) {
                roots.add(ProjectRoot.of(folder));
            }
        });
        return new SourceSearch(homes, roots, jars);
    }

    /** The files that {@code discover} finds in all roots, named from the first. */
    Project project(Function<Path, Project> discover) {
        Path top = roots.get(0);
        Map<Path, SourceFile> files = new HashMap<>();
        Map<SourceModule, SourceModule> modules = new HashMap<>();
        roots.stream()
                .flatMap(root -> discover.apply(root).files())
                .forEach(file -> files.putIfAbsent(
                        file.path(),
                        new SourceFile(
                                file.path(),
                                Discovery.nameOf(top, file.path()),
                                modules.computeIfAbsent(file.module(), module -> module.with(jars)),
                                file.charset())));
        return Project.of(top, files.values());
    }

    /** The module whose output folder is this folder, or at most {@code levels - 1} above it. */
    private static Optional<Path> moduleThatBuilt(Path folder, int levels) {
        return Stream.iterate(folder, Objects::nonNull, Path::getParent)
                .limit(levels)
                .flatMap(output ->
                        Stream.ofNullable(output.getParent()).filter(module -> Zone.of(module, output) == Zone.OUTPUT))
                .findFirst();
    }

    private static Path folderOf(Path path) {
        return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
    }

    private static Stream<Path> existing(List<String> names) {
        return names.stream().map(Path::of).filter(Files::exists).map(ProjectRoot::real);
    }
}
