package dev.redlint.summary.value;

import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A value that is not known, or not worked out yet. It records where it came from, so two symbols are equal when they
 * come about in the same way.
 */
public final class Symbol implements Value {
    public enum Kind {
        PARAMETER,
        THIS,
        FIELD,
        /** The result of a call or of {@code new}. */
        RESULT,
        /** What Redis answered. */
        REPLY,
        ELEMENT,
        OPERATION,
        /** One of the operands, depending on the path taken. */
        CHOICE,
        /** A {@code ${property}} of the configuration. */
        PROPERTY,
        OPAQUE
    }

    /** The operation behind a reply that lists the keys which match its operand. */
    public static final String LISTING = "listing";

    /** The operation by which a field, its first operand, gets its second. */
    public static final String ASSIGNMENT = "=";

    /** Larger symbols are compared by identity, which keeps comparison cheap where expressions share parts. */
    private static final int MAX_COMPARED = 200;

    private static final int MAX_PRINTED = 30;

    private final Kind kind;
    private final String name;
    private final List<Value> operands;
    private final @Nullable Object identity;
    private final @Nullable Call call;
    private final Type type;
    private final List<Value> influences;
    private final int size;
    private final int hash;

    private Symbol(
            Kind kind, String name, List<Value> operands, @Nullable Object identity, @Nullable Call call, Type type) {
        this.kind = kind;
        this.name = name;
        this.operands = operands;
        this.call = call;
        this.type = type;
        this.influences = List.of();
        this.size = 1 + sizeOf(operands);
        this.identity = identity == null && size > MAX_COMPARED ? new Object() : identity;
        this.hash = 31 * name.hashCode() + (this.identity != null ? this.identity.hashCode() : operands.hashCode());
    }

    private Symbol(Symbol same, Type type, List<Value> influences) {
        this.kind = same.kind;
        this.name = same.name;
        this.operands = same.operands;
        this.identity = same.identity;
        this.call = same.call;
        this.size = same.size;
        this.hash = same.hash;
        this.type = type;
        this.influences = influences;
    }

    private static int sizeOf(List<Value> values) {
        int size = 0;
        for (int i = 0; i < values.size() && size <= MAX_COMPARED; i++) {
            size += values.get(i) instanceof Symbol symbol
                    ? symbol.size
                    : 1 + sizeOf(values.get(i).inputs());
        }
        return Math.min(size, MAX_COMPARED);
    }

    public static Symbol parameter(Variable variable, Type type) {
        return new Symbol(Kind.PARAMETER, variable.name(), List.of(), variable, null, type);
    }

    /** The arguments of a method whose caller is unknown. */
    public static List<Value> parameters(MethodDecl method) {
        List<Value> parameters = new ArrayList<>();
        for (Variable each : method.parameters()) {
            parameters.add(parameter(each, Type.written(each.type(), method, Map.of())));
        }
        return parameters;
    }

    public static Symbol self(TypeDecl owner) {
        return new Symbol(Kind.THIS, "this", List.of(), owner, null, Type.of(owner));
    }

    public static Symbol field(Call access) {
        return new Symbol(Kind.FIELD, access.name(), List.of(access.receiver()), null, access, Type.UNKNOWN);
    }

    public static Symbol result(Call call) {
        // An enum's constants differ though their arguments are alike.
        boolean unique = call.constructs() && call.scope().method().owner().kind() == TypeDecl.Kind.ENUM;
        return new Symbol(Kind.RESULT, call.name(), call.operands(), unique ? call : null, call, Type.UNKNOWN);
    }

    public static Symbol reply(String command, Call call, Type type) {
        return new Symbol(Kind.REPLY, command, call.operands(), call, call, type);
    }

    public static Symbol element(String name, Value container) {
        return new Symbol(Kind.ELEMENT, name, List.of(container), null, null, Type.UNKNOWN);
    }

    public static Symbol operation(String operator, List<Value> operands) {
        return new Symbol(Kind.OPERATION, operator, operands, null, null, Type.UNKNOWN);
    }

    static Symbol choice(List<Value> options) {
        return new Symbol(Kind.CHOICE, "", options, null, null, Type.UNKNOWN);
    }

    public static Symbol property(String placeholder, Type type) {
        return new Symbol(Kind.PROPERTY, placeholder, List.of(), null, null, type);
    }

