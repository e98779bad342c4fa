package dev.redlint.project.library;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A library's jar or folder. Its files can be read until it is closed. */
final class Archive implements Closeable {
    private final Path path;
    private final @Nullable FileSystem zip;
    private final Path root;
    private final SourceModule module;
    private @Nullable Project content;

    /** Takes the class path that its user runs with. */
    Archive(Path path, ClassPath classPath) throws IOException {
        this.path = path;
        try {
            zip = Files.isDirectory(path) ? null : FileSystems.newFileSystem(path);
        } catch (ProviderNotFoundException e) {
            throw new IOException("it is no jar", e);
        }
        root = zip == null ? path : zip.getPath("/");
        module = new SourceModule(BuildFile.folderName(path), root, Set.of(), classPath);
    }

    Path path() {
        return path;
    }

    /** By the name of the class that each should declare. */
    Map<String, SourceFile> sources() {
        Map<String, SourceFile> sources = new TreeMap<>();
        for (SourceFile file : content().sources()) {
            sources.put(file.name().substring(0, file.name().length() - ".java".length()), asLibrary(file));
        }
        return sources;
    }

    List<SourceFile> resources() {
        return content().resources().stream().map(this::asLibrary).toList();
    }

    /** The class files by the name of their top-level class. Those below META-INF and BOOT-INF are no such files. */
    Map<String, List<Path>> classes() throws IOException {
        Map<String, List<Path>> classes = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            files.sorted().forEach(file -> {
                String name = nameOf(file);
                if (name.endsWith(".class") && isClassName(name.substring(0, name.length() - ".class".length()))) {
                    classes.computeIfAbsent(topLevel(name.substring(0, name.indexOf('.'))), key -> new ArrayList<>())
                            .add(file);
                }
            });
        }
        return classes;
    }

    String nameOf(Path file) {
        return Discovery.nameOf(root, file);
    }

    static String topLevel(String type) {
        int nested = type.indexOf('$', type.lastIndexOf('/') + 2);
        return nested < 0 ? type : type.substring(0, nested);
    }

    /** The name becomes a path in the cache, so it must lead nowhere else. */
    private static boolean isClassName(String name) {
        return name.chars().allMatch(each -> each == '/' || Character.isJavaIdentifierPart(each));
    }

    /** A source that was made from one of its classes. */
    SourceFile decompiled(String type, Path file, String text) {
        String name = module.name() + SourceFile.DECOMPILED + type + ".java";
        return new SourceFile(file, name, module, UTF_8, true, text);
    }

    private Project content() {
        if (content == null) {
            content = new Discovery(root, Optional.empty(), false, false).project();
        }
        return content;
    }

    private SourceFile asLibrary(SourceFile file) {
        String name = module.name() + (zip == null ? "/" : "!/") + file.name();
        return new SourceFile(file.path(), name, module, file.charset(), true, null);
    }

    @Override
    public void close() {
        try {
            if (zip != null) {
                zip.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
