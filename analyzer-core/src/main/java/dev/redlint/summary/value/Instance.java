package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An object of a project's class whose construction was seen. */
public final class Instance implements Value {
    private final TypeDecl declaration;
    private final List<Value> arguments;
    private final @Nullable Surroundings surroundings;
    private @Nullable String constantName;
    private boolean inSight = true;
    private final Map<FieldDecl, Value> fields = new HashMap<>();

    public Instance(TypeDecl declaration, List<Value> arguments, @Nullable Surroundings surroundings) {
        this.declaration = declaration;
        this.arguments = arguments;
        this.surroundings = surroundings;
    }

    public TypeDecl declaration() {
        return declaration;
    }

    /** What an anonymous class can see of the code around it. */
    public @Nullable Surroundings surroundings() {
        return surroundings;
    }

    /** What its constructor and its setters assigned. Only whoever makes or copies it writes here. */
    public Map<FieldDecl, Value> fields() {
        return fields;
    }

    @Override
    public Type type() {
        return Type.of(declaration);
    }

    @Override
    public List<Value> inputs() {
        return arguments;
    }

    public void nameAsConstant(String name) {
        constantName = name;
    }

    /** The name of the enum constant that a value is. */
    public static @Nullable String constantName(Value value) {
        return value instanceof Instance object ? object.constantName : null;
    }

    /** Whether all that was done to it is known, as it is until a field holds it or a call gets it. */
    public boolean isInSight() {
        return inSight;
    }

    /** An object to change without changing this one. */
    public Instance copy(boolean staysInSight) {
        Instance copy = new Instance(declaration, arguments, surroundings);
        copy.fields.putAll(fields);
        copy.constantName = constantName;
        copy.inSight = inSight && staysInSight;
        return copy;
    }
}