    /** A value that equals no other. */
    public static Symbol opaque(String name, Type type, List<Value> influences) {
        return new Symbol(new Symbol(Kind.OPAQUE, name, List.of(), new Object(), null, type), type, influences);
    }

    public Kind kind() {
        return kind;
    }

    /** The name of the variable, field, method, operator, command or property. */
    public String name() {
        return name;
    }

    /** For a field or a call, the receiver and then the arguments. */
    public List<Value> operands() {
        return operands;
    }

    /** What tells it from other symbols of its name, where its operands do not: a parameter's variable, say. */
    public @Nullable Object identity() {
        return identity;
    }

    /** The access or call behind a field, a result or a reply. */
    public Call call() {
        return Objects.requireNonNull(call);
    }

    /** The same value after something else went into it, such as a setter's argument. */
    public Symbol influencedBy(List<Value> more) {
        List<Value> all = new ArrayList<>(more);
        all.add(this);
        return more.isEmpty() ? this : new Symbol(this, type, all);
    }

    @Override
    public Type type() {
        return type;
    }

    @Override
    public Symbol as(Type declared) {
        return new Symbol(this, declared, influences);
    }

    @Override
    public List<Value> inputs() {
        if (influences.isEmpty()) {
            return operands;
        }
        List<Value> inputs = new ArrayList<>(operands);
        inputs.addAll(influences);
        return inputs;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Symbol symbol
                && hash == symbol.hash
                && kind == symbol.kind
                && identity == symbol.identity
                && name.equals(symbol.name)
                && (identity != null || (operands.equals(symbol.operands) && superOwner() == symbol.superOwner()));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        List<String> parts =
                size < MAX_PRINTED ? operands.stream().map(String::valueOf).toList() : List.of("...", "...");
        return switch (kind) {
            case FIELD -> parts.get(0) + "." + name;
            case RESULT -> parts.get(0) + "." + name + "(" + String.join(", ", parts.subList(1, parts.size())) + ")";
            case REPLY -> "reply of " + name;
            case ELEMENT -> "element of " + parts.get(0);
            case OPERATION ->
                parts.size() == 1 ? name + "(" + parts.get(0) + ")" : "(" + String.join(" " + name + " ", parts) + ")";
            case CHOICE -> "(" + String.join(" or ", parts) + ")";
            case PROPERTY -> "${" + name + "}";
            case PARAMETER, THIS, OPAQUE -> name;
        };
    }

    /** Whether it is a field that is reached from {@code this} or from a class, and so has one value for all calls. */
    public boolean isSetting() {
        Value owner = kind == Kind.FIELD ? operands.get(0) : null;
        return owner instanceof TypeName
                || (owner instanceof Symbol symbol && (symbol.kind == Kind.THIS || symbol.isSetting()));
    }

    /** What went into it without changing which value it is. The last is the symbol as it was before. */
    public List<Value> influences() {
        return influences;
    }

    /**
     * The symbol of the same kind and name that is made of other parts.
     *
     * @param identities gives what stands for an identity in the copy
     */
    public Symbol rebuilt(
            @Nullable Call otherCall,
            List<Value> otherOperands,
            List<Value> otherInfluences,
            UnaryOperator<Object> identities) {
        Object otherIdentity = identity == null || kind == Kind.PARAMETER || kind == Kind.THIS
                ? identity
                : identity == call ? otherCall : identities.apply(identity);
        Symbol plain = new Symbol(kind, name, otherOperands, otherIdentity, otherCall, type);
        return otherInfluences.isEmpty() ? plain : new Symbol(plain, type, otherInfluences);
    }

    /** Whether {@link #call} has an answer. */
    public boolean hasCall() {
        return call != null;
    }

    /** A call through {@code super} gives something else than the override that holds it. */
    private @Nullable TypeDecl superOwner() {
        return call == null || call.virtual() ? null : call.scope().method().owner();
    }

    /** Whether it is a chain of calls that starts with {@code new} or with a builder. */
    public boolean isMadeHere() {
        return kind == Kind.RESULT
                && (call().receiver() instanceof TypeName
                        ? call().constructs() || name.endsWith("uilder")
                        : call().receiver() instanceof Symbol earlier && earlier.isMadeHere());
    }
}
