package dev.redlint.syntax.tree;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public sealed interface Stmt {
    Block EMPTY = new Block(List.of());

    record Block(List<Stmt> statements) implements Stmt {}

    /** Declarations that share one statement; unlike a block, it opens no scope. */
    record Group(List<Stmt> statements) implements Stmt {}

    record Declare(Variable variable, @Nullable Expr value) implements Stmt {}

    record Evaluate(Expr expression) implements Stmt {}

    record If(Expr condition, Stmt whenTrue, Stmt whenFalse) implements Stmt {}

    /** A {@code while}, {@code do} or {@code for}; {@code assigned} names the variables that a round may change. */
    record Loop(Expr condition, Stmt body, boolean testsFirst, Set<String> assigned) implements Stmt {}

    record ForEach(Variable variable, Expr collection, Stmt body, Set<String> assigned) implements Stmt {}

    record Switch(Expr selector, List<Case> cases) implements Stmt {}

    /** One case; it is the default where it has neither labels nor bindings. */
    record Case(List<Expr> labels, List<Variable> bindings, Stmt body) {}

    record Try(
            List<Stmt> resources,
            Stmt body,
            List<Catch> catches,
            @Nullable Stmt always) implements Stmt {}

    record Catch(Variable exception, Stmt body) {}

    record Labelled(String label, Stmt body) implements Stmt {}

    record Jump(
            JumpKind kind, @Nullable String label, @Nullable Expr value) implements Stmt {}

    enum JumpKind {
        RETURN,
        THROW,
        BREAK,
        CONTINUE,
        YIELD
    }
}
