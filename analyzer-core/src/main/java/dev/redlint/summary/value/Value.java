package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** What the evaluator knows about the value of an expression. Values never change. */
public sealed interface Value permits Constant, Text, Symbol, Items, Instance, Handle, Closure, TypeName, Period {

    /** The type, as far as it is known without resolving anything. */
    Type type();

    /** The same value, seen through a declaration or a cast. */
    default Value as(Type declared) {
        return this;
    }

    /** The values that went into this one. */
    default List<Value> inputs() {
        return List.of();
    }

    /** This value and all that went into it, nearest first. */
    default List<Value> provenance() {
        List<Value> found = new ArrayList<>(List.of(this));
        Set<Value> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int i = 0; i < found.size() && found.size() < Limit.SOURCES.size(); i++) {
            for (Value input : found.get(i).inputs()) {
                if (seen.add(input)) {
                    found.add(input);
                }
            }
        }
        return found;
    }

    default boolean is(Symbol.Kind kind) {
        return this instanceof Symbol symbol && symbol.kind() == kind;
    }
}
