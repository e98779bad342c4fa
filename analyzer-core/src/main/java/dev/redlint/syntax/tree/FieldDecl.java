package dev.redlint.syntax.tree;

import org.jspecify.annotations.Nullable;

/** A field, record component or enum constant. Each declaration is its own object. */
public final class FieldDecl {
    private final TypeDecl owner;
    private final Header header;
    private final TypeRef type;
    private final @Nullable MethodDecl initializer;

    public FieldDecl(TypeDecl owner, Header header, TypeRef type, @Nullable MethodDecl initializer) {
        this.owner = owner;
        this.header = header;
        this.type = type;
        this.initializer = initializer;
    }

    public TypeDecl owner() {
        return owner;
    }

    public Header header() {
        return header;
    }

    public String name() {
        return header.name();
    }

    public TypeRef type() {
        return type;
    }

    /** A method that returns the initial value. */
    public @Nullable MethodDecl initializer() {
        return initializer;
    }

    @Override
    public String toString() {
        return owner.qualifiedName() + "." + name();
    }
}
