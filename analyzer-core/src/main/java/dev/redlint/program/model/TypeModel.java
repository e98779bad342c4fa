package dev.redlint.program.model;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A library type: its own lines, and the types that it inherits more from. */
public final class TypeModel {
    private final Library library;
    private final String name;
    private final List<String> parents;
    private final Set<Flag> flags;
    private final List<MethodModel> methods;
    private final List<Idiom> idioms;
    private final boolean proven;

    TypeModel(
            Library library,
            String name,
            List<String> parents,
            Set<Flag> flags,
            List<MethodModel> methods,
            List<Idiom> idioms,
            boolean proven) {
        this.library = library;
        this.name = name;
        this.parents = parents;
        this.flags = flags;
        this.methods = methods;
        this.idioms = idioms;
        this.proven = proven;
    }

    /** Its twin in a fork. That has no idioms, as they go by the original's releases. */
    TypeModel renamed(Library fork, String word, String replacement) {
        UnaryOperator<String> rename = type -> type.replace(word, replacement);
        return new TypeModel(
                fork,
                rename.apply(name),
                parents.stream().map(rename).toList(),
                flags,
                methods.stream().map(line -> line.withTypes(rename)).toList(),
                List.of(),
                false);
    }

    public Library library() {
        return library;
    }

    public String name() {
        return name;
    }

    /** This type, then all that it inherits from. */
    public List<TypeModel> lineage() {
        List<TypeModel> lineage = new ArrayList<>(List.of(this));
        for (int i = 0; i < lineage.size(); i++) {
            for (String parent : lineage.get(i).parents) {
                TypeModel type = lineage.get(i).library.type(parent);
                if (type != null && !lineage.contains(type)) {
                    lineage.add(type);
                }
            }
        }
        return lineage;
    }

    public Set<Flag> flags() {
        Set<Flag> all = EnumSet.noneOf(Flag.class);
        for (TypeModel type : lineage()) {
            all.addAll(type.flags);
        }
        return all;
    }

    public List<MethodModel> ownMethods() {
        return methods;
    }

    /** The lines that fit a method of this name, in the order in which they are tried. */
    public List<MethodModel> methods(String methodName) {
        List<MethodModel> found = new ArrayList<>();
        for (TypeModel type : lineage()) {
            for (MethodModel method : type.methods) {
                String pattern = method.name();
                if (pattern.endsWith("*")
                        ? methodName.regionMatches(0, pattern, 0, pattern.length() - 1)
                        : pattern.equals(methodName)) {
                    found.add(method);
                }
            }
        }
        return found;
    }

    /** Those of the nearest type in the lineage that says how to reach the goal, best first. */
    public List<Idiom> idioms(Idiom.Goal goal) {
        for (TypeModel type : lineage()) {
            List<Idiom> own =
                    type.idioms.stream().filter(idiom -> idiom.goal() == goal).toList();
            if (!own.isEmpty()) {
                return own.stream().filter(idiom -> !idiom.code().isEmpty()).toList();
            }
        }
        return List.of();
    }

    /** Whether the fixes of calls on this very type are tested against a server, and so may be applied unasked. */
    public boolean isProven() {
        return proven;
    }

    @Override
    public String toString() {
        return name;
    }
}
