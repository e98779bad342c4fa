package dev.redlint.maven;

import dev.redlint.bridge.BridgeException;
import dev.redlint.bridge.BuildModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Resource;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectBuildingResult;

/** Every module of the user's project, whichever of them Maven was asked to build. */
final class Reactor {
    private final MavenSession session;
    private final ProjectBuilder builder;
    private final Map<String, MavenProject> modules = new LinkedHashMap<>();
    private final List<BuildModule> descriptions = new ArrayList<>();

    /** Describes the session's modules at once, because the build goes on to change them. */
    Reactor(MavenSession session, ProjectBuilder builder) {
        this.session = session;
        this.builder = builder;
        session.getAllProjects().forEach(this::add);
    }

    /** The folder in which Maven was started. */
    static Path start(MavenSession session) {
        try {
            return session.getRequest()
                    .getPom()
                    .toPath()
                    .toAbsolutePath()
                    .resolveSibling(".")
                    .toRealPath();
        } catch (IOException e) {
            throw new BridgeException("cannot read the project's folder: " + e);
        }
    }

    /** Started in a module's folder, Maven knows nothing of its siblings, so this adds those of the outermost POM. */
    List<BuildModule> describeAll(Path root) {
        Path outermost = null;
        for (Path up = start(session).getParent(); up != null && up.startsWith(root); up = up.getParent()) {
            if (Files.isRegularFile(up.resolve("pom.xml"))) {
                outermost = up.resolve("pom.xml");
            }
        }
        if (outermost != null) {
            modulesOf(outermost).forEach(this::add);
        }
        return descriptions;
    }

    /** The module with this {@code group:name}. */
    Optional<MavenProject> module(String id) {
        return Optional.ofNullable(modules.get(id));
    }

    static String id(MavenProject module) {
        return id(module.getGroupId(), module.getArtifactId());
    }

    static String id(String groupId, String artifactId) {
        return groupId + ":" + artifactId;
    }

    static String resolve(MavenProject module, String path) {
        return module.getBasedir().toPath().resolve(path).normalize().toString();
    }

    private void add(MavenProject module) {
        if (modules.putIfAbsent(id(module), module) == null) {
            descriptions.add(describe(module));
        }
    }

    /** A module that is yet to be built has not run build-helper, so its roots are read from the POM. */
    private static BuildModule describe(MavenProject pom) {
        BuildModule module = new BuildModule(
                id(pom), resolve(pom, ""), resolve(pom, pom.getBuild().getDirectory()));
        addFolders(pom, pom.getCompileSourceRoots().stream(), module.sources);
        addFolders(pom, PluginSettings.addedSources(pom, "add-source"), module.sources);
        addFolders(pom, pom.getTestCompileSourceRoots().stream(), module.testSources);
        addFolders(pom, PluginSettings.addedSources(pom, "add-test-source"), module.testSources);
        addFolders(pom, pom.getResources().stream().map(Resource::getDirectory), module.resources);
        addFolders(pom, pom.getTestResources().stream().map(Resource::getDirectory), module.testResources);
        pom.getDependencies().forEach(each -> module.uses.add(id(each.getGroupId(), each.getArtifactId())));
        module.encoding = PluginSettings.encoding(pom).orElse("");
        return module;
    }

    private static void addFolders(MavenProject pom, Stream<String> names, List<String> folders) {
        names.forEach(name -> folders.add(resolve(pom, name)));
    }

    private Stream<MavenProject> modulesOf(Path pom) {
        ProjectBuildingRequest request = new DefaultProjectBuildingRequest(session.getProjectBuildingRequest());
        request.setResolveDependencies(false);
        try {
            return builder.build(Collections.singletonList(pom.toFile()), true, request).stream()
                    .map(ProjectBuildingResult::getProject)
                    .filter(Objects::nonNull);
        } catch (ProjectBuildingException e) {
            throw new BridgeException("cannot read the other modules of " + pom + ": " + e.getMessage());
        }
    }
}
