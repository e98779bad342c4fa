package dev.redlint.maven;

import static java.util.stream.Collectors.toList;

import dev.redlint.bridge.BridgeException;
import dev.redlint.bridge.BuildModule;
import dev.redlint.bridge.Host;
import dev.redlint.bridge.Library;
import java.nio.file.Paths;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorException;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;
import org.jspecify.annotations.Nullable;

/** Answers the engine's questions with Maven's resolver. It needs nothing built, and fetches only what is asked for. */
final class MavenHost implements Host {
    private static final List<String> NOT_PASSED_ON = Arrays.asList("test", "provided", "system");

    private final Reactor reactor;
    private final RepositorySystem system;
    private final RepositorySystemSession session;
    private final MavenProject current;
    private final Map<String, Map<String, String>> resolved = new HashMap<>();

    MavenHost(Reactor reactor, RepositorySystem system, MavenSession session) {
        this.reactor = reactor;
        this.system = system;
        this.session = session.getRepositorySession();
        this.current = session.getCurrentProject();
    }

    @Override
    public List<BuildModule> modules(String root) {
        return reactor.describeAll(Paths.get(root));
    }

    /** A company may have listed its repository for plugins alone. */
    @Override
    public String ruleSet(String coordinates) {
        String[] parts = coordinates.split(":", -1);
        List<RemoteRepository> repositories = new ArrayList<>(current.getRemoteProjectRepositories());
        repositories.addAll(current.getRemotePluginRepositories());
        try {
            return fetch(new DefaultArtifact(parts[0], parts[1], "yml", parts[2]), repositories);
        } catch (ArtifactResolutionException e) {
            throw new BridgeException("cannot fetch the rule set that redlint.yml extends: " + e.getMessage());
        }
    }

    @Override
    public List<Library> dependencies(String module) {
        return libraries(inAether(project(module).getDependencies()));
    }

    @Override
    public @Nullable String statedVersion(String module, String id) {
        return Stream.concat(project(module).getDependencies().stream(), managed(module).stream())
                .filter(each -> id.equals(id(each)) && each.getVersion() != null)
                .map(Dependency::getVersion)
                .findFirst()
                .orElse(null);
    }

    @Override
    public @Nullable String resolvedVersion(String module, String id) {
        return resolved.computeIfAbsent(module, this::resolve).get(id);
    }

    @Override
    public @Nullable List<Library> dependenciesOf(String module, Library library) {
        Artifact pom = new DefaultArtifact(library.group, library.name, "pom", library.version);
        List<RemoteRepository> repositories = project(module).getRemoteProjectRepositories();
        try {
            // Maven takes a missing POM for an empty one, unless it is asked for by itself.
            fetch(pom, repositories);
            return libraries(
                    system.readArtifactDescriptor(session, new ArtifactDescriptorRequest(pom, repositories, null))
                            .getDependencies());
        } catch (ArtifactResolutionException | ArtifactDescriptorException e) {
            return null;
        }
    }

    @Override
    public @Nullable String jar(String module, Library library, String classifier) {
        try {
            return fetch(
                    new DefaultArtifact(library.group, library.name, classifier, "jar", library.version),
                    project(module).getRemoteProjectRepositories());
        } catch (ArtifactResolutionException e) {
            return null;
        }
    }

    private String fetch(Artifact artifact, List<RemoteRepository> repositories) throws ArtifactResolutionException {
        return system.resolveArtifact(session, new ArtifactRequest(artifact, repositories, null))
                .getArtifact()
                .getFile()
                .getAbsolutePath();
    }

    private Map<String, String> resolve(String module) {
        Map<String, String> versions = new HashMap<>();
        for (Deque<DependencyNode> queue = new ArrayDeque<>(collect(module)); !queue.isEmpty(); ) {
            Artifact artifact = queue.element().getArtifact();
            versions.putIfAbsent(
                    Reactor.id(artifact.getGroupId(), artifact.getArtifactId()), artifact.getBaseVersion());
            queue.addAll(queue.remove().getChildren());
        }
        return versions;
    }

    private List<DependencyNode> collect(String module) {
        CollectRequest request = new CollectRequest(
                inAether(outsideReactor(module)),
                inAether(managed(module)),
                project(module).getRemoteProjectRepositories());
        try {
            return system.collectDependencies(session, request).getRoot().getChildren();
        } catch (DependencyCollectionException e) {
            DependencyNode part = e.getResult().getRoot();
            return part == null ? Collections.emptyList() : part.getChildren();
        }
    }

    /** Another module may never have been installed, so its own dependencies stand in for it. */
    private List<Dependency> outsideReactor(String module) {
        Map<String, Dependency> found = new LinkedHashMap<>();
        for (Deque<Dependency> queue = new ArrayDeque<>(project(module).getDependencies()); !queue.isEmpty(); ) {
            Dependency next = queue.remove();
            if (found.putIfAbsent(id(next), next) == null) {
                reactor.module(id(next))
                        .ifPresent(other -> other.getDependencies().stream()
                                .filter(each -> !each.isOptional() && !NOT_PASSED_ON.contains(each.getScope()))
                                .forEach(queue::add));
            }
        }
        found.keySet().removeIf(id -> reactor.module(id).isPresent());
        return new ArrayList<>(found.values());
    }

    private MavenProject project(String module) {
        return reactor.module(module).orElseThrow(() -> new IllegalArgumentException(module));
    }

    private List<Dependency> managed(String module) {
        DependencyManagement management = project(module).getDependencyManagement();
        return management == null ? Collections.emptyList() : management.getDependencies();
    }

    private static String id(Dependency dependency) {
        return Reactor.id(dependency.getGroupId(), dependency.getArtifactId());
    }

    private List<org.eclipse.aether.graph.Dependency> inAether(List<Dependency> dependencies) {
        return dependencies.stream()
                .map(dependency -> RepositoryUtils.toDependency(dependency, session.getArtifactTypeRegistry()))
                .collect(toList());
    }

    private static List<Library> libraries(List<org.eclipse.aether.graph.Dependency> dependencies) {
        List<Library> libraries = new ArrayList<>();
        for (org.eclipse.aether.graph.Dependency dependency : dependencies) {
            Artifact artifact = dependency.getArtifact();
            Library library = new Library(artifact.getGroupId(), artifact.getArtifactId(), artifact.getVersion());
            library.extension = artifact.getExtension();
            library.scope = dependency.getScope();
            library.optional = dependency.isOptional();
            library.file = artifact.getProperty("localPath", "");
            dependency
                    .getExclusions()
                    .forEach(each -> library.exclusions.add(Reactor.id(each.getGroupId(), each.getArtifactId())));
            libraries.add(library);
        }
        return libraries;
    }
}
