package dev.redlint.audit.code;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A pattern that two services write, or use as different types.
 *
 * @param typesDiffer whether one service's commands fail on the other's keys
 */
public record Collision(String pattern, boolean typesDiffer, String message, List<Call> calls) {
    /** A lock is a string or a hash, by its library. */
    private static final String LOCK = "lock";

    /** @param families those of one pattern */
    static Optional<Collision> among(String pattern, List<Family> families) {
        Map<String, Set<String>> types = new LinkedHashMap<>();
        for (Family family : families) {
            family.types().stream()
                    .filter(type -> !type.equals(LOCK))
                    .map(type -> type.equals("hyperloglog") ? "string" : type)
                    .forEach(type -> types.computeIfAbsent(name(family.service()), unused -> new TreeSet<>())
                            .add(type));
        }
        if (types.values().stream()
                .anyMatch(one -> types.values().stream().anyMatch(other -> Collections.disjoint(one, other)))) {
            String uses = types.entrySet().stream()
                    .map(each -> "a " + String.join(" or ", each.getValue()) + " in " + each.getKey())
                    .collect(joining(" and "));
            List<Call> calls = families.stream()
                    .flatMap(family -> (family.writers().isEmpty() ? family.calls() : family.writers()).stream())
                    .toList();
            return Optional.of(new Collision(
                    pattern,
                    true,
                    "\"" + pattern + "\" is " + uses + ", so their commands fail on each other's keys",
                    calls));
        }
        List<Call> writers =
                families.stream().flatMap(family -> family.writers().stream()).toList();
        List<String> services =
                writers.stream().map(call -> name(call.service())).distinct().toList();
        return services.size() < 2
                ? Optional.empty()
                : Optional.of(new Collision(
                        pattern,
                        false,
                        "\"" + pattern + "\" is written by " + String.join(" and by ", services),
                        writers));
    }

    private static String name(String service) {
        return service.isEmpty() ? "this project" : service;
    }
}
