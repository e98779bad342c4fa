package dev.redlint.syntax.tree;

import java.util.List;

/** A type as the source writes it; {@code name} is dotted where the source qualifies it. */
public record TypeRef(String name, List<TypeRef> arguments, int dimensions) {
    /** Stands for {@code var}, a wildcard and a lambda parameter with no type. */
    public static final TypeRef INFERRED = named("Object");

    public static TypeRef named(String name) {
        return new TypeRef(name, List.of(), 0);
    }

    public TypeRef array() {
        return new TypeRef(name, arguments, dimensions + 1);
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }
}
