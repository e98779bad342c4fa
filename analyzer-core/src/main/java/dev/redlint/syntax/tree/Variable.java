package dev.redlint.syntax.tree;

/** A parameter or local variable. Each declaration is its own object. */
public final class Variable {
    private final String name;
    private final TypeRef type;

    public Variable(String name, TypeRef type) {
        this.name = name;
        this.type = type;
    }

    public String name() {
        return name;
    }

    public TypeRef type() {
        return type;
    }
}
