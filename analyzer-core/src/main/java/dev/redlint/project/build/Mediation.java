package dev.redlint.project.build;

import dev.redlint.project.build.Declarations.Conflicts;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Works out the version of one library by Maven's or Gradle's rules. It builds only the POMs that can matter to it. */
final class Mediation {
    private final BuildReader build;
    private final String id;
    private final Set<String> deadEnds = new HashSet<>();

    Mediation(BuildReader build, String id) {
        this.build = build;
        this.id = id;
    }

    Optional<ArtifactVersion> versionIn(Path module) {
        // A version that a POM spells out needs no model builder.
        Optional<String> literal =
                build.pomOf(module).flatMap(pom -> stated(pom.dependencies())).filter(ArtifactVersion::isExact);
        return literal.or(() -> mediate(build.declarationsOf(module)))
                .filter(ArtifactVersion::isExact)
                .map(ArtifactVersion::new);
    }

    private Optional<String> mediate(Declarations module) {
        if (module.forced().containsKey(id)) {
            return Optional.of(module.forced().get(id));
        }
        if (module.conflicts() == Conflicts.HIGHEST_WINS) {
            List<String> asked = asked(module);
            managed(module, id).ifPresent(asked::add);
            return asked.stream().allMatch(ArtifactVersion::isExact)
                    ? asked.stream().max(Comparator.comparing(ArtifactVersion::new))
                    : Optional.empty();
        }
        return stated(module.dependencies())
                .or(() -> managed(module, id))
                .or(() -> module.conflicts() == Conflicts.UNKNOWN
                        ? Optional.empty()
                        : asked(module).stream().findFirst());
    }

    private Optional<String> stated(List<Dependency> dependencies) {
        return dependencies.stream()
                .filter(each -> each.id().equals(id) && !each.version().isEmpty())
                .map(Dependency::version)
                .findFirst();
    }

    private Optional<String> managed(Declarations declarations, String library) {
        return managed(declarations, library, new HashSet<>());
    }

    private Optional<String> managed(Declarations declarations, String library, Set<String> seen) {
        Optional<String> version = Optional.ofNullable(declarations.managed().get(library));
        for (Dependency bom : declarations.boms()) {
            if (version.isEmpty() && seen.add(bom.id())) {
                Optional<Path> file = build.pomFile(bom);
                if (file.isEmpty()) {
                    version = SpringBoot.manages(bom, library);
                } else if (mayManage(file.get(), library, new HashSet<>())) {
                    version = build.declarationsOf(bom).flatMap(inner -> managed(inner, library, seen));
                }
            }
        }
        return version;
    }

    /** A search of its text and its parents' rules out most BOMs, which list one vendor's artifacts. */
    private boolean mayManage(Path bom, String library, Set<Path> seen) {
        String xml = BuildText.readXml(bom);
        return xml.contains(library.substring(library.indexOf(':') + 1))
                || xml.contains(">import<")
                || RawPom.parentIn(xml)
                        .flatMap(build::pomFile)
                        .filter(parent -> seen.add(parent) && mayManage(parent, library, seen))
                        .isPresent();
    }

    /** The versions that the module and its dependencies ask for, the nearest first. */
    private List<String> asked(Declarations module) {
        List<String> versions = new ArrayList<>();
        Set<String> seen = new HashSet<>();
        Deque<Dependency> queue = new ArrayDeque<>();
        for (Dependency direct : module.dependencies()) {
            if (leadsToLibrary(module, direct)) {
                queue.add(direct.version().isEmpty() ? managedBy(module, direct) : direct);
            }
        }
        while (!queue.isEmpty() && (versions.isEmpty() || module.conflicts() == Conflicts.HIGHEST_WINS)) {
            Dependency next = queue.remove();
            if (next.id().equals(id)) {
                versions.add(next.version());
            } else if (seen.add(next.id())) {
                Optional<Declarations> own = build.declarationsOf(next);
                if (own.isEmpty()) {
                    implied(next).ifPresent(versions::add);
                    continue;
                }
                for (Dependency child : next.passOn(own.get().dependencies())) {
                    if (leadsToLibrary(own.get(), child)) {
                        queue.add(managedBy(module, child.version().isEmpty() ? managedBy(own.get(), child) : child));
                    }
                }
            }
        }
        if (module.conflicts() == Conflicts.HIGHEST_WINS) {
            versions.removeIf(String::isEmpty);
        }
        return versions;
    }

    private Dependency managedBy(Declarations declarations, Dependency dependency) {
        // In Gradle a managed version is one more that is asked for, and overrides none.
        boolean kept = declarations.conflicts() == Conflicts.HIGHEST_WINS
                && !dependency.version().isEmpty();
        return kept
                ? dependency
                : managed(declarations, dependency.id())
                        .map(dependency::withVersion)
                        .orElse(dependency);
    }

    /** What a starter brings, for when its POM is not at hand. Redisson releases all its artifacts together. */
    private Optional<String> implied(Dependency starter) {
        if (starter.group().equals("org.redisson") && id.equals("org.redisson:redisson")) {
            return Optional.of(starter.version());
        }
        return starter.name().contains("redis") || id.equals(SpringBoot.ID)
                ? SpringBoot.manages(starter, id)
                : Optional.empty();
    }

    /** Searches the POMs' text, in the versions that need no BOM. */
    private boolean leadsToLibrary(Declarations user, Dependency dependency) {
        Set<String> visited = new HashSet<>();
        String version = dependency.version().isEmpty()
                ? user.managed().getOrDefault(dependency.id(), "")
                : dependency.version();
        if (leadsToLibrary(dependency.withVersion(version), visited)) {
            return true;
        }
        deadEnds.addAll(visited);
        return false;
    }

    private boolean leadsToLibrary(Dependency dependency, Set<String> visited) {
        if (dependency.id().equals(id) || implied(dependency).isPresent()) {
            return true;
        }
        String release = dependency.id() + ":" + dependency.version();
        if (deadEnds.contains(release) || !visited.add(release)) {
            return false;
        }
        for (Dependency child : build.dependenciesOf(dependency).orElse(List.of())) {
            if (child.scope() == Dependency.Scope.PASSED_ON && leadsToLibrary(child, visited)) {
                return true;
            }
        }
        return false;
    }
}
