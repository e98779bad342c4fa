package dev.redlint.syntax.tree;

import dev.redlint.project.source.Span;
import java.util.List;
import org.jspecify.annotations.Nullable;

public sealed interface Expr {

    /** A String (chars too), Long, Double, Boolean or null. */
    record Literal(@Nullable Object value) implements Expr {}

    record Name(String name) implements Expr {}

    record Select(Expr target, String name) implements Expr {}

    /** {@code this}, or {@code qualifier.this}. */
    record This(@Nullable String qualifier) implements Expr {}

    record Super() implements Expr {}

    /** A method call; {@code this(..)} and {@code super(..)} are calls of {@link MethodDecl#CONSTRUCTOR}. */
    record Call(@Nullable Expr target, String name, List<Expr> arguments, Span span) implements Expr {}

    record New(TypeRef type, List<Expr> arguments, @Nullable TypeDecl body, Span span) implements Expr {}

    /** An array; {@code filled} is false for {@code new T[n]}. */
    record NewArray(TypeRef type, List<Expr> elements, boolean filled) implements Expr {}

    record Lambda(MethodDecl code) implements Expr {}

    /** The body of a method reference: a call with whatever arguments the function was given. */
    record Forward(Expr target, String name, Span span) implements Expr {}

    record ClassLiteral(TypeRef type) implements Expr {}

    /** A unary or binary operator; {@code []} indexes an array. */
    record Operator(String symbol, List<Expr> operands) implements Expr {}

    record Assign(Expr target, Expr value) implements Expr {}

    record Conditional(Expr condition, Expr whenTrue, Expr whenFalse) implements Expr {}

    record Cast(TypeRef type, Expr value) implements Expr {}

    record InstanceOf(Expr value, List<Variable> bindings) implements Expr {}

    record Switch(Stmt.Switch cases) implements Expr {}
}
