package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.index.Family;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The methods whose callers matter, because a command's key, expiry or order is still open in them. */
public final class OpenMethods {
    private final Family family;
    private final Set<MethodDecl> methods = new HashSet<>();
    /** By the name in a call: the types that its receiver may be declared as. */
    private final Map<String, Set<String>> receivers = new HashMap<>();

    public OpenMethods(Hierarchy hierarchy) {
        this.family = hierarchy.family();
    }

    public boolean add(MethodDecl method) {
        if (!methods.add(method)) {
            return false;
        }
        Set<String> names = receivers.computeIfAbsent(method.callName(), unused -> new HashSet<>());
        List<String> types = new ArrayList<>(List.of(method.owner().name()));
        for (IndexedFile file : method.header().is(Modifier.PRIVATE)
                ? List.<IndexedFile>of()
                : family.descendants(method.owner().name())) {
            types.addAll(file.words().inheriting());
        }
        for (String type : types) {
            names.add(type);
            names.addAll(family.supertypeNames(type));
        }
        return true;
    }

    public boolean contains(MethodDecl method) {
        return methods.contains(method);
    }

    boolean hasName(String name) {
        return receivers.containsKey(name);
    }

    /** Rules out most calls without parsing the receiver's class. */
    boolean mayBeCalledOn(Type receiver, String name) {
        return receiver.declaration() != null
                || receivers.getOrDefault(name, Set.of()).contains(receiver.simpleName());
    }
}
