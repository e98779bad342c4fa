package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import org.jspecify.annotations.Nullable;

/** Says what a name means in a scope, where it is no local variable. */
final class Names {
    private Names() {}

    /** A field, or else a type or package. */
    static Value lookUp(Evaluator evaluator, String name, Scope scope) {
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        for (TypeDecl type = scope.method().owner(); type != null; type = type.outer()) {
            FieldDecl field = Type.looksLikeType(name) ? type.fields().get(name) : hierarchy.field(Type.of(type), name);
            if (field != null) {
                Value owner =
                        field.header().is(Modifier.STATIC) ? new TypeName(Type.of(field.owner())) : scope.selfOf(type);
                return Symbol.field(Call.access(owner, name, scope));
            }
        }
        Value imported = Type.looksLikeType(name) ? null : staticImport(evaluator, name, scope, false);
        if (imported != null) {
            return Symbol.field(Call.access(imported, name, scope));
        }
        return isInheritedFromLibrary(evaluator, name, scope)
                ? Symbol.field(Call.access(scope.self(), name, scope))
                : new TypeName(scope.written(TypeRef.named(name)));
    }

    private static boolean isInheritedFromLibrary(Evaluator evaluator, String name, Scope scope) {
        return Character.isLowerCase(name.charAt(0))
                && evaluator.targets().hasModelledMember(Type.of(scope.method().owner()), name);
    }

    /** {@code target.name}: a field, or a longer type or package name. */
    static Value member(Value target, String name, Scope scope) {
        if (target instanceof TypeName prefix
                && Character.isLowerCase(prefix.type().simpleName().charAt(0))
                && prefix.type().declaration() == null) {
            return new TypeName(scope.written(TypeRef.named(prefix.type().name() + "." + name)));
        }
        return Symbol.field(Call.access(target, name, scope));
    }

    static Value self(@Nullable String qualifier, Scope scope) {
        for (TypeDecl type = scope.method().owner(); type != null; type = type.outer()) {
            if (type.name().equals(qualifier)) {
                return scope.selfOf(type);
            }
        }
        return scope.self();
    }

    /** The receiver of a call that names none. */
    static Value receiver(Evaluator evaluator, String method, Scope scope) {
        TypeDecl named = scope.method().owner();
        for (TypeDecl type = named; type != null; type = type.outer()) {
            if (hasMethod(evaluator, Type.of(type), method)) {
                return scope.selfOf(type);
            }
            named = named.kind() == TypeDecl.Kind.ANONYMOUS ? type : named;
        }
        Value imported = staticImport(evaluator, method, scope, true);
        return imported != null ? imported : scope.selfOf(named);
    }

    private static boolean hasMethod(Evaluator evaluator, Type type, String name) {
        for (TypeDecl declaration : evaluator.resolver().hierarchy().declarers(type, name)) {
            for (MethodDecl method : declaration.methods()) {
                if (method.name().equals(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static @Nullable Value staticImport(Evaluator evaluator, String name, Scope scope, boolean isMethod) {
        Value byWildcard = null;
        for (Unit.Import each : scope.method().owner().unit().imports()) {
            if (each.isStatic() && each.brings(name)) {
                String owner = each.name().substring(0, each.name().length() - name.length() - 1);
                return new TypeName(scope.written(TypeRef.named(owner)));
            }
            if (each.isStatic() && each.wildcard() && byWildcard == null) {
                Type owner = scope.written(TypeRef.named(each.name()));
                byWildcard = hasStaticMember(evaluator, owner, name, isMethod) ? new TypeName(owner) : null;
            }
        }
        return byWildcard;
    }

    private static boolean hasStaticMember(Evaluator evaluator, Type owner, String name, boolean isMethod) {
        if (owner.shape() == Shape.UNIT) {
            return Durations.unitMillis(name) > 0;
        }
        return evaluator.targets().hasModelledMember(owner, name)
                || (isMethod
                        ? hasMethod(evaluator, owner, name)
                        : evaluator.resolver().hierarchy().field(owner, name) != null);
    }
}
