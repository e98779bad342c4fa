package dev.redlint.cli.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.Redlint;
import dev.redlint.config.Config;
import dev.redlint.output.filter.Result;
import dev.redlint.project.build.BuildFile;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project of which the editor has opened a file, with the outcome of its last check. */
final class OpenProject {
    private final Path root;
    private final Map<Path, SourceFile> onDisk = new LinkedHashMap<>();
    private Map<Path, Stamp> stamps = Map.of();
    private Map<Path, Stamp> configStamps = Map.of();
    private @Nullable Redlint redlint;
    private @Nullable Libraries libraries;
    private boolean rescan = true;

    private @Nullable Result result;
    private @Nullable String failure;

    private record Stamp(long modified, long size) {
        static Stamp of(Path path) {
            File file = path.toFile();
            return new Stamp(file.lastModified(), file.length());
        }
    }

    OpenProject(Path root) {
        this.root = root;
    }

    Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure);
    }

    void diskChanged() {
        rescan = true;
    }

    /** Checks the files on disk, with the editor's documents in place of their own. */
    void check(Collection<Document> documents) {
        try {
            Redlint current = redlint == null || rescan ? scan() : redlint;
            Map<Path, SourceFile> files = new LinkedHashMap<>(onDisk);
            for (Document document : documents) {
                Path path = document.path();
                if (files.containsKey(path) || current.discovery(root).includes(path)) {
                    files.put(path, document.standIn(files.containsKey(path) ? files.get(path) : newFile(path)));
                }
            }
            Project project = Objects.requireNonNull(libraries).project().withFiles(files.values());
            if (result == null || rescan || !project.equals(result.project())) {
                result = current.check(project);
            }
            rescan = false;
            failure = null;
        } catch (RuntimeException | Error e) {
            result = null;
            failure = "redlint could not check " + root + ": " + (e instanceof BadInputException ? e.getMessage() : e);
            rescan = true;
            if (!(e instanceof BadInputException)) {
                e.printStackTrace();
            }
        }
    }

    /** Compares the disk with what it was, because many editors do not say which files changed. */
    private Redlint scan() {
        boolean sameConfig = configStamps.entrySet().stream()
                .allMatch(file -> file.getValue().equals(Stamp.of(file.getKey())));
        Redlint current = redlint != null && sameConfig ? redlint : configure();
        redlint = current;

        Project own = current.discovery(root).project();
        watchBuildFiles(own);
        onDisk.clear();
        reopenLibraries(current, own).files().forEach(file -> onDisk.put(file.path(), file));
        Map<Path, Stamp> now = new HashMap<>();
        own.files().forEach(file -> now.put(file.path(), Stamp.of(file.path())));
        stamps.forEach((path, stamp) -> {
            if (!stamp.equals(now.get(path))) {
                current.forget(path);
            }
        });
        stamps = now;
        return current;
    }

    /** A build may have fetched a library, or replaced a snapshot. */
    private Project reopenLibraries(Redlint current, Project own) {
        if (libraries != null) {
            libraries.project().files().filter(SourceFile::library).forEach(file -> current.forget(file.path()));
            libraries.close();
        }
        libraries = current.libraries(own, List.of());
        return libraries.project();
    }

    /** The files that the engine keeps hold on to their modules' versions, so a change of the build is one of config. */
    private void watchBuildFiles(Project project) {
        project.sources().stream()
                .map(file -> file.module().directory())
                .distinct()
                .flatMap(module ->
                        Stream.iterate(module, each -> each != null && each.startsWith(root), Path::getParent))
                .flatMap(folder -> BuildFile.inputsIn(folder).stream())
                .forEach(file -> configStamps.computeIfAbsent(file, Stamp::of));
    }

    private Redlint configure() {
        Path own = root.resolve(Config.FILE_NAME);
        Map<Path, Stamp> read = new HashMap<>(Map.of(own, Stamp.of(own)));
        Config config = Redlint.config(root);
        config.layers().forEach(layer -> read.putIfAbsent(layer.file(), Stamp.of(layer.file())));
        Redlint configured = new Redlint(config);
        configStamps = read;
        return configured;
    }

    /** A file that has not been saved yet joins the innermost module around it. */
    private SourceFile newFile(Path path) {
        SourceModule module = onDisk.values().stream()
                .filter(file -> !file.library())
                .map(SourceFile::module)
                .filter(each -> path.startsWith(each.directory()))
                .max(Comparator.comparing(SourceModule::directory))
                .orElse(new SourceModule(".", root, Set.of()));
        return new SourceFile(path, Discovery.nameOf(root, path), module, UTF_8);
    }
}
