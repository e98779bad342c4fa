package dev.redlint.summary.value;

import dev.redlint.project.source.Span;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One evaluation of a call, of {@code new} or of a field access. Each is its own object. */
public final class Call {
    private final Value receiver;
    private final String name;
    private final List<Value> arguments;
    private final Scope scope;
    private final Span span;
    private final boolean virtual;

    /** A call through {@code super} is not {@code virtual}. */
    public Call(Value receiver, String name, List<Value> arguments, Scope scope, Span span, boolean virtual) {
        this.receiver = receiver;
        this.name = name;
        this.arguments = arguments;
        this.scope = scope;
        this.span = span;
        this.virtual = virtual;
    }

    public static Call access(Value receiver, String field, Scope scope) {
        return new Call(receiver, field, List.of(), scope, new Span(1, 1, 1, 1), true);
    }

    public Value receiver() {
        return receiver;
    }

    public String name() {
        return name;
    }

    public List<Value> arguments() {
        return arguments;
    }

    public Value argument(int index) {
        return arguments.get(index);
    }

    public Scope scope() {
        return scope;
    }

    public boolean virtual() {
        return virtual;
    }

    public boolean constructs() {
        return name.equals(MethodDecl.CONSTRUCTOR);
    }

    public Site site() {
        return new Site(scope.method().host(), span);
    }

    /** The calls that lead from the method under analysis to this one, which is the last. */
    public List<Call> chain() {
        List<Call> chain = new ArrayList<>();
        for (Call each = this; each != null; each = each.scope.caller()) {
            chain.add(each);
        }
        Collections.reverse(chain);
        return chain;
    }

    /** How many calls two chains have in common, short of the last of either. */
    public static int sharedDepth(List<Call> a, List<Call> b) {
        int depth = 0;
        while (depth + 1 < Math.min(a.size(), b.size()) && a.get(depth) == b.get(depth)) {
            depth++;
        }
        return depth;
    }

    /** What it works on, so that {@code a.equals(b)} and {@code Objects.equals(a, b)} read alike. */
    public List<Value> subjects() {
        return receiver instanceof TypeName ? arguments : operands();
    }

    public List<Value> operands() {
        List<Value> operands = new ArrayList<>(arguments.size() + 1);
        operands.add(receiver);
        operands.addAll(arguments);
        return operands;
    }

    /** Whether an object calls a method of its own. */
    public boolean isOnThis() {
        return receiver.is(Symbol.Kind.THIS) || receiver.equals(scope.self());
    }

    /** The same call in another run of its method. */
    public Call in(Scope other, Value otherReceiver, List<Value> otherArguments) {
        return new Call(otherReceiver, name, otherArguments, other, span, virtual);
    }
}
