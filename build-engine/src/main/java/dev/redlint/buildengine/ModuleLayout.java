package dev.redlint.buildengine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.redlint.bridge.BuildModule;
import dev.redlint.config.Config;
import dev.redlint.config.Setting;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Zone;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Where a module's build says that its files are, and how they are encoded. */
record ModuleLayout(SourceModule module, List<Path> sourceRoots, List<Path> resourceRoots, Charset charset) {

    static ModuleLayout of(BuildModule described, SourceModule module, Config config) {
        Path base = Path.of(described.directory);
        return new ModuleLayout(
                module,
                folders(described, roots(described.sources, described.testSources, config), config),
                // The module's own folder, or one above it, is named only to pack a licence or the like.
                folders(
                        described,
                        roots(described.resources, described.testResources, config)
                                .filter(folder -> !base.startsWith(folder)),
                        config),
                config.get(Setting.ENCODING)
                        .orElseGet(() -> described.encoding.isEmpty() ? UTF_8 : Names.charset(described.encoding)));
    }

    /**
     * The files of all modules. One that several modules compile belongs to the first of them.
     *
     * @param discovered what a walk of the project finds, for files that no build file names, such as a {@code redis.conf}
     */
    static Project project(Project discovered, List<ModuleLayout> layouts) {
        Path root = discovered.root();
        Map<Path, List<SourceFile>> loose = discovered.resources().stream()
                .collect(groupingBy(file -> file.module().directory()));
        Map<Path, SourceFile> files = new HashMap<>();
        layouts.forEach(layout -> layout.claim(root, layout.declaredFiles(), files));
        layouts.forEach(
                layout -> layout.claim(root, loose.getOrDefault(layout.module.directory(), List.of()).stream(), files));
        return Project.of(root, files.values());
    }

    private Stream<SourceFile> declaredFiles() {
        return Stream.concat(
                sourceRoots.stream().flatMap(folder -> walk(folder).files()),
                resourceRoots.stream().flatMap(folder -> walk(folder).resources().stream()));
    }

    private void claim(Path root, Stream<SourceFile> found, Map<Path, SourceFile> files) {
        found.map(SourceFile::path)
                .forEach(path ->
                        files.putIfAbsent(path, new SourceFile(path, Discovery.nameOf(root, path), module, charset)));
    }

    private static Stream<Path> roots(List<String> main, List<String> tests, Config config) {
        return Stream.concat(main.stream(), config.get(Setting.INCLUDE_TESTS) ? tests.stream() : Stream.empty())
                .map(Path::of);
    }

    private static Project walk(Path folder) {
        return new Discovery(folder, Optional.of(UTF_8), false, false).project();
    }

    private static List<Path> folders(BuildModule module, Stream<Path> roots, Config config) {
        return roots.filter(folder -> config.get(Setting.INCLUDE_GENERATED) || !isGenerated(module, folder))
                .filter(Files::isDirectory)
                .map(ProjectRoot::real)
                .distinct()
                .toList();
    }

    private static boolean isGenerated(BuildModule module, Path folder) {
        Path base = Path.of(module.directory);
        return folder.startsWith(module.buildDirectory)
                || (folder.startsWith(base) && Zone.of(base, folder) == Zone.GENERATED);
    }
}
