package dev.redlint.maven;

import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.Dependency;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactDescriptorException;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** A module's libraries as Maven resolves them. It needs nothing built, and fetches only what is asked for. */
final class ModuleClassPath implements ClassPath {
    private final MavenProject module;
    private final Reactor reactor;
    private final RepositorySystem system;
    private final RepositorySystemSession session;
    private final Map<String, Optional<List<Dependency>>> descriptions = new HashMap<>();
    private @Nullable Map<String, String> resolved;

    ModuleClassPath(MavenProject module, Reactor reactor, RepositorySystem system, RepositorySystemSession session) {
        this.module = module;
        this.reactor = reactor;
        this.system = system;
        this.session = session;
    }

    @Override
    public synchronized Optional<ArtifactVersion> version(String id) {
        return stated(id)
                .filter(ArtifactVersion::isExact)
                .or(() -> Optional.ofNullable(resolved().get(id)))
                .map(ArtifactVersion::new);
    }

    @Override
    public String group() {
        return module.getGroupId();
    }

    @Override
    public List<Dependency> dependencies() {
        return declaredBy(module);
    }

    @Override
    public synchronized Optional<List<Dependency>> dependenciesOf(Dependency dependency) {
        return reactor.module(dependency.id())
                .map(this::declaredBy)
                .or(() -> descriptions.computeIfAbsent(dependency.id(), id -> describe(dependency)));
    }

    @Override
    public boolean builds(Dependency dependency) {
        return reactor.module(dependency.id()).isPresent();
    }

    @Override
    public Optional<Path> jar(Dependency dependency, String classifier) {
        Artifact jar =
                new DefaultArtifact(dependency.group(), dependency.name(), classifier, "jar", dependency.version());
        try {
            var request = new ArtifactRequest(jar, module.getRemoteProjectRepositories(), null);
            return Optional.of(system.resolveArtifact(session, request)
                    .getArtifact()
                    .getFile()
                    .toPath());
        } catch (ArtifactResolutionException e) {
            return Optional.empty();
        }
    }

    /** What the effective POM says, which spares fetching the POMs of all dependencies. */
    private Optional<String> stated(String id) {
        return Stream.concat(module.getDependencies().stream(), managed().stream())
                .filter(each ->
                        id.equals(Reactor.id(each.getGroupId(), each.getArtifactId())) && each.getVersion() != null)
                .map(org.apache.maven.model.Dependency::getVersion)
                .findFirst();
    }

    private Optional<List<Dependency>> describe(Dependency dependency) {
        String version = stated(dependency.id()).orElse(dependency.version());
        if (!ArtifactVersion.isExact(version)) {
            version = resolved().getOrDefault(dependency.id(), version);
        }
        Artifact pom = new DefaultArtifact(dependency.group(), dependency.name(), "pom", version);
        try {
            // Maven takes a missing POM for an empty one, unless it is asked for by itself.
            system.resolveArtifact(session, new ArtifactRequest(pom, module.getRemoteProjectRepositories(), null));
            ArtifactDescriptorResult description = system.readArtifactDescriptor(
                    session, new ArtifactDescriptorRequest(pom, module.getRemoteProjectRepositories(), null));
            return Optional.of(description.getDependencies().stream()
                    .map(ModuleClassPath::convert)
                    .toList());
        } catch (ArtifactResolutionException | ArtifactDescriptorException e) {
            return Optional.empty();
        }
    }

    private Map<String, String> resolved() {
        if (resolved == null) {
            resolved = new HashMap<>();
            for (Deque<DependencyNode> queue = new ArrayDeque<>(collect()); !queue.isEmpty(); ) {
                Artifact artifact = queue.element().getArtifact();
                resolved.putIfAbsent(
                        Reactor.id(artifact.getGroupId(), artifact.getArtifactId()), artifact.getBaseVersion());
                queue.addAll(queue.remove().getChildren());
            }
        }
        return resolved;
    }

    private List<DependencyNode> collect() {
        CollectRequest request = new CollectRequest(
                inAether(outsideReactor()), inAether(managed()), module.getRemoteProjectRepositories());
        try {
            return system.collectDependencies(session, request).getRoot().getChildren();
        } catch (DependencyCollectionException e) {
            DependencyNode part = e.getResult().getRoot();
            return part == null ? List.of() : part.getChildren();
        }
    }

    /** Another module may never have been installed, so its own dependencies stand in for it. */
    private List<org.apache.maven.model.Dependency> outsideReactor() {
        var found = new LinkedHashMap<String, org.apache.maven.model.Dependency>();
        for (var queue = new ArrayDeque<>(module.getDependencies()); !queue.isEmpty(); ) {
            var next = queue.remove();
            String id = Reactor.id(next.getGroupId(), next.getArtifactId());
            if (found.putIfAbsent(id, next) == null) {
                reactor.module(id).stream()
                        .flatMap(other -> other.getDependencies().stream())
                        .filter(each -> Dependency.Scope.of(String.valueOf(each.getScope()), each.isOptional())
                                == Dependency.Scope.PASSED_ON)
                        .forEach(queue::add);
            }
        }
        found.keySet().removeIf(id -> reactor.module(id).isPresent());
        return List.copyOf(found.values());
    }

    private List<org.apache.maven.model.Dependency> managed() {
        DependencyManagement management = module.getDependencyManagement();
        return management == null ? List.of() : management.getDependencies();
    }

    private List<Dependency> declaredBy(MavenProject project) {
        return inAether(project.getDependencies()).stream()
                .map(ModuleClassPath::convert)
                .toList();
    }

    private List<org.eclipse.aether.graph.Dependency> inAether(List<org.apache.maven.model.Dependency> dependencies) {
        return dependencies.stream()
                .map(dependency -> RepositoryUtils.toDependency(dependency, session.getArtifactTypeRegistry()))
                .toList();
    }

    private static Dependency convert(org.eclipse.aether.graph.Dependency dependency) {
        Artifact artifact = dependency.getArtifact();
        String systemPath = artifact.getProperty("localPath", "");
        return new Dependency(
                artifact.getGroupId(),
                artifact.getArtifactId(),
                artifact.getVersion(),
                Dependency.Scope.of(dependency.getScope(), dependency.isOptional()),
                artifact.getExtension().equals("jar"),
                dependency.getExclusions().stream()
                        .map(each -> Reactor.id(each.getGroupId(), each.getArtifactId()))
                        .toList(),
                systemPath.isEmpty() ? null : Path.of(systemPath));
    }
}
