package dev.redlint.project.source;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that one analysis may read.
 *
 * @param sources the Java files
 * @param resources the Lua scripts, XML mappers and configuration files beside them
 * @param unread the libraries that belong among them and are missing
 */
public record Project(Path root, List<SourceFile> sources, List<SourceFile> resources, List<UnreadLibrary> unread) {

    /** A project of these files, sorted by name and told apart by it. */
    public static Project of(Path root, Collection<SourceFile> files) {
        List<SourceFile> sources = new ArrayList<>();
        List<SourceFile> resources = new ArrayList<>();
        for (SourceFile file : files) {
            (Discovery.isJava(file.name()) ? sources : resources).add(file);
        }
        Comparator<SourceFile> byName = Comparator.comparing(SourceFile::name);
        sources.sort(byName);
        resources.sort(byName);
        return new Project(root, sources, resources, List.of());
    }

    /** This project with other files in place of its own. */
    public Project withFiles(Collection<SourceFile> files) {
        Project other = of(root, files);
        return new Project(root, other.sources, other.resources, unread);
    }

    /** The sources, then the resources. */
    public Stream<SourceFile> files() {
        return Stream.concat(sources.stream(), resources.stream());
    }
}
