package dev.redlint.fact.agreement;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.trace.RedisCall;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every place that names a key with a word in it, in the order of the files. */
public final class KeyUses {
    private final List<KeyUse> chosen = new ArrayList<>();
    private final Map<String, List<KeyUse>> byFamily = new LinkedHashMap<>();
    private final Map<String, KeyUse> written = new LinkedHashMap<>();

    private KeyUses(Facts facts) {
        for (RedisCall call : facts.calls()) {
            Command command = call.command();
            if (call.forwards() || !call.key().isSpecific() || command.is("EVAL", "WATCH", "KEYS", "SCAN")) {
                continue;
            }
            KeyUse use = KeyUse.of(facts.evaluator(), call);
            // A caller may know more of a key than the method that chooses it.
            if (call.choosesKey()
                    || call.anyInner(inner -> inner.choosesKey() && !inner.key().isSpecific())) {
                add(use);
            } else if (use.writes()) {
                written.putIfAbsent(use.key().family(), use);
            }
        }
        CacheEntries.of(facts).forEach(this::add);
    }

    public static KeyUses of(Facts facts) {
        return facts.derived(KeyUses.class, KeyUses::new);
    }

    private void add(KeyUse use) {
        chosen.add(use);
        byFamily.computeIfAbsent(use.key().family(), unused -> new ArrayList<>())
                .add(use);
        if (use.writes()) {
            written.merge(use.key().family(), use, (old, next) -> isChosen(old) ? old : next);
        }
    }

    private boolean isChosen(KeyUse use) {
        return family(use).contains(use);
    }

    public List<KeyUse> all() {
        return chosen;
    }

    public Collection<List<KeyUse>> families() {
        return byFamily.values();
    }

    public List<KeyUse> family(KeyUse use) {
        return byFamily.getOrDefault(use.key().family(), List.of());
    }

    /** One write of each family. */
    public Collection<KeyUse> written() {
        return written.values();
    }
}
