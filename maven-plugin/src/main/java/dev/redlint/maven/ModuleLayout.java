package dev.redlint.maven;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.project.MavenProject;

/** Where a module's POM says that its files are, and how they are encoded. */
record ModuleLayout(SourceModule module, List<Path> sourceRoots, List<Path> resourceRoots, Charset charset) {

    static ModuleLayout of(MavenProject pom, SourceModule module, Config config) {
        boolean tests = config.get(Setting.INCLUDE_TESTS);
        return new ModuleLayout(
                module,
                folders(pom, sourceRoots(pom, tests), config),
                folders(pom, resourceRoots(pom, tests), config),
                config.get(Setting.ENCODING)
                        .or(() -> PluginSettings.encoding(pom).map(Names::charset))
                        .orElse(UTF_8));
    }

    /**
     * The files of all modules. One that several modules compile belongs to the first of them.
     *
     * @param discovered what a walk of the project finds, for files that no POM names, such as a {@code redis.conf}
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

    /** A module that is yet to be built has not run build-helper, so its roots are read from the POM. */
    private static Stream<Path> sourceRoots(MavenProject pom, boolean tests) {
        List<String> names = new ArrayList<>(pom.getCompileSourceRoots());
        names.addAll(PluginSettings.addedSources(pom, "add-source"));
        if (tests) {
            names.addAll(pom.getTestCompileSourceRoots());
            names.addAll(PluginSettings.addedSources(pom, "add-test-source"));
        }
        return names.stream().map(name -> resolve(pom, name));
    }

    private static Stream<Path> resourceRoots(MavenProject pom, boolean tests) {
        return Stream.concat(pom.getResources().stream(), tests ? pom.getTestResources().stream() : Stream.empty())
                .map(resource -> resolve(pom, resource.getDirectory()))
                // The module's own folder, or one above it, is named only to pack a licence or the like.
                .filter(folder -> !pom.getBasedir().toPath().startsWith(folder));
    }

    private static Path resolve(MavenProject pom, String name) {
        return pom.getBasedir().toPath().resolve(name).normalize();
    }

    private static Project walk(Path folder) {
        return new Discovery(folder, Optional.of(UTF_8), false, false).project();
    }

    private static List<Path> folders(MavenProject pom, Stream<Path> roots, Config config) {
        return roots.filter(folder -> config.get(Setting.INCLUDE_GENERATED) || !isGenerated(pom, folder))
                .filter(Files::isDirectory)
                .map(ProjectRoot::real)
                .distinct()
                .toList();
    }

    private static boolean isGenerated(MavenProject pom, Path folder) {
        Path base = pom.getBasedir().toPath();
        return folder.startsWith(resolve(pom, pom.getBuild().getDirectory()))
                || (folder.startsWith(base) && Zone.of(base, folder) == Zone.GENERATED);
    }
}
