package dev.redlint.fact.spring;

import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;

/** The kinds of Spring serializer that cannot read each other's bytes. */
public enum Serializer {
    JDK("JDK serialization"),
    STRING("plain strings"),
    JSON("JSON"),
    UNKNOWN("an unknown format");

    private final String description;

    Serializer(String description) {
        this.description = description;
    }

    /** A class of the project's own is unknown, whatever its name. */
    static Serializer of(Evaluator evaluator, Value value) {
        Value known = evaluator.force(value);
        if (!(known instanceof Symbol made)
                || !(made.is(Symbol.Kind.RESULT) || made.is(Symbol.Kind.FIELD))
                || !(made.call().receiver() instanceof TypeName owner)) {
            return UNKNOWN;
        }
        String type = owner.type().simpleName();
        return switch (type.equals("RedisSerializer") ? made.name() : type) {
            case "java", "JdkSerializationRedisSerializer" -> JDK;
            case "string", "StringRedisSerializer", "GenericToStringSerializer" -> STRING;
            case "json" -> JSON;
            default -> type.endsWith("JsonRedisSerializer") ? JSON : UNKNOWN;
        };
    }

    public boolean conflictsWith(Serializer other) {
        return this != other && this != UNKNOWN && other != UNKNOWN;
    }

    @Override
    public String toString() {
        return description;
    }
}
