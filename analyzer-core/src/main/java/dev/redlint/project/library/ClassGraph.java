package dev.redlint.project.library;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Which classes of a jar can run which, and so which of them the analysis needs. */
final class ClassGraph {
    /** How far the classes that do not reach Redis are followed. They build keys and hold constants. */
    private static final int HELPER_DEPTH = 2;

    /** The most steps from a named class to a client. In a large framework, everything leads there in the end. */
    private static final int CALL_DEPTH = 3;

    private final Map<String, Set<String>> uses = new HashMap<>();

    /** What a class uses, and its subtypes. */
    private final Map<String, Set<String>> runs = new TreeMap<>();

    /** In the order of the number of steps. */
    private final Map<String, Integer> stepsToClient = new LinkedHashMap<>();

    /** @param isClient whether a class outside the jar is a Redis client's, or may call one */
    ClassGraph(Map<String, List<Path>> classes, Predicate<String> isClient) throws IOException {
        for (Map.Entry<String, List<Path>> type : classes.entrySet()) {
            for (Path file : type.getValue()) {
                ClassFile compiled = ClassFile.read(file);
                for (String name : compiled.used()) {
                    String used = Archive.topLevel(name);
                    if (classes.containsKey(used)) {
                        link(uses, type.getKey(), used);
                        link(runs, type.getKey(), used);
                    } else if (isClient.test(used)) {
                        stepsToClient.put(type.getKey(), 0);
                    }
                }
                compiled.supertypes().stream()
                        .map(Archive::topLevel)
                        .filter(classes::containsKey)
                        .forEach(supertype -> link(runs, supertype, type.getKey()));
            }
        }
        Map<String, Set<String>> runBy = new HashMap<>();
        runs.forEach((caller, callees) -> callees.forEach(callee -> link(runBy, callee, caller)));
        List<String> queue = new ArrayList<>(stepsToClient.keySet());
        for (int i = 0; i < queue.size(); i++) {
            int steps = stepsToClient.getOrDefault(queue.get(i), 0) + 1;
            for (String caller : runBy.getOrDefault(queue.get(i), Set.of())) {
                if (stepsToClient.putIfAbsent(caller, steps) == null) {
                    queue.add(caller);
                }
            }
        }
    }

    /** Those that use a client, or can run a class that does; the nearest first. */
    Set<String> reaching() {
        return stepsToClient.keySet();
    }

    /** Those on a short way from one of the named classes to a client. */
    Set<String> reachingFrom(Set<String> named) {
        Set<String> found = new LinkedHashSet<>();
        Collection<String> next = named;
        for (int left = CALL_DEPTH; left >= 0; left--) {
            for (String type : next) {
                if (stepsToClient.getOrDefault(type, Integer.MAX_VALUE) <= left) {
                    found.add(type);
                }
            }
            next = linked(runs, found);
        }
        return found;
    }

    /** These classes, then the named ones, then what they use, the nearest first. */
    Set<String> withHelpers(Set<String> classes, Set<String> named) {
        Set<String> all = new LinkedHashSet<>(classes);
        all.addAll(named);
        for (int depth = 0; depth < HELPER_DEPTH; depth++) {
            all.addAll(linked(uses, all));
        }
        return all;
    }

    private static void link(Map<String, Set<String>> links, String from, String to) {
        links.computeIfAbsent(from, key -> new TreeSet<>()).add(to);
    }

    private static List<String> linked(Map<String, Set<String>> links, Collection<String> from) {
        return from.stream()
                .flatMap(type -> links.getOrDefault(type, Set.of()).stream())
                .toList();
    }
}
