package dev.redlint.syntax.tree;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A class, interface, enum or record. The parser fills its member collections; nothing changes them later. */
public final class TypeDecl {
    public enum Kind {
        CLASS,
        INTERFACE,
        ENUM,
        /** The body of an enum constant. */
        CONSTANT,
        ANONYMOUS
    }

    private final Unit unit;
    private final @Nullable TypeDecl outer;
    private final Kind kind;
    private final Header header;
    private final List<TypeRef> supertypes;
    private final Map<String, FieldDecl> fields = new LinkedHashMap<>();
    private final Map<String, TypeDecl> nested = new LinkedHashMap<>();
    private final List<MethodDecl> methods = new ArrayList<>();

    public TypeDecl(Unit unit, @Nullable TypeDecl outer, Kind kind, Header header, List<TypeRef> supertypes) {
        this.unit = unit;
        this.outer = outer;
        this.kind = kind;
        this.header = header;
        this.supertypes = supertypes;
    }

    public Unit unit() {
        return unit;
    }

    public @Nullable TypeDecl outer() {
        return outer;
    }

    public Kind kind() {
        return kind;
    }

    public Header header() {
        return header;
    }

    public String name() {
        return header.name();
    }

    /** The superclass, where there is one, then the interfaces. */
    public List<TypeRef> supertypes() {
        return supertypes;
    }

    public Map<String, FieldDecl> fields() {
        return fields;
    }

    public Map<String, TypeDecl> nested() {
        return nested;
    }

    /** Methods, constructors and initializers. */
    public List<MethodDecl> methods() {
        return methods;
    }

    public String qualifiedName() {
        return name('.');
    }

    public String binaryName() {
        return kind == Kind.CONSTANT && outer != null ? outer.binaryName() : name('$');
    }

    private String name(char separator) {
        if (outer != null) {
            return outer.name(separator) + separator + name();
        }
        return unit.packageName().isEmpty() ? name() : unit.packageName() + "." + name();
    }

    @Override
    public String toString() {
        return qualifiedName();
    }
}
