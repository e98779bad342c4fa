package dev.redlint.project.library;

import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.UnreadLibrary;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Adds the files of libraries to a project. A class that is already in sight is not added again. */
final class LibraryReader {
    /** Bounds the first run on a jar. */
    static final int MAX_CLASSES = 1000;

    private final Project project;
    private final List<String> clientFolders;
    private final List<String> modelledFolders;
    private final ClassNames inSight = new ClassNames();
    private final ClassNames inLibraries = new ClassNames();
    private final Set<String> wrappers = new HashSet<>();
    private final List<SourceFile> sources;
    private final List<SourceFile> resources;
    private final List<UnreadLibrary> unread = new ArrayList<>();

    LibraryReader(Project project, List<String> clientPackages) {
        this.project = project;
        clientFolders = folders(clientPackages.stream());
        modelledFolders = folders(Stream.concat(clientPackages.stream(), LibraryChoice.FRAMEWORK_GROUPS.stream()));
        sources = new ArrayList<>(project.sources());
        resources = new ArrayList<>(project.resources());
        inSight.add(sources);
    }

    Project project() {
        return new Project(project.root(), sources, resources, unread);
    }

    void unread(String library, String reason) {
        unread.add(new UnreadLibrary(library, reason));
    }

    /** Notes the classes of a library that is yet to be added, since a call of one may reach Redis. */
    void expect(Archive library) throws IOException {
        wrappers.addAll(library.classes().keySet());
        wrappers.addAll(library.sources().keySet());
    }

    /** Adds all the sources of a library that the user gave. */
    void addAllSources(Archive library) {
        add(library, List.copyOf(library.sources().values()));
    }

    void addSources(Archive library, Interest interest) {
        Map<String, SourceFile> files = library.sources();
        files.keySet().removeIf(this::isKnown);
        if (interest == Interest.WRAPPER || !named(files.keySet(), interest).isEmpty()) {
            add(library, List.copyOf(files.values()));
        }
    }

    /** Decompiles the classes that are of interest, and what they need. */
    void addClasses(Archive library, Interest interest) throws IOException {
        Map<String, List<Path>> classes = library.classes();
        classes.keySet().removeIf(this::isKnown);
        Set<String> named = named(classes.keySet(), interest);
        if (interest != Interest.WRAPPER && named.isEmpty()) {
            return;
        }
        ClassGraph graph = new ClassGraph(classes, type -> wrappers.contains(type) || isBelow(clientFolders, type));
        Set<String> reaching = graph.reachingFrom(named);
        if (interest == Interest.WRAPPER) {
            reaching.addAll(graph.reaching());
        } else if (interest == Interest.FOREIGN && reaching.isEmpty()) {
            return;
        }
        String name = String.valueOf(library.path().getFileName());
        if (reaching.size() > MAX_CLASSES) {
            unread(
                    name,
                    "of its classes that reach Redis, only " + MAX_CLASSES + " are decompiled; publish a sources jar");
        }
        classes.keySet()
                .retainAll(Set.copyOf(graph.withHelpers(reaching, named).stream()
                        .limit(MAX_CLASSES)
                        .toList()));
        DecompiledJar decompiled = DecompiledJar.of(library, classes);
        decompiled.failed().stream()
                .filter(reaching::contains)
                .findFirst()
                .ifPresent(
                        type -> unread(name, type.replace('/', '.') + " cannot be decompiled; publish a sources jar"));
        add(library, decompiled.sources());
    }

    private Set<String> named(Set<String> types, Interest interest) {
        ClassNames users = interest == Interest.SUPPORT ? inLibraries : inSight;
        Set<String> named = new TreeSet<>(types);
        named.removeIf(type -> !users.isNamed(type));
        return named;
    }

    private void add(Archive library, List<SourceFile> files) {
        if (!files.isEmpty()) {
            sources.addAll(files);
            resources.addAll(library.resources());
            inSight.add(files);
            inLibraries.add(files);
        }
    }

    private boolean isKnown(String type) {
        return isBelow(modelledFolders, type) || inSight.isDeclared(type);
    }

    private static boolean isBelow(List<String> folders, String type) {
        return folders.stream().anyMatch(type::startsWith);
    }

    private static List<String> folders(Stream<String> packages) {
        return packages.map(name -> name.replace('.', '/') + "/").toList();
    }
}
