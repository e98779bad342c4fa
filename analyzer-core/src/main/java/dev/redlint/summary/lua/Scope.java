package dev.redlint.summary.lua;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The variables of one block. The outermost scope holds the globals. */
final class Scope {
    static final class Variable {
        Value value;

        Variable(Value value) {
            this.value = value;
        }
    }

    private final @Nullable Scope outer;
    private final Map<String, Variable> variables = new HashMap<>();

    Scope(@Nullable Scope outer) {
        this.outer = outer;
    }

    Variable declare(String name, Value value) {
        Variable variable = new Variable(value);
        variables.put(name, variable);
        return variable;
    }

    Variable find(String name) {
        Variable variable = variables.get(name);
        if (variable != null) {
            return variable;
        }
        return outer != null ? outer.find(name) : declare(name, new Value.Global(name));
    }
}
