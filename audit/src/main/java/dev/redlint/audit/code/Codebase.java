package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** All the services that share a server. */
public final class Codebase {
    private final List<Service> services;
    private final Map<String, List<Family>> families = new LinkedHashMap<>();
    private final PatternIndex index;

    public Codebase(List<Service> services) {
        this.services = services;
        for (Service service : services) {
            for (Family family : service.families()) {
                families.computeIfAbsent(family.pattern(), unused -> new ArrayList<>())
                        .add(family);
            }
        }
        // A pattern such as *:* would claim every key that other code writes.
        index = new PatternIndex(
                families.keySet().stream().filter(Family::isSpecific).toList());
    }

    public boolean isEmpty() {
        return services.isEmpty();
    }

    /** The patterns that name one kind of key. */
    public PatternIndex index() {
        return index;
    }

    public List<Family> families() {
        return families.values().stream().flatMap(List::stream).toList();
    }

    /** The families whose keys the analysis could not work out, which may be any. */
    public List<Family> unspecific() {
        return families().stream()
                .filter(family -> !Family.isSpecific(family.pattern()))
                .toList();
    }

    /** The families that a real key fits, the most specific first. */
    public List<Family> matching(byte[] key) {
        return fitting(index, key);
    }

    /** Those, and where none of them writes the key, the families such as {@code {*}_*} that have only its outline. */
    public List<Family> candidates(byte[] key) {
        List<Family> matching = matching(key);
        if (matching.stream().anyMatch(family -> !family.writers().isEmpty())) {
            return matching;
        }
        List<String> outlines = unspecific().stream()
                .map(Family::pattern)
                .filter(pattern -> !pattern.equals("*"))
                .toList();
        return Stream.concat(matching.stream(), fitting(new PatternIndex(outlines), key).stream())
                .toList();
    }

    private List<Family> fitting(PatternIndex patterns, byte[] key) {
        return patterns.all(KeyText.decoded(key)).stream()
                .flatMap(pattern -> families.getOrDefault(pattern, List.of()).stream())
                .toList();
    }

    /** The writers of a pattern. One that is only read, such as {@code config:theme}, gets those of {@code config:*}. */
    public List<Call> writers(String pattern) {
        List<Family> written = matching(pattern.getBytes(UTF_8)).stream()
                .filter(family -> !family.writers().isEmpty())
                .toList();
        return written.stream()
                .filter(family -> family.pattern().equals(written.get(0).pattern()))
                .flatMap(family -> family.writers().stream())
                .distinct()
                .toList();
    }

    public List<Collision> collisions() {
        return services.size() < 2
                ? List.of()
                : families.entrySet().stream()
                        .filter(each -> Family.isSpecific(each.getKey()))
                        .flatMap(each -> Collision.among(each.getKey(), each.getValue()).stream())
                        .toList();
    }

    public List<Suspicion> suspicions() {
        return services.stream()
                .flatMap(service -> service.suspicions().stream())
                .toList();
    }

    /** Whether the code may write keys that none of its patterns names. */
    public boolean mayHideWriters() {
        return services.stream().anyMatch(service -> service.gaps() > 0)
                || unspecific().stream().anyMatch(family -> !family.writers().isEmpty());
    }

    public List<String> problems() {
        return services.stream().flatMap(service -> service.problems().stream()).toList();
    }
}
