package dev.redlint.maven;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.SourceLibrary;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.plugin.logging.Log;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.resolution.ArtifactRequest;
import org.eclipse.aether.resolution.ArtifactResolutionException;

/** Finds the dependencies that use a Redis client, such as a company's cache helper, and opens their sources. */
record RedisLibraries(RepositorySystem system, RepositorySystemSession session, Log log) {
    private static final Set<String> CLIENT_GROUPS =
            Set.of("redis.clients", "io.lettuce", "biz.paluch.redis", "org.redisson", "io.valkey");

    /** The models describe what these offer, and their sources are large. */
    private static final List<String> FRAMEWORK_GROUPS =
            List.of("org.springframework", "io.quarkus", "io.micronaut", "io.vertx", "io.smallrye", "cn.hutool");

    /**
     * An optional, provided or indirect client counts only in the company's own libraries. Elsewhere it serves an
     * adapter, as in JSON libraries, on which half of all others depend.
     *
     * @param companyGroups the company's groups besides those that start as a module's does
     */
    List<SourceLibrary> open(Reactor reactor, List<String> companyGroups) {
        LibraryGraph graph = new LibraryGraph(
                system,
                session,
                artifact -> !isClient(artifact)
                        && !isIn(FRAMEWORK_GROUPS, artifact)
                        && !reactor.builds(artifact.getGroupId(), artifact.getArtifactId()));
        reactor.modules().forEach(graph::add);
        List<String> own = Stream.concat(
                        companyGroups.stream().map(String::strip),
                        reactor.modules().stream().map(module -> organisation(module.getGroupId())))
                .distinct()
                .toList();
        graph.libraries().stream()
                .filter(library -> isIn(own, library.getArtifact()))
                .forEach(graph::addAllDependenciesOf);
        graph.failures().stream()
                .findFirst()
                .ifPresent(first -> log.warn("Redis calls through a dependency may be missed: " + first.getMessage()));
        return graph.libraries().stream()
                .filter(library -> library.getArtifact().getExtension().equals("jar"))
                .filter(library -> isIn(own, library.getArtifact())
                        ? reachesClient(library.getArtifact(), graph, new HashSet<>())
                        : declaresClient(library.getArtifact(), graph))
                .flatMap(library -> open(library, graph).stream())
                .toList();
    }

    private Optional<SourceLibrary> open(DependencyNode library, LibraryGraph graph) {
        Artifact jar = library.getArtifact();
        Artifact sources =
                new DefaultArtifact(jar.getGroupId(), jar.getArtifactId(), "sources", "jar", jar.getVersion());
        try {
            Path file = system.resolveArtifact(session, new ArtifactRequest(sources, library.getRepositories(), null))
                    .getArtifact()
                    .getFile()
                    .toPath();
            SourceLibrary opened = SourceLibrary.open(file);
            log.info("Following calls into " + file.getFileName());
            return Optional.of(opened);
        } catch (ArtifactResolutionException | BadInputException e) {
            // One that only depends on such a library is often a starter, with no code.
            if (declaresClient(jar, graph)) {
                log.warn(jar + " uses a Redis client, but has no sources jar that can be read, so calls into it are"
                        + " not followed. Publish its sources, or describe its methods in redlint.yml.");
            }
            log.debug(e);
            return Optional.empty();
        }
    }

    private static boolean declaresClient(Artifact library, LibraryGraph graph) {
        return graph.usedBy(library).stream().anyMatch(RedisLibraries::isClient);
    }

    private static boolean reachesClient(Artifact library, LibraryGraph graph, Set<String> seen) {
        return seen.add(LibraryGraph.id(library))
                && graph.usedBy(library).stream().anyMatch(used -> isClient(used) || reachesClient(used, graph, seen));
    }

    private static boolean isClient(Artifact artifact) {
        return CLIENT_GROUPS.contains(artifact.getGroupId())
                || (isIn(FRAMEWORK_GROUPS, artifact) && artifact.getArtifactId().contains("redis"));
    }

    /** As {@code com.example} is of {@code com.example.shop}. Groups that many share take a third part. */
    private static String organisation(String group) {
        return group.replaceFirst("^((?>org\\.apache|\\w+\\.git(?:hub|lab|ee)|[^.]+)\\.[^.]+)\\..*", "$1");
    }

    private static boolean isIn(List<String> groups, Artifact artifact) {
        return groups.stream().anyMatch(group -> (artifact.getGroupId() + ".").startsWith(group + "."));
    }
}
