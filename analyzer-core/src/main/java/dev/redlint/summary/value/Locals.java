package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.Expr;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The local variables on one path, as a list of bindings that paths share up to the point where they part. */
public final class Locals {
    public static final Locals NONE = new Locals("", null, Type.UNKNOWN, null, null);

    private final String name;
    private final @Nullable Value value;
    private final Type declared;
    private final @Nullable Expr recipe;
    private final Locals earlier;
    private final int size;

    private Locals(String name, @Nullable Value value, Type declared, @Nullable Expr recipe, @Nullable Locals earlier) {
        this.name = name;
        this.value = value;
        this.declared = declared;
        this.recipe = recipe;
        this.earlier = earlier == null ? this : earlier;
        this.size = earlier == null ? 0 : earlier.size + 1;
    }

    public Locals with(String variable, Type type, Value bound) {
        return new Locals(variable, Values.declared(bound, type), type, null, this);
    }

    /** Binds a publisher, whose expression takes effect where the variable is used. */
    public Locals withRecipe(String variable, Type type, Expr expression) {
        return new Locals(variable, Symbol.opaque(variable, type, List.of()), type, expression, this);
    }

    public Locals without(String variable) {
        return new Locals(variable, null, Type.UNKNOWN, null, this);
    }

    /** Gives a variable that is in scope another value. */
    public Locals assigning(String variable, Value bound) {
        Locals binding = find(variable);
        return binding == null ? this : with(variable, binding.declared, bound);
    }

    /** The newest binding of a variable that is in scope. */
    public @Nullable Locals find(String variable) {
        for (Locals each = this; each.size > 0; each = each.earlier) {
            if (each.name.equals(variable)) {
                return each.value == null ? null : each;
            }
        }
        return null;
    }

    public Value value() {
        return Objects.requireNonNull(value);
    }

    public @Nullable Expr recipe() {
        return recipe;
    }

    public Locals earlier() {
        return earlier;
    }

    /** The variables that were bound after an earlier state of this list. */
    public Set<String> boundSince(Locals before) {
        Set<String> names = new LinkedHashSet<>();
        for (Locals each = this; each.size > before.size; each = each.earlier) {
            names.add(each.name);
        }
        return names;
    }

    /** The variables after two paths meet; {@code conditions} are what told the paths apart. */
    public Locals join(Locals other, List<Value> conditions) {
        Set<String> changed = new LinkedHashSet<>();
        Locals shared = this;
        for (Locals theirs = other; shared != theirs; ) {
            if (shared.size >= theirs.size) {
                changed.add(shared.name);
                shared = shared.earlier;
            } else {
                changed.add(theirs.name);
                theirs = theirs.earlier;
            }
        }
        for (String variable : changed) {
            Locals mine = find(variable);
            Locals theirs = mine == null ? null : other.find(variable);
            if (mine != null && theirs != null) {
                shared = shared.with(variable, mine.declared, Values.join(mine.value(), theirs.value(), conditions));
            }
        }
        return shared;
    }
}
