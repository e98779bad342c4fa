package dev.redlint.project.library;

import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.Dependency;
import dev.redlint.project.build.GivenJars;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.LibraryChoice.Candidate;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A project with the libraries through which it may reach Redis. Their files can be read until this is closed. */
public final class Libraries implements AutoCloseable {
    private static final String NOT_FETCHED = "the jar is not on this machine; build the project once, or list the jar"
            + " under libraries in redlint.yml";

    private final List<Archive> archives = new ArrayList<>();
    private final Project project;

    /**
     * Reads those that the modules' class paths lead to, and the listed ones.
     *
     * @param listed each a jar or folder, {@code group:name}, or {@code group:*} for a group of the company
     * @param clientPackages those that the models of Redis clients describe
     */
    public Libraries(Project own, List<String> listed, List<String> clientPackages) {
        List<String> ids = new ArrayList<>();
        Set<Path> paths = new LinkedHashSet<>();
        for (String entry : listed) {
            if (entry.matches("[\\w.-]{2,}:([\\w.-]+|\\*)")) {
                ids.add(entry);
            } else {
                paths.add(resolve(own.root(), entry));
            }
        }
        List<ClassPath> modules = classPaths(own);
        LibraryChoice choice = new LibraryChoice(modules, ids, clientPackages);
        Map<Candidate, Interest> candidates = choice.candidates();
        if (listed.isEmpty() && candidates.isEmpty()) {
            project = own;
            return;
        }
        LibraryReader reader = new LibraryReader(own, clientPackages);
        for (String id : ids) {
            if (!id.endsWith("*") && !choice.has(id)) {
                reader.unread(id, "it is listed under libraries in redlint.yml, but no module depends on it");
            }
        }
        try {
            read(paths, modules.size() == 1 ? modules.get(0) : ClassPath.UNKNOWN, candidates, reader);
        } catch (RuntimeException e) {
            close();
            throw e;
        }
        project = reader.project();
    }

    public Project project() {
        return project;
    }

    @Override
    public void close() {
        archives.forEach(Archive::close);
    }

    /** All are opened before any is read, because one may call another. */
    private void read(Set<Path> paths, ClassPath shared, Map<Candidate, Interest> candidates, LibraryReader reader) {
        List<Archive> given =
                paths.stream().map(path -> openGiven(path, shared, reader)).toList();
        Map<Archive, Interest> found = new LinkedHashMap<>();
        candidates.forEach((candidate, interest) -> {
            if (paths.stream().noneMatch(path -> standsFor(path, candidate.dependency()))) {
                open(candidate, interest != Interest.SUPPORT, reader)
                        .ifPresent(archive -> found.put(archive, interest));
            }
        });
        for (Archive archive : given) {
            if (archive.sources().isEmpty()) {
                decompile(archive, Interest.WRAPPER, reader);
            } else {
                reader.addAllSources(archive);
            }
        }
        found.forEach((archive, interest) -> {
            if (archive.sources().isEmpty()) {
                decompile(archive, interest, reader);
            } else {
                reader.addSources(archive, interest);
            }
        });
    }

    private static void decompile(Archive archive, Interest interest, LibraryReader reader) {
        try {
            reader.addClasses(archive, interest);
        } catch (IOException | RuntimeException e) {
            reader.unread(String.valueOf(archive.path().getFileName()), "the jar cannot be decompiled: " + e);
        }
    }

    private Archive openGiven(Path path, ClassPath classPath, LibraryReader reader) {
        try {
            Optional<Archive> sources = sources(GivenJars.sourcesOf(path), classPath);
            Archive archive = sources.isPresent() ? sources.get() : open(path, classPath);
            if (archive.sources().isEmpty()
                    && (Files.isDirectory(path) || archive.classes().isEmpty())) {
                throw new BadInputException("the library " + path + " has no Java sources, and is no jar of classes");
            }
            reader.expect(archive);
            return archive;
        } catch (IOException e) {
            throw new BadInputException("the library " + path + " is neither a folder nor a readable jar");
        }
    }

    private Optional<Archive> open(Candidate candidate, boolean mayReachRedis, LibraryReader reader) {
        try {
            Optional<Archive> archive = sources(candidate.sources(), candidate.classPath());
            Optional<Path> jar =
                    archive.isEmpty() && candidate.dependency().hasCode() ? candidate.classes() : Optional.empty();
            if (jar.isPresent()) {
                archive = Optional.of(open(jar.get(), candidate.classPath()));
            }
            if (mayReachRedis && archive.isEmpty()) {
                reader.unread(candidate.release().toString(), NOT_FETCHED);
            } else if (mayReachRedis && candidate.uses().isPresent()) {
                reader.expect(archive.get());
            }
            return archive;
        } catch (IOException | UncheckedIOException e) {
            reader.unread(candidate.release().toString(), "the jar cannot be read: " + e.getMessage());
            return Optional.empty();
        }
    }

    /** Empty if the jar is broken or holds no Java, as a Kotlin library's does. The classes then serve. */
    private Optional<Archive> sources(Optional<Path> jar, ClassPath classPath) {
        try {
            return jar.isEmpty()
                    ? Optional.empty()
                    : Optional.of(open(jar.get(), classPath))
                            .filter(archive -> !archive.sources().isEmpty());
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private Archive open(Path path, ClassPath classPath) throws IOException {
        Archive archive = new Archive(path, classPath);
        archives.add(archive);
        return archive;
    }

    /** Whether the user gave this path for a dependency, as {@code kit-1.2-sources.jar} or {@code ../kit}. */
    private static boolean standsFor(Path path, Dependency dependency) {
        String name = String.valueOf(path.getFileName());
        return name.replaceFirst("(-\\d.*|(-sources)?\\.jar)$", "").equals(dependency.name());
    }

    private static List<ClassPath> classPaths(Project project) {
        Set<ClassPath> classPaths = new LinkedHashSet<>();
        for (SourceFile file : project.sources()) {
            classPaths.add(file.module().classPath());
        }
        return List.copyOf(classPaths);
    }

    private static Path resolve(Path root, String entry) {
        try {
            return ProjectRoot.real(root.resolve(entry));
        } catch (InvalidPathException e) {
            throw new BadInputException("the library " + entry + " is neither a path nor group:name");
        }
    }
}
