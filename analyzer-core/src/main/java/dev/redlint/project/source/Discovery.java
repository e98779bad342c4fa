package dev.redlint.project.source;

import dev.redlint.project.build.BuildFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Finds a project's files by walking its folders, for hosts that have no build to ask.
 *
 * @param charset overrides the one that the build files declare
 */
public record Discovery(Path root, Optional<Charset> charset, boolean includeTests, boolean includeGenerated) {
    private static final List<String> RESOURCE_ENDINGS =
            List.of(".lua", ".xml", ".yml", ".yaml", ".properties", ".conf", ".config");

    /** The files in the order of their names. A file that links lead to several times is found once. */
    public Project project() {
        Walk walk = new Walk(this);
        Modules modules = new Modules(root, walk.builds());
        List<SourceFile> files = new ArrayList<>();
        for (Walk.Entry file : walk.files()) {
            Charset declared = charset.isPresent() ? charset.get() : modules.charsetAt(file.module());
            files.add(new SourceFile(file.path(), file.name(), modules.at(file.module()), declared));
        }
        return Project.of(root, files);
    }

    /** Whether a walk would find this file, which need not exist. */
    public boolean includes(Path file) {
        Path folder = file.getParent();
        return folder != null && file.startsWith(root) && includes(Zone.of(root, folder), BuildFile.folderName(file));
    }

    public static boolean isJava(String name) {
        return name.endsWith(".java");
    }

    /** Whether a file of this name may hold scripts, SQL or configuration that the analysis reads, or another language. */
    public static boolean isResource(String name) {
        int dot = name.lastIndexOf('.');
        return dot >= 0
                && (RESOURCE_ENDINGS.contains(name.substring(dot).toLowerCase(Locale.ROOT))
                        || OtherLanguage.of(name) != null)
                && !BuildFile.isNamed(name)
                && !name.equals("redlint.yml");
    }

    /** A path as {@link SourceFile#name} has it. */
    public static String nameOf(Path root, Path path) {
        return root.relativize(path).toString().replace(path.getFileSystem().getSeparator(), "/");
    }

    boolean includes(Zone zone, String name) {
        return enters(zone)
                && zone != Zone.OUTPUT
                && !name.startsWith(".")
                && (isJava(name) ? zone != Zone.RESOURCES : isResource(name));
    }

    boolean enters(Zone zone) {
        return switch (zone) {
            case SKIPPED -> false;
            case TEST -> includeTests;
            case OUTPUT, GENERATED -> includeGenerated;
            default -> true;
        };
    }
}
