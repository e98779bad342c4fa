package dev.redlint.spotbugs;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import edu.umd.cs.findbugs.ba.XClass;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Pairs the classes under analysis with the files that they were compiled from.
 *
 * @param missing the Java classes whose source is nowhere to be found
 */
record ClassSources(Map<SourceFile, List<XClass>> byFile, List<XClass> missing) {
    private static final Pattern PACKAGE = Pattern.compile("(?m)(?:^|\\*/)\\s*package\\s+([^;\\s]+)\\s*;");

    static ClassSources match(List<XClass> classes, Project project, SourceSearch search) throws IOException {
        Map<String, List<SourceFile>> byName = project.sources().stream()
                .filter(file -> !file.library())
                .collect(groupingBy(file -> name(file.path())));
        Map<SourceFile, List<XClass>> byFile = new HashMap<>();
        List<XClass> missing = new ArrayList<>();
        for (XClass type : javaClasses(classes)) {
            byName.getOrDefault(fileName(type), List.of()).stream()
                    .filter(file -> isInPackage(file, type.getClassDescriptor().getPackageName()))
                    .min(comparingInt(file -> distance(file, search.homes())))
                    .ifPresentOrElse(
                            file -> byFile.computeIfAbsent(file, key -> new ArrayList<>())
                                    .add(type),
                            () -> missing.add(type));
        }
        if (!missing.isEmpty()) {
            Set<String> leftOut = leftOut(project, search.homes().isEmpty() ? search.roots() : search.homes());
            missing.removeIf(type -> leftOut.contains(fileName(type)));
        }
        return new ClassSources(byFile, missing);
    }

    /**
     * The files to report on in this run: those of the classes, and their modules' resources. SpotBugs never runs on a
     * module with no code, so the resources of such modules go with the project's first Java file.
     */
    Set<SourceFile> share(Project project) {
        Set<SourceModule> own = byFile.keySet().stream().map(SourceFile::module).collect(toSet());
        Set<SourceModule> withCode =
                project.sources().stream().map(SourceFile::module).collect(toSet());
        boolean first = own.contains(project.sources().get(0).module());
        Stream<SourceFile> resources = project.resources().stream()
                .filter(file -> withCode.contains(file.module()) ? own.contains(file.module()) : first);
        return Stream.concat(byFile.keySet().stream(), resources).collect(toSet());
    }

    /** Leaves out the classes of other languages, and those that hold no code. */
    static List<XClass> javaClasses(List<XClass> classes) {
        return classes.stream()
                .filter(type ->
                        Discovery.isJava(fileName(type)) && !fileName(type).endsWith("-info.java"))
                .toList();
    }

    /** A class that was compiled without debug information is taken to be in the file of its name. */
    static String fileName(XClass type) {
        return Objects.requireNonNullElseGet(
                type.getSource(),
                () -> type.getClassDescriptor()
                        .getClassName()
                        .replaceAll(".*/|\\$.*", "")
                        .concat(".java"));
    }

    private static boolean isInPackage(SourceFile file, String name) {
        if (!name.isEmpty() && file.path().endsWith(name.replace('.', '/') + "/" + name(file.path()))) {
            return true;
        }
        // Folders need not follow packages.
        return PACKAGE.matcher(file.text())
                .results()
                .map(declaration -> declaration.group(1))
                .findFirst()
                .orElse("")
                .equals(name);
    }

    /** Of two files with one class name, this prefers the one in the module that is being analyzed. */
    private static int distance(SourceFile file, List<Path> homes) {
        Path module = file.module().directory();
        return homes.stream().anyMatch(home -> file.path().startsWith(home) && home.startsWith(module)) ? 0 : 1;
    }

    /** The names of the files that the project does without on purpose: tests and generated code. */
    private static Set<String> leftOut(Project project, List<Path> folders) throws IOException {
        Set<Path> analyzed = project.sources().stream().map(SourceFile::path).collect(toSet());
        Set<String> names = new HashSet<>();
        for (Path folder : folders) {
            try (Stream<Path> paths = Files.walk(folder)) {
                paths.filter(path -> !analyzed.contains(path)).forEach(path -> names.add(name(path)));
            }
        }
        return names;
    }

    private static String name(Path file) {
        return String.valueOf(file.getFileName());
    }
}
