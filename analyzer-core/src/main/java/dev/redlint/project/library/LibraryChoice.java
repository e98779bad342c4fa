package dev.redlint.project.library;

import dev.redlint.project.build.ArtifactVersion;
import dev.redlint.project.build.ClassPath;
import dev.redlint.project.build.Dependency;
import dev.redlint.project.build.Dependency.Scope;
import dev.redlint.project.build.GivenJars;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * Tells from their POMs which of a project's dependencies may reach Redis, such as a company's cache helper.
 *
 * <p>An optional, provided or indirect client counts only in the company's own libraries. Elsewhere it serves an
 * adapter, as in JSON libraries, on which half of all others depend.
 */
final class LibraryChoice {
    private static final List<String> CLIENT_GROUPS =
            List.of("redis.clients", "io.lettuce", "biz.paluch.redis", "org.redisson", "io.valkey");

    /** The models describe what these offer, and their code is large. Their packages are named as their groups. */
    static final List<String> FRAMEWORK_GROUPS =
            List.of("org.springframework", "io.quarkus", "io.micronaut", "io.vertx", "io.smallrye", "cn.hutool");

    private static final List<String> CLIENT_WORDS = List.of("redis", "jedis", "lettuce", "valkey");
    private static final List<String> SHARED_GROUPS = List.of("apache", "github", "gitlab", "gitee");

    private final List<String> clientPackages;
    private final Collection<String> listed;
    private final Set<String> company = new HashSet<>();
    private final Map<String, Candidate> libraries = new TreeMap<>();

    /**
     * A library, and the class path of the first module that has it.
     *
     * @param own whether it is the company's or was asked for
     */
    record Candidate(Dependency dependency, ClassPath classPath, boolean own) {

        /** In the version that the module gets. That is not worked out for one of which nothing is at hand. */
        Dependency release() {
            return dependency.file() != null || uses().isEmpty()
                    ? dependency
                    : classPath
                            .version(dependency.id())
                            .map(ArtifactVersion::text)
                            .map(dependency::withVersion)
                            .orElse(dependency);
        }

        Optional<Path> classes() {
            return Optional.ofNullable(dependency.file()).or(() -> classPath.jar(release(), ""));
        }

        Optional<Path> sources() {
            return Optional.ofNullable(dependency.file())
                    .flatMap(GivenJars::sourcesOf)
                    .or(() -> classPath.jar(release(), "sources"));
        }

        Optional<List<Dependency>> uses() {
            return classPath.dependenciesOf(dependency);
        }
    }

    /** @param listed what the user asks for: {@code group:name}, or {@code group:*} for a group of the company */
    LibraryChoice(Collection<ClassPath> modules, Collection<String> listed, List<String> clientPackages) {
        this.clientPackages = clientPackages;
        this.listed = listed;
        for (String id : listed) {
            if (id.endsWith(":*")) {
                company.add(id.substring(0, id.indexOf(':')));
            }
        }
        Set<String> groups = new HashSet<>();
        for (ClassPath module : modules) {
            groups.add(module.group());
        }
        groups.forEach(group -> company.add(organisation(group)));
        company.remove("");
        collect(modules);
    }

    /** Breadth first, so that a library is taken from a module that declares it, if any does. */
    private void collect(Collection<ClassPath> modules) {
        Deque<Candidate> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        for (ClassPath module : modules) {
            enqueue(module.dependencies(), module, seen, queue);
        }
        while (!queue.isEmpty()) {
            Candidate next = queue.remove();
            if (!next.classPath.builds(next.dependency)) {
                libraries.put(next.dependency.id(), next);
            }
            List<Dependency> brought =
                    new ArrayList<>(next.dependency.passOn(next.uses().orElse(List.of())));
            if (!bringsLibrariesToCall(next)) {
                brought.removeIf(each -> !isOwn(each) && !isNamedForRedis(each));
            }
            enqueue(brought, next.classPath, seen, queue);
        }
    }

