package dev.redlint.engine.caveat;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an expression may refer to, by declared types alone. It evaluates nothing and takes every overload, so it also
 * answers for code that never reaches Redis, and errs toward too much.
 */
final class References {
    final Resolver resolver;
    private final Map<MethodDecl, Contents> contents = new HashMap<>();
    private final IdentityHashMap<Expr, Type> types = new IdentityHashMap<>();

    References(Resolver resolver) {
        this.resolver = resolver;
    }

    Contents of(MethodDecl method) {
        return contents.computeIfAbsent(method, Contents::new);
    }

    Type type(Expr expression, MethodDecl method) {
        Type type = types.get(expression);
        if (type == null) {
            type = findType(expression, method);
            types.put(expression, type);
        }
        return type;
    }

    private Type findType(Expr expression, MethodDecl method) {
        String name = Contents.name(expression);
        Variable variable =
                expression instanceof Expr.Name ? of(method).variables.get(name) : null;
        if (variable != null) {
            return Type.written(variable.type(), method, Map.of());
        }
        if (expression instanceof Expr.This || expression instanceof Expr.Super) {
            return Type.of(method.owner());
        }
        if (expression instanceof Expr.New creation) {
            return Type.written(creation.type(), method, Map.of());
        }
        if (expression instanceof Expr.Cast cast) {
            return Type.written(cast.type(), method, Map.of());
        }
        if (expression instanceof Expr.ClassLiteral literal) {
            return Type.jdk("Class", Type.written(literal.type(), method, Map.of()));
        }
        for (MethodDecl callee : callees(expression, method)) {
            return Type.written(callee.returnType(), callee, Map.of());
        }
        FieldDecl field = field(expression, method);
        if (field != null) {
            return Type.written(field.type(), field.owner(), Map.of());
        }
        String dotted = dotted(expression);
        return dotted != null && isTypeName(name, method.owner().unit())
                ? new Type(dotted, List.of(), 0, method.owner(), null, null)
                : Type.UNKNOWN;
    }

    /** A name in capitals alone is a constant, unless a type has it. */
    private boolean isTypeName(String name, Unit unit) {
        return Character.isUpperCase(name.charAt(0))
                && (name.chars().anyMatch(Character::isLowerCase)
                        || !resolver.index().declaring(name).isEmpty()
                        || unit.imports().stream().anyMatch(each -> !each.isStatic() && each.brings(name)));
    }

    private static @Nullable String dotted(Expr expression) {
        if (expression instanceof Expr.Select select) {
            String before = dotted(select.target());
            return before == null ? null : before + "." + select.name();
        }
        return expression instanceof Expr.Name name ? name.name() : null;
    }

    /** The field that a name stands for, or that an accessor with no text of its own returns. */
    @Nullable
    FieldDecl field(Expr expression, MethodDecl method) {
        String name = Contents.name(expression);
        if (name.isEmpty()
                || expression instanceof Expr.New
                || (expression instanceof Expr.Name && of(method).variables.containsKey(name))
                || !Contents.arguments(expression).isEmpty()) {
            return null;
        }
        if (expression instanceof Expr.Call && name.startsWith("get") && name.length() > 3) {
            name = Character.toLowerCase(name.charAt(3)) + name.substring(4);
        }
        for (Type receiver : receivers(expression, method)) {
            FieldDecl field = resolver.hierarchy().field(receiver, name);
            if (field != null) {
                return field;
            }
        }
        return null;
    }

    /** The methods in sight that a call may run, with their overrides. */
    List<MethodDecl> callees(Expr expression, MethodDecl method) {
        boolean creates = expression instanceof Expr.New;
        if (!creates && !(expression instanceof Expr.Call) && !(expression instanceof Expr.Forward)) {
            return List.of();
        }
        String name = creates ? MethodDecl.CONSTRUCTOR : Contents.name(expression);
        List<MethodDecl> found = new ArrayList<>();
        Hierarchy hierarchy = resolver.hierarchy();
        for (Type receiver : creates ? List.of(type(expression, method)) : receivers(expression, method)) {
            for (Hierarchy.Ancestor ancestor : hierarchy.lineage(receiver)) {
                TypeDecl type = ancestor.declaration();
                for (MethodDecl each : type == null ? List.<MethodDecl>of() : type.methods()) {
                    if (each.name().equals(name)
                            && (expression instanceof Expr.Forward
                                    || each.takes(Contents.arguments(expression).size()))) {
                        found.add(each);
                        found.addAll(each.initializes() ? List.of() : hierarchy.implementations(each.owner(), each));
                    }
                }
            }
        }
        return found;
    }

    /** The types in which a member is looked up: with no target, the enclosing ones and those imported statically. */
    List<Type> receivers(Expr expression, MethodDecl method) {
        Expr target = Contents.target(expression);
        if (target != null) {
            return List.of(type(target, method));
        }
        List<Type> scopes = new ArrayList<>();
        for (TypeDecl each = method.owner(); each != null; each = each.outer()) {
            scopes.add(Type.of(each));
        }
        for (Unit.Import each : method.owner().unit().imports()) {
            if (each.isStatic() && (each.wildcard() || each.brings(Contents.name(expression)))) {
                String name = each.wildcard()
                        ? each.name()
                        : each.name().substring(0, each.name().lastIndexOf('.'));
                scopes.add(new Type(name, List.of(), 0, method.owner(), null, null));
            }
        }
        return scopes;
    }
}
