package dev.redlint.buildengine;

import dev.redlint.bridge.Host;
import dev.redlint.bridge.Library;
import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.Dependency;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A module's libraries as Maven resolves them. It needs nothing built, and fetches only what is asked for. */
final class MavenClassPath implements ClassPath {
    private final Host maven;
    private final String module;
    private final Set<String> reactor;
    private final Map<String, Optional<ArtifactVersion>> versions = new ConcurrentHashMap<>();
    private final Map<String, Optional<List<Dependency>>> descriptions = new ConcurrentHashMap<>();

    MavenClassPath(Host maven, String module, Set<String> reactor) {
        this.maven = maven;
        this.module = module;
        this.reactor = reactor;
    }

    @Override
    public Optional<ArtifactVersion> version(String id) {
        return versions.computeIfAbsent(
                id,
                key -> Optional.ofNullable(maven.statedVersion(module, id))
                        .filter(ArtifactVersion::isExact)
                        .or(() -> Optional.ofNullable(maven.resolvedVersion(module, id)))
                        .map(ArtifactVersion::new));
    }

    @Override
    public String group() {
        return module.substring(0, module.indexOf(':'));
    }

    @Override
    public List<Dependency> dependencies() {
        return convert(maven.dependencies(module));
    }

    @Override
    public Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
        return descriptions.computeIfAbsent(
                dependency.id(),
                id -> Optional.ofNullable(builds(dependency) ? maven.dependencies(id) : describe(dependency))
                        .map(MavenClassPath::convert));
    }

    @Override
    public boolean builds(Dependency dependency) {
        return reactor.contains(dependency.id());
    }

    @Override
    public Optional<Path> jar(Dependency dependency, String classifier) {
        Library library = new Library(dependency.group(), dependency.name(), dependency.version());
        return Optional.ofNullable(maven.jar(module, library, classifier)).map(Path::of);
    }

    private @Nullable List<Library> describe(Dependency dependency) {
        String version = Optional.ofNullable(maven.statedVersion(module, dependency.id()))
                .orElse(dependency.version());
        if (!ArtifactVersion.isExact(version)) {
            version = Optional.ofNullable(maven.resolvedVersion(module, dependency.id()))
                    .orElse(version);
        }
        return maven.dependenciesOf(module, new Library(dependency.group(), dependency.name(), version));
    }

    private static List<Dependency> convert(List<Library> libraries) {
        return libraries.stream()
                .map(library -> new Dependency(
                        library.group,
                        library.name,
                        library.version,
                        Dependency.Scope.of(library.scope, library.optional),
                        library.extension.equals("jar"),
                        library.exclusions,
                        library.file.isEmpty() ? null : Path.of(library.file)))
                .toList();
    }
}
