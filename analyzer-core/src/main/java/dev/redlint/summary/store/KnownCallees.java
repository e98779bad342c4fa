package dev.redlint.summary.store;

import dev.redlint.summary.interpret.Callee;
import dev.redlint.summary.interpret.Callees;
import dev.redlint.syntax.index.Family;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The summaries that callers get. It changes only between waves, while no thread reads it. */
final class KnownCallees implements Callees {
    private final Family family;
    private final Map<MethodDecl, Callee> callees = new HashMap<>();

    /** By the name in a call: the types that its receiver may be declared as. */
    private final Map<String, Set<String>> receivers = new HashMap<>();

    KnownCallees(Family family) {
        this.family = family;
    }

    void put(MethodDecl method, Callee callee) {
        if (callees.put(method, callee) != null) {
            return;
        }
        Set<String> names = receivers.computeIfAbsent(method.callName(), unused -> new HashSet<>());
        List<String> types = new ArrayList<>(List.of(method.owner().name()));
        method.owner().supertypes().forEach(supertype -> types.add(supertype.simpleName()));
        if (!method.header().is(Modifier.PRIVATE)) {
            family.descendants(method.owner().name())
                    .forEach(file -> types.addAll(file.words().inheriting()));
        }
        for (String type : types) {
            names.add(type);
            names.addAll(family.supertypeNames(type));
        }
    }

    @Override
    public boolean mayInclude(String name, @Nullable String receiver) {
        Set<String> types = receivers.get(name);
        return types != null && (receiver == null || types.contains(receiver));
    }

    @Override
    public @Nullable Callee of(MethodDecl method) {
        return callees.get(method);
    }
}
