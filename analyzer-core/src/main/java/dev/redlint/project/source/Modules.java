package dev.redlint.project.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.build.BuildFile;
import dev.redlint.project.build.LocalBuild;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes the modules of a project from the build files that a walk found. */
final class Modules {
    private final Path root;
    private final LocalBuild local;
    private final Map<Path, BuildFile> builds = new HashMap<>();
    private final Map<String, List<BuildFile>> byName = new HashMap<>();
    private final Map<Path, SourceModule> modules = new HashMap<>();
    private final Map<Path, Charset> charsets = new HashMap<>();

    Modules(Path root, Collection<BuildFile> found) {
        this.root = root;
        local = new LocalBuild(root, found);
        for (BuildFile build : found) {
            builds.put(build.directory(), build);
            byName.computeIfAbsent(build.name(), name -> new ArrayList<>()).add(build);
        }
    }

    SourceModule at(Path folder) {
        return modules.computeIfAbsent(
                folder, key -> new SourceModule(name(folder), folder, dependencies(folder), local.classPathOf(folder)));
    }

    /** The charset that the module's build file declares, or the nearest one around it, or UTF-8. */
    Charset charsetAt(Path folder) {
        return charsets.computeIfAbsent(folder, this::declaredCharset);
    }

    private Charset declaredCharset(Path folder) {
        for (Path each = folder; each != null; each = each.getParent()) {
            BuildFile build = builds.get(each);
            if (build != null && build.charset().isPresent()) {
                return build.charset().get();
            }
        }
        return UTF_8;
    }

    private Set<String> dependencies(Path folder) {
        Set<Path> seen = new HashSet<>();
        collect(folder, seen);
        seen.remove(folder);
        Set<String> names = new HashSet<>();
        seen.forEach(each -> names.add(name(each)));
        return Set.copyOf(names);
    }

    private void collect(Path folder, Set<Path> seen) {
        BuildFile build = builds.get(folder);
        if (build != null && seen.add(folder)) {
            for (String used : build.uses()) {
                for (BuildFile other : byName.getOrDefault(used, List.of())) {
                    // A POM also names itself, and so would its namesakes.
                    if (!used.equals(build.name())) {
                        collect(other.directory(), seen);
                    }
                }
            }
        }
    }

    private String name(Path folder) {
        return folder.equals(root) ? "." : Discovery.nameOf(root, folder);
    }
}
