package dev.redlint.fact.spring;

import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;

/** The kinds of Spring serializer that cannot read each other's bytes. */
public enum Serializer {
    JDK("JDK serialization"),
    STRING("plain strings"),
    JSON("JSON"),
    BINARY("Redisson's default codec"),
    UNKNOWN("an unknown format");

    private final String description;

    Serializer(String description) {
        this.description = description;
    }

    /** A class of the project's own is unknown, whatever its name. */
    static Serializer of(Evaluator evaluator, Value value) {
        String type = maker(evaluator, value);
        return switch (type) {
            case "java", "JdkSerializationRedisSerializer" -> JDK;
            case "string", "StringRedisSerializer", "GenericToStringSerializer" -> STRING;
            case "json" -> JSON;
            default -> type.endsWith("JsonRedisSerializer") ? JSON : UNKNOWN;
        };
    }

    /** The class that a serializer or codec comes from, or the factory method of {@code RedisSerializer}; else empty. */
    static String maker(Evaluator evaluator, Value value) {
        Value known = evaluator.force(injected(evaluator, value));
        if (!(known instanceof Symbol made)
                || !(made.is(Symbol.Kind.RESULT) || made.is(Symbol.Kind.FIELD))
                || !(made.call().receiver() instanceof TypeName owner)) {
            return "";
        }
        String type = owner.type().simpleName();
        return type.equals("RedisSerializer") ? made.name() : type;
    }

    /** For a parameter or an injected field, what the only bean method of its type, or the one of its name, returns. */
    private static Value injected(Evaluator evaluator, Value value) {
        FieldDecl field = evaluator.fieldOf(value);
        if (!(value instanceof Symbol point)
                || !(value.is(Symbol.Kind.PARAMETER)
                        || (field != null && field.header().hasAny(Annotation.INJECTS)))) {
            return value;
        }
        String type = evaluator.typeOf(value).simpleName();
        Index index = evaluator.resolver().index();
        List<IndexedFile> files =
                type.matches(".*(Serializer|Codec)") ? Index.mentioning("Bean", index.mentioning(type)) : List.of();
        List<MethodDecl> beans = index.units(files).stream()
                .flatMap(unit -> unit.methods().stream())
                .filter(method -> method.code() != null
                        && method.header().annotation("Bean") != null
                        && method.returnType().simpleName().equals(type))
                .toList();
        return beans.stream()
                .filter(bean -> beans.size() == 1
                        || (bean.name().equals(point.name())
                                && Index.mentioning("Qualifier", files).isEmpty()))
                .findFirst()
                .map(evaluator.interpreter()::result)
                .orElse(value);
    }

    public boolean conflictsWith(Serializer other) {
        return this != other && this != UNKNOWN && other != UNKNOWN;
    }

    @Override
    public String toString() {
        return description;
    }
}
