package dev.redlint.summary.trace;

import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells a method that forwards its caller's key from one that chooses the key. */
public final class Forwarding {
    private static final int MAX_DEPTH = Limit.EXPRESSION_DEPTH.size();

    private static final Pattern LAST_SEPARATOR = Pattern.compile("[^\\p{L}\\p{N}}]+$");
    private static final Set<String> ITERATING = Set.of("entrySet", "stream", "iterator", "next");

    private enum Source {
        /** A parameter, as it is or converted. */
        PARAMETER,
        /** A getter of a parameter. */
        GETTER,
        OTHER
    }

    private final Evaluator evaluator;

    /** Until the callers are known, whatever may forward is taken to, so that they are looked for. */
    private @Nullable PassedKeys passed;

    public Forwarding(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** @param siblings the calls that the methods of its class make, this one among them */
    boolean forwards(RedisCall call, @Nullable RedisCall inner, List<RedisCall> siblings) {
        if (call.site().file().library()) {
            return !call.key().parts().isEmpty();
        }
        if (inner != null && !inner.forwards()) {
            return false;
        }
        if (isHeldByThis(call)) {
            return passed == null || passed.holdsKeys(call.method().owner().name());
        }
        String prefix = prefix(call);
        if (prefix == null) {
            return false;
        }
        boolean addsNothing = !Key.hasWord(prefix) || (inner != null && prefix.equals(prefix(inner)));
        return (addsNothing && !(inner != null && picksInstance(call))) || isNamespace(prefix, call, siblings);
    }

    /** Whether only its callers can tell if the call's prefix is a namespace. */
    boolean mayBeNamespace(RedisCall call, List<RedisCall> siblings) {
        List<Key.Part> parts = call.key().parts();
        return parts.size() > 1
                && parts.get(parts.size() - 1) instanceof Key.Hole last
                && call.hasOwnFamily()
                && evaluator.typeOf(last.value()).shape() == Shape.STRING
                && source(last.value(), call.method(), 0) != Source.OTHER
                && siblings.stream().anyMatch(sibling -> sibling.command().writes())
                && isSole(new Key(parts.subList(0, 1)).family(), call, siblings);
    }

    void learnFromCallers(List<RedisCall> calls) {
        PassedKeys learned = new PassedKeys();
        for (RedisCall call : calls) {
            if (!call.outers().isEmpty() && (call.forwards() || call.height() == 0)) {
                learned.note(call, holders(call));
            }
        }
        passed = learned;
    }

    private List<String> holders(RedisCall call) {
        if (isHeldByThis(call)) {
            return List.of(call.method().owner().name());
        }
        List<String> types = new ArrayList<>();
        for (Key.Hole hole : call.key().holes()) {
            Value holder = source(hole.value(), call.method(), 0) == Source.GETTER
                    ? holder(hole.value(), call.method())
                    : null;
            if (holder != null) {
                types.add(evaluator.typeOf(holder).simpleName());
            }
        }
        return types;
    }

    /** Whether the whole key is in the fields of an object that its user builds, such as a request or a task. */
    private boolean isHeldByThis(RedisCall call) {
        return !call.key().hasLiteralWord()
                && !call.key().holes().isEmpty()
                && call.key().holes().stream().allMatch(hole -> isGivenToThis(hole.value()));
    }

    private boolean isGivenToThis(Value value) {
        if (!(value instanceof Symbol symbol) || symbol.operands().isEmpty()) {
            return false;
        }
        Value owner = symbol.operands().get(0);
        if (!owner.is(Symbol.Kind.THIS)) {
            return isGivenToThis(owner);
        }
        FieldDecl field = evaluator.fieldOf(symbol);
        return field != null
                && field.initializer() == null
                && !field.header().hasAny(Annotation.INJECTS)
                && !field.owner().header().hasAny(Annotation.COMPONENTS);
    }

    /** What the key has beside the method's parameters; null where none of them stands for a key in it. */
    private @Nullable String prefix(RedisCall call) {
        List<Key.Part> rest = new ArrayList<>();
        boolean given = false;
        for (Key.Part part : call.key().parts()) {
            Source source = part instanceof Key.Hole hole ? source(hole.value(), call.method(), 0) : Source.OTHER;
            if (source == Source.OTHER) {
                // Data that the method puts after the parameter makes a key of its own.
                rest.add(given && part instanceof Key.Hole hole ? new Key.Literal(hole.name()) : part);
                continue;
            }
            Value value = ((Key.Hole) part).value();
            boolean standsForKey = source == Source.PARAMETER || isFromKeyObject(value, call);
            given |= standsForKey;
            if (!standsForKey) {
                rest.add(new Key.Literal(((Key.Hole) part).name()));
            }
            // What the project's own method adds to its argument is out of sight, and counts as a prefix.
            if (source == Source.PARAMETER
                    && value instanceof Symbol result
                    && result.is(Symbol.Kind.RESULT)
                    && evaluator.isOwn(result.call())) {
                rest.add(new Key.Literal(result.name()));
            }
        }
        return given ? LAST_SEPARATOR.matcher(new Key(rest).family()).replaceFirst("") : null;
    }

    /** Whether it comes from a parameter that is there to stand for a key, unlike an entity. */
    private boolean isFromKeyObject(Value part, RedisCall call) {
        Value holder = holder(part, call.method());
        if (holder == null) {
            return false;
        }
        Type type = evaluator.typeOf(holder);
        return (passed == null ? startsWith(call.key(), holder) : passed.holdsKeys(type.simpleName())) || isEnum(type);
    }

    /** The parameter, or the element of one, that a value is or is read from. */
    private static @Nullable Value holder(Value part, MethodDecl method) {
        Value each = part;
        while (!isHeldByParameter(each, method)) {
            if (!(each instanceof Symbol symbol) || symbol.operands().isEmpty()) {
                return null;
            }
            each = symbol.operands().get(0);
        }
        return each;
    }

    /** A key that is dug out of a parameter's contents is the method's own choice. */
    private static boolean isHeldByParameter(Value value, MethodDecl method) {
        if (!(value instanceof Symbol symbol)) {
            return false;
        }
        if (symbol.identity() instanceof Variable variable) {
            return method.parameters().contains(variable);
        }
        boolean iterates = symbol.is(Symbol.Kind.ELEMENT) || ITERATING.contains(symbol.name());
        return iterates
                && !symbol.operands().isEmpty()
                && isHeldByParameter(symbol.operands().get(0), method);
    }

    private Source source(Value value, MethodDecl method, int depth) {
        if (!(value instanceof Symbol symbol) || depth > MAX_DEPTH) {
            return value instanceof Items || value instanceof Text
                    ? ofAll(value.inputs(), method, depth)
                    : Source.OTHER;
        }
        return switch (symbol.kind()) {
            case PARAMETER ->
                !method.parameters().contains(symbol.identity())
                        ? Source.OTHER
                        : isDomainObject(symbol, method) ? Source.GETTER : Source.PARAMETER;
            case FIELD ->
                source(symbol.call().receiver(), method, depth + 1) == Source.OTHER ? Source.OTHER : Source.GETTER;
            case RESULT -> ofResult(symbol, method, depth);
            case ELEMENT, CHOICE, OPERATION -> ofAll(symbol.operands(), method, depth);
            default -> Source.OTHER;
        };
    }

    /** An object of one of the project's classes, such as a typed id, stands for one kind of data. */
    private boolean isDomainObject(Symbol parameter, MethodDecl method) {
        Type type = Type.written(((Variable) Objects.requireNonNull(parameter.identity())).type(), method, Map.of());
        return type.shape() == Shape.OTHER && evaluator.resolver().names().mayBeDeclared(type);
    }

    private Source ofResult(Symbol result, MethodDecl method, int depth) {
        Value receiver = result.call().receiver();
        Source source = source(receiver, method, depth + 1);
        if (source == Source.OTHER) {
            // A function of a text converts it; a function of an entity makes a key for it.
            List<Value> arguments = result.call().arguments();
            return arguments.stream().allMatch(this::isPlain) ? ofAll(arguments, method, depth) : Source.OTHER;
        }
        return source == Source.PARAMETER && isPlain(receiver) ? source : Source.GETTER;
    }

    private boolean isPlain(Value value) {
        Type type = evaluator.typeOf(value);
        Shape shape = type.shape().holdsMany() ? type.element().shape() : type.shape();
        return (shape != Shape.OTHER && shape != Shape.NUMBER)
                || type.simpleName().equals("Entry")
                || value instanceof Constant;
    }

    /** A word among the values makes the key the method's own. */
    private Source ofAll(List<Value> values, MethodDecl method, int depth) {
        Source best = Source.OTHER;
        for (Value value : values) {
            Source source = source(value, method, depth + 1);
            String literal = source == Source.OTHER ? Constant.string(evaluator.force(value)) : null;
            if (literal != null && Key.hasWord(literal)) {
                return Source.OTHER;
            }
            best = source.compareTo(best) < 0 ? source : best;
        }
        return best;
    }

    private boolean isEnum(Type type) {
        List<IndexedFile> files = evaluator.resolver().index().declaring(type.simpleName());
        TypeDecl declaration = Index.mentioning("enum", files).isEmpty()
                ? null
                : evaluator.resolver().names().declaration(type);
        return declaration != null && declaration.kind() == TypeDecl.Kind.ENUM;
    }

    /** Whether the prefix belongs to one of several objects of a helper's class, and this method picks the object. */
    private static boolean picksInstance(RedisCall call) {
        for (Key.Hole hole : call.key().holes()) {
            if (hole.value() instanceof Symbol field
                    && field.is(Symbol.Kind.FIELD)
                    && field.call().receiver().is(Symbol.Kind.FIELD)
                    && !hole.setting().isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Whether a class puts the prefix before keys of all kinds, and not before the ids of one kind. */
    private boolean isNamespace(String prefix, RedisCall call, List<RedisCall> siblings) {
        if (!endsInText(call.key())) {
            return false;
        }
        Set<String> dataTypes = new HashSet<>();
        boolean storesAnything = false;
        for (RedisCall sibling : siblings) {
            if (sibling.key().family().equals(call.key().family())
                    && (call.key().isSpecific() || prefix.equals(prefix(sibling)))) {
                dataTypes.add(sibling.command().dataType());
                storesAnything |= sibling.command().writes() && storesAnyObject(sibling);
            }
        }
        dataTypes.remove("");
        return dataTypes.size() > 1
                || ((storesAnything || (passed != null && passed.isNamespace(call))) && isSole(prefix, call, siblings));
    }

    /** Whether its class uses no key without the prefix. */
    private static boolean isSole(String prefix, RedisCall call, List<RedisCall> siblings) {
        for (RedisCall sibling : siblings) {
            String family = sibling.key().family();
            if (!family.equals(call.key().family()) && sibling.key().isSpecific() && !family.startsWith(prefix)) {
                return false;
            }
        }
        return true;
    }

    private boolean endsInText(Key key) {
        List<Key.Part> parts = key.parts();
        int last = parts.size() - (key.isWildcard() && parts.get(parts.size() - 1) instanceof Key.Literal ? 2 : 1);
        return last >= 0 && parts.get(last) instanceof Key.Hole hole && isPlain(hole.value());
    }

    private static boolean storesAnyObject(RedisCall write) {
        Value value = write.command().argument(Role.VALUE);
        for (Value source : value == null ? List.<Value>of() : value.provenance()) {
            if (source instanceof Symbol symbol
                    && symbol.identity() instanceof Variable parameter
                    && Type.written(parameter.type(), write.method(), Map.of()).shape() == Shape.ANY) {
                return true;
            }
        }
        return false;
    }

    private static boolean startsWith(Key key, Value holder) {
        return !key.hasLiteralWord() && key.holes().get(0).value().provenance().contains(holder);
    }
}
