package dev.redlint.project.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;

/** Which classes of a jar refer to which, and so which of them the analysis needs. */
final class ClassGraph {
    /** How far the classes that do not reach Redis are followed. They build keys and hold constants. */
    private static final int HELPER_DEPTH = 2;

    private final Map<String, Set<String>> uses = new TreeMap<>();
    private final Set<String> clientUsers = new TreeSet<>();
    private final Set<String> reaching = new TreeSet<>();

    /** @param isClient whether a class outside the jar is a Redis client's, or may call one */
    ClassGraph(Map<String, List<Path>> classes, Predicate<String> isClient) throws IOException {
        Map<String, List<String>> users = new HashMap<>();
        for (Map.Entry<String, List<Path>> type : classes.entrySet()) {
            Set<String> used = new TreeSet<>();
            for (String name : namesIn(type.getValue())) {
                if (classes.containsKey(name)) {
                    used.add(name);
                    users.computeIfAbsent(name, key -> new ArrayList<>()).add(type.getKey());
                } else if (isClient.test(name)) {
                    clientUsers.add(type.getKey());
                }
            }
            uses.put(type.getKey(), used);
        }
        for (Deque<String> queue = new ArrayDeque<>(clientUsers); !queue.isEmpty(); ) {
            String next = queue.remove();
            if (reaching.add(next)) {
                queue.addAll(users.getOrDefault(next, List.of()));
            }
        }
    }

    /** Those that use a client, or a class of the jar that does. */
    Set<String> reaching() {
        return reaching;
    }

    /** Those of them that a call of one of the named classes can run, also as the implementation of an interface. */
    Set<String> reachingFrom(Set<String> named) {
        Deque<String> queue = new ArrayDeque<>(named);
        for (String user : clientUsers) {
            if (usedBy(List.of(user)).stream().anyMatch(named::contains)) {
                queue.add(user);
            }
        }
        Set<String> found = new LinkedHashSet<>();
        while (!queue.isEmpty()) {
            String next = queue.remove();
            if (reaching.contains(next) && found.add(next)) {
                queue.addAll(usedBy(List.of(next)));
            }
        }
        return found;
    }

    /** These classes, then the named ones, then what they use, the nearest first. */
    Set<String> withHelpers(Set<String> classes, Set<String> named) {
        Set<String> all = new LinkedHashSet<>(classes);
        all.addAll(named);
        for (int depth = 0; depth < HELPER_DEPTH; depth++) {
            all.addAll(usedBy(all));
        }
        return all;
    }

    private List<String> usedBy(Collection<String> classes) {
        return classes.stream()
                .flatMap(type -> uses.getOrDefault(type, Set.of()).stream())
                .toList();
    }

    /**
     * A class file spells out each class that it uses. The letters of a descriptor or a length may run into the name,
     * so each tail of its first part is offered: only the right one is any class's name.
     */
    private static Set<String> namesIn(List<Path> files) throws IOException {
        Set<String> names = new HashSet<>();
        for (Path file : files) {
            byte[] code = Files.readAllBytes(file);
            for (int start = 0, end = 0; start < code.length; start = ++end) {
                int slash = -1;
                for (; end < code.length && (code[end] == '/' || ClassNames.isInName(code[end])); end++) {
                    slash = slash < 0 && code[end] == '/' ? end : slash;
                }
                for (int from = Math.max(start, slash - 32); from < slash; from++) {
                    names.add(Archive.topLevel(new String(code, from, end - from, StandardCharsets.UTF_8)));
                }
            }
        }
        return names;
    }
}
