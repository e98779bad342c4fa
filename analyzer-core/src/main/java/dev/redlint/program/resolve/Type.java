package dev.redlint.program.resolve;

import dev.redlint.program.model.TypeModel;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A static type. It keeps the scope that its name was written in, and is looked up only when someone needs its members.
 *
 * @param scope where the name was written; null for a type of the JDK or of a model
 * @param declaration set where the type is known to be this declaration
 * @param model set where the type comes from a model
 */
public record Type(
        String name,
        List<Type> arguments,
        int dimensions,
        @Nullable TypeDecl scope,
        @Nullable TypeDecl declaration,
        @Nullable TypeModel model) {

    public static final Type UNKNOWN = jdk("Object");
    public static final Type STRING = jdk("String");
    public static final Type NUMBER = jdk("long");
    public static final Type BOOLEAN = jdk("boolean");
    public static final Type BYTES = jdk("byte").withDimensions(1);
    public static final Type FUNCTION = jdk("<function>");
    public static final Type NULL = jdk("<null>");

    public static Type jdk(String name, Type... arguments) {
        return new Type(name, List.of(arguments), 0, null, null, null);
    }

    public static Type of(TypeDecl declaration) {
        return new Type(declaration.name(), List.of(), 0, declaration, declaration, null);
    }

    public static Type of(TypeModel model) {
        return new Type(model.name(), List.of(), 0, null, null, model);
    }

    /** A type written in a method; a type variable with no binding stands for its bound. */
    public static Type written(TypeRef type, MethodDecl method, Map<String, Type> bindings) {
        return written(type, method.owner(), method, bindings);
    }

    public static Type written(TypeRef type, TypeDecl scope, Map<String, Type> bindings) {
        return written(type, scope, null, bindings);
    }

    private static Type written(TypeRef type, TypeDecl scope, @Nullable MethodDecl method, Map<String, Type> bindings) {
        TypeRef bound = bound(type.name(), scope, method);
        if (bound != null) {
            Type known = bindings.getOrDefault(type.name(), UNKNOWN);
            Type chosen = known.isKnown() ? known : new Type(bound.name(), List.of(), 0, scope, null, null);
            return chosen.withDimensions(chosen.dimensions + type.dimensions());
        }
        List<Type> arguments = type.arguments().isEmpty() ? List.of() : new ArrayList<>();
        for (TypeRef argument : type.arguments()) {
            arguments.add(written(argument, scope, method, bindings));
        }
        return new Type(type.name(), arguments, type.dimensions(), scope, null, null);
    }

    private static @Nullable TypeRef bound(String name, TypeDecl scope, @Nullable MethodDecl method) {
        TypeRef bound = null;
        for (MethodDecl each = method; each != null && bound == null; each = each.enclosing()) {
            bound = each.header().typeParameters().get(name);
        }
        for (TypeDecl each = scope; each != null && bound == null; each = each.outer()) {
            bound = each.header().typeParameters().get(name);
        }
        return bound;
    }

    public Type withDimensions(int count) {
        return count == dimensions ? this : new Type(name, arguments, count, scope, declaration, model);
    }

    public String simpleName() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    public boolean isKnown() {
        return dimensions > 0 || !name.equals(UNKNOWN.name);
    }

    /** The type of what an array, collection or wrapper holds. */
    public Type element() {
        if (dimensions > 0) {
            return withDimensions(dimensions - 1);
        }
        return arguments.isEmpty() ? UNKNOWN : arguments.get(0);
    }

    public Shape shape() {
        return Shape.of(this);
    }

    @Override
    public String toString() {
        return simpleName() + "[]".repeat(dimensions);
    }

    /** Whether it is written in the way of a class's name, and of no constant's or variable's. */
    public static boolean looksLikeType(String name) {
        return Character.isUpperCase(name.charAt(0))
                && name.indexOf('_') < 0
                && !name.equals(name.toUpperCase(Locale.ROOT));
    }
}
