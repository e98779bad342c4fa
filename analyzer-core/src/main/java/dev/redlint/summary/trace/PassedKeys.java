package dev.redlint.summary.trace;

import dev.redlint.summary.effect.Key;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What the callers of helpers pass them, which shows what no helper's own text can. */
final class PassedKeys {
    private record Prefix(TypeDecl owner, String family) {}

    private final Set<String> keyTypes = new HashSet<>();
    private final Map<Prefix, Set<String>> kinds = new HashMap<>();

    /** @param holders the simple names of the types from whose objects the call takes parts of its key */
    void note(RedisCall call, List<String> holders) {
        if (holders.isEmpty() && call.forwards()) {
            return;
        }
        for (RedisCall view : call.contexts()) {
            if (letters(view.key()) > letters(call.key())) {
                keyTypes.addAll(holders);
                kinds.computeIfAbsent(prefix(call), unused -> new HashSet<>())
                        .add(view.key().family());
            }
        }
    }

    /** Whether some caller gives an object of the type the words of a key. No entity has those. */
    boolean holdsKeys(String type) {
        return keyTypes.contains(type);
    }

    /** Whether callers put whole keys of several kinds behind the call's prefix, and not just names or ids. */
    boolean isNamespace(RedisCall call) {
        Set<String> passed = kinds.getOrDefault(prefix(call), Set.of());
        return passed.size() > 1 && passed.stream().anyMatch(family -> family.endsWith("*"));
    }

    private static Prefix prefix(RedisCall call) {
        return new Prefix(call.method().owner(), call.key().family());
    }

    private static long letters(Key key) {
        return key.pattern().chars().filter(Character::isLetter).count();
    }
}
