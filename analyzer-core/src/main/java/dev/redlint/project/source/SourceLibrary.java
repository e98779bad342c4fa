package dev.redlint.project.source;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.input.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The sources of a dependency, in a folder or a sources jar. Its files can be read until it is closed. */
public final class SourceLibrary implements Closeable {
    private final List<SourceFile> sources;
    private final List<SourceFile> resources;
    private final @Nullable FileSystem archive;

    private SourceLibrary(Path path, @Nullable FileSystem archive) {
        this.archive = archive;
        Path root = archive == null ? path : archive.getPath("/");
        Project found = new Discovery(root, Optional.empty(), false, false).project();
        SourceModule module = new SourceModule(BuildFile.folderName(path), root, Set.of());
        String prefix = module.name() + (archive == null ? "/" : "!/");
        sources = asLibrary(found.sources(), prefix, module);
        resources = asLibrary(found.resources(), prefix, module);
    }

    public static SourceLibrary open(Path path) {
        Path real = ProjectRoot.real(path);
        SourceLibrary library;
        try {
            library = new SourceLibrary(real, Files.isDirectory(real) ? null : FileSystems.newFileSystem(real));
        } catch (IOException | ProviderNotFoundException e) {
            throw new BadInputException("the library " + path + " is neither a folder nor a readable jar");
        }
        if (library.sources.isEmpty()) {
            library.close();
            throw new BadInputException("the library " + path + " has no Java sources; give its -sources.jar");
        }
        return library;
    }

    public Project addTo(Project project) {
        return new Project(
                project.root(),
                Stream.concat(project.sources().stream(), sources.stream()).toList(),
                Stream.concat(project.resources().stream(), resources.stream()).toList());
    }

    private static List<SourceFile> asLibrary(List<SourceFile> files, String prefix, SourceModule module) {
        return files.stream()
                .map(file -> new SourceFile(file.path(), prefix + file.name(), module, file.charset(), true, null))
                .toList();
    }

    @Override
    public void close() {
        try {
            if (archive != null) {
                archive.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
