package dev.redlint.project.build;

import static dev.redlint.project.build.BuildText.element;
import static dev.redlint.project.build.BuildText.elements;
import static dev.redlint.project.build.BuildText.withoutElements;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one POM says by itself. That tells which libraries are used, though seldom in which version. */
record RawPom(Dependency self, Optional<Dependency> parent, List<Dependency> dependencies) {

    static RawPom read(Path file) {
        return of(BuildText.readXml(file), file.resolveSibling("."));
    }

    /** Takes its text without comments, and the folder that it is in. */
    static RawPom of(String xml, Path directory) {
        String main = withoutElements(xml, "dependencyManagement", "build", "reporting");
        StringBuilder active = new StringBuilder(withoutElements(main, "profiles"));
        String head = withoutElements(active.toString(), "parent", "dependencies", "distributionManagement");
        for (String profile : elements(main, "profile")) {
            if (element(profile, "activeByDefault").equals("true")) {
                active.append(profile);
            }
        }
        Dependency parent = coordinates(element(main, "parent"));
        Dependency own = coordinates(head);
        Dependency self = Dependency.pom(
                own.group().isEmpty() ? parent.group() : own.group(),
                own.name(),
                own.version().isEmpty() ? parent.version() : own.version());
        List<Dependency> dependencies = new ArrayList<>();
        for (String dependency : elements(active.toString(), "dependency")) {
            dependencies.add(dependency(dependency, head, self, directory));
        }
        return new RawPom(self, parentIn(main), dependencies);
    }

    /** Gives the libraries of its own group its own version where it states none, as is nearly always right. */
    RawPom releasedTogether() {
        List<Dependency> guessed = new ArrayList<>();
        for (Dependency each : dependencies) {
            boolean together = each.group().equals(self.group()) && !ArtifactVersion.isExact(each.version());
            guessed.add(together ? each.withVersion(self.version()) : each);
        }
        return new RawPom(self, parent, guessed);
    }

    static Optional<Dependency> parentIn(String xml) {
        return Optional.of(coordinates(element(xml, "parent")))
                .filter(parent -> !parent.name().isEmpty());
    }

    private static Dependency coordinates(String xml) {
        return Dependency.pom(element(xml, "groupId"), element(xml, "artifactId"), element(xml, "version"));
    }

    private static Dependency dependency(String xml, String properties, Dependency user, Path directory) {
        List<String> exclusions = new ArrayList<>();
        for (String exclusion : elements(xml, "exclusion")) {
            exclusions.add(coordinates(exclusion).id());
        }
        Dependency named = coordinates(withoutElements(xml, "exclusions"));
        String group = filled(named.group(), properties);
        return new Dependency(
                group.contains("$") ? user.group() : group,
                filled(named.name(), properties),
                named.version(),
                Dependency.Scope.of(
                        element(xml, "scope"), element(xml, "optional").equals("true")),
                !element(xml, "type").equals("pom"),
                exclusions,
                systemJar(element(xml, "systemPath"), directory));
    }

    private static @Nullable Path systemJar(String path, Path directory) {
        Path jar =
                path.contains("basedir}") ? BuildFile.resolve(directory, path.substring(path.indexOf('}') + 1)) : null;
        return jar != null && Files.isRegularFile(jar) ? jar : null;
    }

    /** Fills in a property that the same POM defines. */
    private static String filled(String text, String properties) {
        int start = text.indexOf("${");
        int end = text.indexOf('}', start);
        String value = start < 0 || end < 0 ? "" : element(properties, text.substring(start + 2, end));
        return value.isEmpty() ? text : text.substring(0, start) + value + text.substring(end + 1);
    }
}
