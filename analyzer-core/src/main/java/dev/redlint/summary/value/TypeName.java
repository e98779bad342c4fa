package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;

/** A type or package in the place of a receiver. */
public record TypeName(Type type) implements Value {
    @Override
    public String toString() {
        return type.toString();
    }
}