    /** What any other library depends on is its own affair, and makes up most of the POMs that there are to read. */
    private static boolean bringsLibrariesToCall(Candidate library) {
        Dependency dependency = library.dependency;
        return library.own
                || !dependency.hasCode()
                || dependency.name().contains("starter")
                || isNamedForRedis(dependency)
                || library.classPath.builds(dependency);
    }

    private boolean isOwn(Dependency dependency) {
        return dependency.isIn(company) || listed.contains(dependency.id());
    }

    private void enqueue(List<Dependency> dependencies, ClassPath module, Set<String> seen, Deque<Candidate> queue) {
        for (Dependency each : dependencies) {
            if (each.scope() != Scope.TEST && seen.add(each.id())) {
                if (listed.contains(each.id()) || (!isClient(each) && !each.isIn(FRAMEWORK_GROUPS))) {
                    queue.add(new Candidate(each, module, isOwn(each)));
                }
            }
        }
    }

    /** In the order in which they are to be read. */
    Map<Candidate, Interest> candidates() {
        Map<Candidate, Interest> chosen = new LinkedHashMap<>();
        List<Candidate> foreign = new ArrayList<>();
        for (Candidate library : libraries.values()) {
            if (mayReachRedis(library)) {
                if (library.own) {
                    chosen.put(library, Interest.WRAPPER);
                } else {
                    foreign.add(library);
                }
            }
        }
        for (Candidate wrapper : List.copyOf(chosen.keySet())) {
            for (Dependency used : wrapper.uses().orElse(List.of())) {
                Candidate support = libraries.get(used.id());
                if (support != null && support.own && used.scope() != Scope.TEST) {
                    chosen.putIfAbsent(support, Interest.SUPPORT);
                }
            }
        }
        foreign.forEach(library -> chosen.put(library, Interest.FOREIGN));
        return chosen;
    }

    boolean has(String id) {
        return libraries.containsKey(id);
    }

    private boolean mayReachRedis(Candidate library) {
        Dependency dependency = library.dependency;
        Optional<List<Dependency>> uses = library.uses();
        if (uses.isEmpty()) {
            // Its classes will tell, if they are at hand.
            return library.own || dependency.file() != null || isNamedForRedis(dependency);
        }
        if (!dependency.hasCode()) {
            return false;
        }
        if (library.own) {
            return listed.contains(dependency.id()) || reachesClient(library, new HashSet<>());
        }
        for (Dependency used : uses.get()) {
            if (used.scope() == Scope.PASSED_ON && isClient(used)) {
                return true;
            }
        }
        return false;
    }

    private boolean reachesClient(Candidate library, Set<String> seen) {
        for (Dependency used : library.uses().orElse(List.of())) {
            if (used.scope() == Scope.PASSED_ON || (library.own && used.scope() == Scope.KEPT)) {
                Candidate next = libraries.get(used.id());
                if (isClient(used) || (next != null && seen.add(used.id()) && reachesClient(next, seen))) {
                    return true;
                }
            }
        }
        return listed.contains(library.dependency.id());
    }

    private boolean isClient(Dependency dependency) {
        return dependency.isIn(FRAMEWORK_GROUPS)
                ? isNamedForRedis(dependency)
                : dependency.isIn(CLIENT_GROUPS) || dependency.isIn(clientPackages);
    }

    private static boolean isNamedForRedis(Dependency dependency) {
        for (String word : CLIENT_WORDS) {
            if (dependency.name().contains(word)) {
                return true;
            }
        }
        return false;
    }

    /** As {@code com.example} is of {@code com.example.shop}. Groups that many share take a third part. */
    private static String organisation(String group) {
        List<String> parts = List.of(group.split("\\.", -1));
        int length = parts.size() > 1 && SHARED_GROUPS.contains(parts.get(1)) ? 3 : 2;
        return String.join(".", parts.subList(0, Math.min(length, parts.size())));
    }
}
