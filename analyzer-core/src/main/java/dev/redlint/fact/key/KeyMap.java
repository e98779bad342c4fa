package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.finding.KeyUsage;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.effect.CacheOperation;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Lists each family of keys with what the project does to it: one row a key, as the server would have it. */
public final class KeyMap {
    private static final class Row {
        Key key;
        boolean written;
        final Set<String> types = new TreeSet<>();
        final Set<String> ttls = new TreeSet<>();
        final Set<KeyUsage.Use> uses = new LinkedHashSet<>();

        Row(Key key) {
            this.key = key;
        }
    }

    private final Facts facts;
    private final ConfiguredKeys configured;
    private final Map<String, Row> rows = new TreeMap<>();

    public KeyMap(Facts facts) {
        this.facts = facts;
        this.configured = new ConfiguredKeys(facts);
        for (RedisCall call : facts.calls()) {
            if (call.choosesKey()
                    && call.command().access() != null
                    && !call.key().parts().isEmpty()) {
                keysOf(call).forEach(key -> add(key, call));
            }
        }
    }

    /** Adds a use of a Spring cache, which is one hash or has keys with Spring's default prefix. */
    public void add(CacheOperation operation, boolean isHash, boolean lacksTtl) {
        Site site = operation.site();
        List<Key.Part> parts = new ArrayList<>(operation.cache().parts());
        if (!isHash) {
            parts.add(new Key.Literal("::"));
            parts.add(new Key.Hole(Values.UNASSIGNED, "key", site, ""));
        }
        Key key = configured.filled(new Key(parts), site.file().module());
        KeyUsage.Access access = operation.evicts() ? KeyUsage.Access.DELETE : KeyUsage.Access.WRITE;
        Row row = use(key, site, access, (isHash ? "H" : "") + (operation.evicts() ? "DEL" : "SET"));
        row.types.add(isHash ? "hash" : "string");
        if (!operation.evicts()) {
            row.ttls.add(lacksTtl ? Expiry.NONE.toString() : Expiry.UNSEEN.toString());
        }
    }

    public List<KeyUsage> rows() {
        return rows.values().stream()
                .map(row -> new KeyUsage(
                        row.key.pattern(),
                        row.key.toString(),
                        List.copyOf(row.types),
                        List.copyOf(row.ttls),
                        List.copyOf(row.uses)))
                .sorted(Comparator.comparing((KeyUsage row) -> !Key.hasWord(row.pattern()))
                        .thenComparing(KeyUsage::key))
                .toList();
    }

    /** The call's key, or those that its callers make of it where the words come from them. */
    private List<Key> keysOf(RedisCall call) {
        SourceModule module = call.site().file().module();
        Key own = configured.filled(call.key(), module);
        if (own.hasLiteralWord()) {
            return List.of(own);
        }
        Map<String, Key> known = new LinkedHashMap<>();
        for (RedisCall view : call.outermost()) {
            for (Key key : configured.withEnums(configured.filled(view.key(), module))) {
                known.putIfAbsent(key.pattern(), key.hasLiteralWord() ? key : own);
            }
        }
        return List.copyOf(known.values());
    }

    private void add(Key key, RedisCall call) {
        Command command = call.command();
        Row row = use(key, call.site(), Objects.requireNonNull(command.access()), command.toString());
        if (!command.dataType().isEmpty()) {
            row.types.add(command.dataType());
        }
        if (command.expiry().isGiven()) {
            call.outermost()
                    .forEach(view -> row.ttls.add(view.command().expiry().toString()));
        }
        if (command.is("PERSIST") || (command.writes() && Lifetimes.leftPermanent(facts, call) != null)) {
            row.ttls.add(Expiry.NONE.toString());
        }
    }

    /** Two keys with no word are not one because their variables share a name, unless one class uses both. */
    private Row use(Key key, Site site, KeyUsage.Access access, String command) {
        String family = key.isSpecific()
                ? key.family()
                : key + " in " + site.method().owner().qualifiedName();
        Row row = rows.computeIfAbsent(family, unused -> new Row(key));
        if (access == KeyUsage.Access.WRITE && !row.written) {
            row.key = key;
            row.written = true;
        }
        row.uses.add(
                new KeyUsage.Use(access, command, site.location(), site.method().toString()));
        return row;
    }
}
