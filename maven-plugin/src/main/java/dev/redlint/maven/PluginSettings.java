package dev.redlint.maven;

import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.jspecify.annotations.Nullable;

/** What a POM tells other plugins about its sources. */
final class PluginSettings {
    private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String BUILD_HELPER = "org.codehaus.mojo:build-helper-maven-plugin";

    private PluginSettings() {}

    /** The encoding that the compiler is given. */
    static Optional<String> encoding(MavenProject pom) {
        Stream<String> configured = Stream.concat(
                        setting(pom, COMPILER, "compile", "encoding"), child(pom.getPlugin(COMPILER), "encoding"))
                .map(Xpp3Dom::getValue);
        return Stream.concat(configured, Stream.of(pom.getProperties().getProperty("project.build.sourceEncoding")))
                // Maven takes a reference to a property that is not defined as no value.
                .filter(name -> name != null && !name.trim().isEmpty() && !name.startsWith("${"))
                .findFirst();
    }

    /** The folders that a goal of build-helper adds. */
    static Stream<String> addedSources(MavenProject pom, String goal) {
        return setting(pom, BUILD_HELPER, goal, "sources")
                .flatMap(sources -> Stream.of(sources.getChildren()))
                .map(Xpp3Dom::getValue)
                .filter(Objects::nonNull);
    }

    private static Stream<Xpp3Dom> setting(MavenProject pom, String plugin, String goal, String name) {
        return Stream.of(pom.getPlugin(plugin))
                .filter(Objects::nonNull)
                .flatMap(declared -> declared.getExecutions().stream())
                .filter(execution -> execution.getGoals().contains(goal))
                .flatMap(execution -> child(execution, name));
    }

    private static Stream<Xpp3Dom> child(@Nullable ConfigurationContainer container, String name) {
        Object configuration = container == null ? null : container.getConfiguration();
        return configuration instanceof Xpp3Dom
                ? Stream.of(((Xpp3Dom) configuration).getChild(name)).filter(Objects::nonNull)
                : Stream.empty();
    }
}
