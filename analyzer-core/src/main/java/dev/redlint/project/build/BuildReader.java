package dev.redlint.project.build;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds what describes a module or a library, and reads each such file once. It serves one thread at a time. */
final class BuildReader {
    private final LocalCaches caches;
    private final GradleScripts gradle;
    private final Map<Path, RawPom> modulePoms = new HashMap<>();
    private final Map<String, Path> modules = new HashMap<>();
    private final Map<Path, List<Dependency>> moduleDependencies = new HashMap<>();
    private final Map<String, Optional<List<Dependency>>> libraryDependencies = new HashMap<>();
    private final Map<Path, Declarations> declarations = new HashMap<>();
    private @Nullable EffectivePoms effectivePoms;

    BuildReader(Path root, Collection<BuildFile> builds, LocalCaches caches) {
        this.caches = caches;
        gradle = new GradleScripts(root);
        List<BuildFile> sorted = new ArrayList<>(builds);
        sorted.sort(Comparator.comparing(BuildFile::directory));
        for (BuildFile build : sorted) {
            if (build.pom().isEmpty()) {
                modules.putIfAbsent(":" + build.name(), build.directory());
            } else {
                RawPom pom = RawPom.of(build.pom(), build.directory());
                modulePoms.put(build.directory(), pom);
                modules.putIfAbsent(pom.self().id(), build.directory());
            }
        }
    }

    LocalCaches caches() {
        return caches;
    }

    /** The folder of the project's module that a dependency stands for. */
    Optional<Path> module(Dependency dependency) {
        return Optional.ofNullable(modules.get(dependency.id()));
    }

    /** A Gradle project counts even if its settings give it another name than its folder's. */
    boolean builds(Dependency dependency) {
        return modules.containsKey(dependency.id()) || (dependency.group().isEmpty() && dependency.file() == null);
    }

    /** Empty for a module that Maven does not build. */
    Optional<RawPom> pomOf(Path module) {
        return Optional.ofNullable(modulePoms.get(module));
    }

    String groupOf(Path module) {
        RawPom pom = modulePoms.get(module);
        return pom != null ? pom.self().group() : gradle.groupOf(module);
    }

    List<Dependency> dependenciesOf(Path module) {
        RawPom pom = modulePoms.get(module);
        if (pom == null) {
            return declarationsOf(module).dependencies();
        }
        // The empty list ends a cycle of parents.
        if (moduleDependencies.putIfAbsent(module, List.of()) == null) {
            moduleDependencies.put(module, withInherited(pom));
        }
        return moduleDependencies.getOrDefault(module, List.of());
    }

    Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
        Optional<Path> module = module(dependency);
        if (module.isPresent()) {
            return Optional.of(dependenciesOf(module.get()));
        }
        String key = dependency.id() + ":" + dependency.version();
        if (libraryDependencies.putIfAbsent(key, Optional.empty()) == null) {
            Optional<RawPom> pom = Optional.ofNullable(dependency.file())
                    .flatMap(GivenJars::pomOf)
                    .or(() -> caches.anyPom(dependency).map(RawPom::read));
            libraryDependencies.put(key, pom.map(RawPom::releasedTogether).map(this::withInherited));
        }
        return libraryDependencies.getOrDefault(key, Optional.empty());
    }

    /** A parent that is not at hand stands in for what it may declare. */
    private List<Dependency> withInherited(RawPom pom) {
        List<Dependency> all = new ArrayList<>(pom.dependencies());
        pom.parent().ifPresent(parent -> all.addAll(dependenciesOf(parent).orElse(List.of(parent))));
        return all;
    }

    Declarations declarationsOf(Path module) {
        return modulePoms.containsKey(module)
                ? effective(module.resolve(BuildFile.POM))
                : declarations.computeIfAbsent(module, gradle::declarationsOf);
    }

    /** Empty if the POM of exactly this version is not at hand. */
    Optional<Declarations> declarationsOf(Dependency dependency) {
        Optional<Path> module = module(dependency);
        return module.isPresent()
                ? Optional.of(declarationsOf(module.get()))
                : pomFile(dependency).map(this::effective);
    }

    Optional<Path> pomFile(Dependency dependency) {
        return module(dependency)
                .map(module -> module.resolve(BuildFile.POM))
                .or(() -> caches.file(dependency, ".pom"));
    }

    private Declarations effective(Path pom) {
        if (effectivePoms == null) {
            effectivePoms = new EffectivePoms(this::parentFile);
        }
        return declarations.computeIfAbsent(pom, effectivePoms::read);
    }

    /** A module may inherit from an earlier release of another. */
    private Optional<Path> parentFile(Dependency parent) {
        return caches.file(parent, ".pom").or(() -> pomFile(parent));
    }
}
