package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.finding.KeyUsage;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lists each family of keys with what the project does to it. */
public final class KeyMap {
    private KeyMap() {}

    public static List<KeyUsage> of(Facts facts) {
        Map<String, List<RedisCall>> families = new TreeMap<>();
        for (RedisCall call : facts.calls()) {
            if (call.choosesKey()
                    && call.command().access() != null
                    && !call.key().parts().isEmpty()) {
                String family = call.key().isSpecific()
                        ? call.key().family()
                        : call.key().toString();
                families.computeIfAbsent(family, unused -> new ArrayList<>()).add(call);
            }
        }
        List<KeyUsage> rows = new ArrayList<>();
        families.values().forEach(calls -> rows.add(row(calls)));
        rows.sort(Comparator.comparing((KeyUsage row) -> !Key.hasWord(row.pattern()))
                .thenComparing(KeyUsage::key));
        return rows;
    }

    private static KeyUsage row(List<RedisCall> calls) {
        Set<String> types = new TreeSet<>();
        Set<String> ttls = new TreeSet<>();
        Set<KeyUsage.Use> uses = new LinkedHashSet<>();
        for (RedisCall call : calls) {
            Command command = call.command();
            types.add(command.dataType());
            if (command.expiry().isGiven()) {
                call.outermost()
                        .forEach(view -> ttls.add(view.command().expiry().toString()));
            }
            if (command.writes() && Lifetimes.leftPermanent(call) != null) {
                ttls.add(Expiry.NONE.toString());
            }
            uses.add(new KeyUsage.Use(
                    Objects.requireNonNull(command.access()),
                    command.toString(),
                    call.site().location(),
                    call.method().toString()));
        }
        types.remove("");
        Key key = calls.stream()
                .filter(call -> call.command().writes())
                .findFirst()
                .orElse(calls.get(0))
                .key();
        return new KeyUsage(key.pattern(), key.toString(), List.copyOf(types), List.copyOf(ttls), List.copyOf(uses));
    }
}
