package dev.redlint.buildengine;

import static java.util.stream.Collectors.toMap;

import dev.redlint.bridge.BuildModule;
import dev.redlint.bridge.Host;
import dev.redlint.bridge.Job;
import dev.redlint.config.Config;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.GivenJars;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The project as its build describes it. */
final class Build {
    private final Map<String, BuildModule> modules = new LinkedHashMap<>();
    private final List<ModuleLayout> layouts = new ArrayList<>();
    private final Project discovered;

    /** Takes what a walk of the project finds, for the files and facts that the build does not name. */
    Build(Job job, Host host, Project discovered, Config config) {
        this.discovered = discovered;
        host.modules(discovered.root().toString()).forEach(module -> modules.put(module.id, module));
        Map<Path, ClassPath> declared = discovered
                .files()
                .map(SourceFile::module)
                .collect(toMap(SourceModule::directory, SourceModule::classPath, (first, same) -> first));
        for (BuildModule module : modules.values()) {
            Path directory = directory(module.directory);
            ClassPath classPath = job.tool == Job.Tool.MAVEN
                    ? new MavenClassPath(host, module.id, modules.keySet())
                    : new GivenJars(module.jars.stream().map(Path::of).toList())
                            .before(declared.getOrDefault(directory, ClassPath.UNKNOWN));
            Set<String> dependencies = new TreeSet<>();
            collectDependencies(module, dependencies);
            layouts.add(ModuleLayout.of(
                    module, new SourceModule(name(module), directory, dependencies, classPath), config));
        }
    }

    Collection<BuildModule> modules() {
        return modules.values();
    }

    Project project() {
        return ModuleLayout.project(discovered, layouts);
    }

    /** The folders in which files were looked for. */
    List<Path> folders() {
        List<Path> folders = new ArrayList<>(List.of(discovered.root()));
        for (ModuleLayout layout : layouts) {
            folders.addAll(layout.sourceRoots());
            folders.addAll(layout.resourceRoots());
        }
        return folders;
    }

    /** A Gradle project that only groups others may have no folder. */
    static Path directory(String name) {
        return Files.exists(Path.of(name)) ? ProjectRoot.real(Path.of(name)) : Path.of(name);
    }

    private void collectDependencies(BuildModule module, Set<String> names) {
        for (String id : module.uses) {
            BuildModule used = modules.get(id);
            if (used != null && names.add(name(used))) {
                collectDependencies(used, names);
            }
        }
    }

    private String name(BuildModule module) {
        Path directory = directory(module.directory);
        return directory.equals(discovered.root()) ? "." : Discovery.nameOf(discovered.root(), directory);
    }
}
