package dev.redlint.maven;

import dev.redlint.project.build.ClassPath;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceModule;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectBuildingResult;
import org.jspecify.annotations.Nullable;

/** Every module of the user's project, whichever of them Maven was asked to build. */
final class Reactor {
    private final Path root;
    private final Map<String, MavenProject> modules = new LinkedHashMap<>();

    Reactor(MavenSession session, ProjectBuilder builder) {
        Path start = ProjectRoot.real(
                session.getRequest().getPom().toPath().toAbsolutePath().resolveSibling("."));
        root = ProjectRoot.of(start);
        session.getAllProjects().forEach(this::add);
        // Started in a module's folder, Maven knows nothing of its siblings.
        Stream.iterate(start.getParent(), folder -> folder != null && folder.startsWith(root), Path::getParent)
                .map(folder -> folder.resolve("pom.xml"))
                .filter(Files::isRegularFile)
                .reduce((inner, outer) -> outer)
                .ifPresent(pom -> modulesOf(pom, session, builder).forEach(this::add));
    }

    Path root() {
        return root;
    }

    List<MavenProject> modules() {
        return List.copyOf(modules.values());
    }

    /** The module with this {@code group:name}. */
    Optional<MavenProject> module(String id) {
        return Optional.ofNullable(modules.get(id));
    }

    SourceModule describe(MavenProject module, ClassPath classPath) {
        Set<String> dependencies = new TreeSet<>();
        collectDependencies(module, dependencies);
        return new SourceModule(name(module), directory(module), dependencies, classPath);
    }

    private void collectDependencies(MavenProject module, Set<String> names) {
        for (Dependency dependency : module.getDependencies()) {
            MavenProject used = modules.get(id(dependency.getGroupId(), dependency.getArtifactId()));
            if (used != null && names.add(name(used))) {
                collectDependencies(used, names);
            }
        }
    }

    private String name(MavenProject module) {
        Path directory = directory(module);
        return directory.equals(root) ? "." : Discovery.nameOf(root, directory);
    }

    /** A folder of the module in which Maven was started, even if {@code -pl} leaves it out; by default its target. */
    static Path outputDirectory(MavenSession session, @Nullable String chosen) {
        MavenProject top = session.getAllProjects().stream()
                .filter(MavenProject::isExecutionRoot)
                .findFirst()
                .orElse(session.getTopLevelProject());
        return top.getBasedir()
                .toPath()
                .resolve(chosen != null ? chosen : top.getBuild().getDirectory());
    }

    static Path directory(MavenProject module) {
        return ProjectRoot.real(module.getBasedir().toPath());
    }

    private void add(MavenProject module) {
        modules.putIfAbsent(id(module.getGroupId(), module.getArtifactId()), module);
    }

    static String id(String groupId, String artifactId) {
        return groupId + ":" + artifactId;
    }

    private static Stream<MavenProject> modulesOf(Path pom, MavenSession session, ProjectBuilder builder) {
        ProjectBuildingRequest request = new DefaultProjectBuildingRequest(session.getProjectBuildingRequest());
        request.setResolveDependencies(false);
        try {
            return builder.build(List.of(pom.toFile()), true, request).stream()
                    .map(ProjectBuildingResult::getProject)
                    .filter(Objects::nonNull);
        } catch (ProjectBuildingException e) {
            throw new BadInputException("cannot read the other modules of " + pom + ": " + e.getMessage());
        }
    }
}
