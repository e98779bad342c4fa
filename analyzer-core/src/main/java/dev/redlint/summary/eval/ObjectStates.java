package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What becomes of an object of the project's own: its builder's calls, its setters, and assignments to its fields. */
final class ObjectStates {
    private static final Set<String> BUILDERS = Set.of("Builder", "SuperBuilder");

    private ObjectStates() {}

    /** The object that Lombok's builder has gathered after this call of its chain; null for any other call. */
    static @Nullable Value built(Evaluator evaluator, Call call) {
        if (call.receiver() instanceof TypeName name) {
            TypeDecl type =
                    call.name().equals("builder") ? evaluator.resolver().names().declaration(name.type()) : null;
            return type != null && hasBuilder(type) ? new Instance(type, List.of(), null) : null;
        }
        return call.name().equals("build") && made(evaluator, call) instanceof Instance object ? object : null;
    }

    private static boolean hasBuilder(TypeDecl type) {
        return type.header().hasAny(BUILDERS)
                || type.methods().stream().anyMatch(method -> method.header().hasAny(BUILDERS));
    }

    private static Value made(Evaluator evaluator, Call call) {
        return call.receiver() instanceof Symbol receiver && receiver.isMadeHere()
                ? evaluator.force(receiver)
                : call.receiver();
    }

    /** The object after a setter that returns it; null for any other call. */
    static @Nullable Value chained(Evaluator evaluator, Call call, Target target) {
        boolean returnsItself = target instanceof Target.Declared own
                ? own.method()
                                .returnType()
                                .simpleName()
                                .equals(own.method().owner().name())
                        && assignsAny(own.method())
                : call.arguments().size() == 1;
        return returnsItself && made(evaluator, call) instanceof Instance object
                ? after(evaluator, object, call)
                : null;
    }

    private static boolean assignsAny(MethodDecl method) {
        return method.owner().fields().keySet().stream().anyMatch(method::assigns);
    }

    /** The object as the calls and assignments that influenced its variable have left it. */
    static Value now(Evaluator evaluator, Symbol variable, Instance made) {
        List<Value> influences = variable.influences();

        Instance before = stateOf(evaluator, influences.get(influences.size() - 1), made);
        Instance after = null;
        if (influences.get(0) instanceof Symbol change) {
            after = change.equals(variable)
                    ? joined(before, stateOf(evaluator, change, made))
                    : changed(evaluator, before, change);
        }
        return after != null ? after : before.copy(false);
    }

    private static @Nullable Instance changed(Evaluator evaluator, Instance object, Symbol change) {
        if (change.is(Symbol.Kind.OPERATION) && change.name().equals(Symbol.ASSIGNMENT)) {
            return with(
                    object,
                    evaluator.fieldOf(change.operands().get(0)),
                    change.operands().get(1));
        }
        if (!change.is(Symbol.Kind.RESULT)) {
            return null;
        }
        // A chain of setters changes it link by link.
        Call call = change.call();
        Instance before = call.receiver() instanceof Symbol link
                        && link.is(Symbol.Kind.RESULT)
                        && link.influences().isEmpty()
                        && !(link.call().receiver() instanceof TypeName)
                ? changed(evaluator, object, link)
                : object;
        return before == null ? null : after(evaluator, before, call);
    }

    private static @Nullable Instance after(Evaluator evaluator, Instance object, Call call) {
        Call onObject = call.in(call.scope(), object, call.arguments());
        if (evaluator.targets().of(onObject) instanceof Target.Declared own
                && own.method().code() != null) {
            Instance copy = object.copy(true);
            evaluator
                    .interpreter()
                    .assignments(own.method(), object, evaluator.targets().arguments(own.method(), call))
                    .forEach((access, value) -> {
                        FieldDecl field = access.call().receiver().equals(object) ? evaluator.fieldOf(access) : null;
                        if (field != null) {
                            copy.fields().put(field, value);
                        }
                    });
            return copy;
        }
        return call.arguments().size() == 1
                ? with(object, setBy(evaluator, object, call.name()), call.argument(0))
                : null;
    }

    /** The field of a setter that Lombok writes. */
    private static @Nullable FieldDecl setBy(Evaluator evaluator, Instance object, String setter) {
        boolean prefixed = setter.length() > 3 && setter.startsWith("set") && Character.isUpperCase(setter.charAt(3));
        return evaluator
                .resolver()
                .hierarchy()
                .field(
                        object.type(),
                        prefixed ? Character.toLowerCase(setter.charAt(3)) + setter.substring(4) : setter);
    }

    private static @Nullable Instance with(Instance object, @Nullable FieldDecl field, Value value) {
        if (field == null) {
            return null;
        }
        Instance copy = object.copy(true);
        copy.fields().put(field, value);
        return copy;
    }

    /** A field that only one of the paths sets may have either value. */
    private static Instance joined(Instance one, Instance other) {
        Instance both = one.copy(other.isInSight());
        for (FieldDecl field : Stream.concat(one.fields().keySet().stream(), other.fields().keySet().stream())
                .toList()) {
            Value unset = Symbol.opaque(field.name(), Type.UNKNOWN, List.of());
            both.fields()
                    .put(
                            field,
                            Values.join(
                                    one.fields().getOrDefault(field, unset),
                                    other.fields().getOrDefault(field, unset),
                                    List.of()));
        }
        return both;
    }

    /** What a field holds that nothing has set; null where a method may set it on its own. */
    static @Nullable Value unset(FieldDecl field) {
        if (field.header().hasAny(Annotation.INJECTS)
                || field.owner().methods().stream()
                        .anyMatch(method -> method.assigns(field.name())
                                && method.parameters().isEmpty())) {
            return null;
        }
        return switch (field.type().dimensions() > 0 ? "" : field.type().name()) {
            case "boolean" -> Constant.of(false);
            case "int", "long", "short", "byte" -> Constant.of(0L);
            case "double", "float", "char" -> null;
            default -> Constant.NULL;
        };
    }

    private static Instance stateOf(Evaluator evaluator, Value variable, Instance made) {
        return evaluator.force(variable) instanceof Instance known ? known : made.copy(false);
    }

    /** The object that a value is, where its making is in sight, whatever it was given. */
    static Value objectOf(Evaluator evaluator, Value value) {
        boolean isMade = value instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && (made.isMadeHere() || made.call().receiver() instanceof TypeName);
        return isMade ? evaluator.force(value) : evaluator.fold(value);
    }
}
