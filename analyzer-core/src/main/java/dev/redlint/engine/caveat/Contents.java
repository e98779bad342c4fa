package dev.redlint.engine.caveat;

import dev.redlint.syntax.tree.Code;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that a method's text holds, on any path, with its lambdas and anonymous classes. */
final class Contents {
    final List<Expr> expressions = new ArrayList<>();
    final List<Expr> results = new ArrayList<>();
    final Map<String, Variable> variables = new HashMap<>();
    private final Map<String, List<Expr>> assigned = new HashMap<>();

    Contents(MethodDecl method) {
        add(method);
    }

    /** The values that are given to a variable or field of this name. */
    List<Expr> valuesOf(String name) {
        return assigned.getOrDefault(name, List.of());
    }

    /** The expressions directly inside one. */
    static List<Expr> parts(Expr expression) {
        List<Expr> parts = new ArrayList<>();
        Expr target = target(expression);
        if (target != null) {
            parts.add(target);
        }
        parts.addAll(arguments(expression));
        if (expression instanceof Expr.Assign assign) {
            parts.addAll(List.of(assign.target(), assign.value()));
        } else if (expression instanceof Expr.Conditional choice) {
            parts.addAll(List.of(choice.condition(), choice.whenTrue(), choice.whenFalse()));
        } else if (expression instanceof Expr.Cast cast) {
            parts.add(cast.value());
        } else if (expression instanceof Expr.InstanceOf test) {
            parts.add(test.value());
        }
        return parts;
    }

    /** What stands before the dot. */
    static @Nullable Expr target(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return call.target();
        }
        if (expression instanceof Expr.Forward reference) {
            return reference.target();
        }
        return expression instanceof Expr.Select select ? select.target() : null;
    }

    /** The arguments, elements or operands. */
    static List<Expr> arguments(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return call.arguments();
        }
        if (expression instanceof Expr.New creation) {
            return creation.arguments();
        }
        if (expression instanceof Expr.NewArray array) {
            return array.elements();
        }
        return expression instanceof Expr.Operator operator ? operator.operands() : List.of();
    }

    /** The name of the variable, field, method or class that the expression uses; empty for any other. */
    static String name(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return call.name();
        }
        if (expression instanceof Expr.Forward reference) {
            return reference.name();
        }
        if (expression instanceof Expr.New creation) {
            return creation.type().simpleName();
        }
        if (expression instanceof Expr.Select select) {
            return select.name();
        }
        return expression instanceof Expr.Name name ? name.name() : "";
    }

    private void add(MethodDecl method) {
        method.parameters().forEach(parameter -> declare(parameter, null));
        Code code = method.code();
        if (code != null) {
            add(code.statement());
        }
    }

    private void add(@Nullable Expr expression) {
        if (expression == null) {
            return;
        }
        expressions.add(expression);
        parts(expression).forEach(this::add);
        if (expression instanceof Expr.Assign assign) {
            assign(name(assign.target()), assign.value());
        } else if (expression instanceof Expr.Lambda lambda) {
            add(lambda.code());
        } else if (expression instanceof Expr.New creation && creation.body() != null) {
            creation.body().methods().forEach(this::add);
        } else if (expression instanceof Expr.InstanceOf test) {
            test.bindings().forEach(binding -> declare(binding, null));
        } else if (expression instanceof Expr.Switch choice) {
            add(choice.cases());
        }
    }

    private void add(@Nullable Stmt statement) {
        if (statement instanceof Stmt.Block block) {
            block.statements().forEach(this::add);
        } else if (statement instanceof Stmt.Group group) {
            group.statements().forEach(this::add);
        } else if (statement instanceof Stmt.Declare declare) {
            declare(declare.variable(), declare.value());
        } else if (statement instanceof Stmt.Evaluate evaluate) {
            add(evaluate.expression());
        } else if (statement instanceof Stmt.If choice) {
            add(choice.condition());
            add(choice.whenTrue());
            add(choice.whenFalse());
        } else if (statement instanceof Stmt.Loop loop) {
            add(loop.condition());
            add(loop.body());
        } else if (statement instanceof Stmt.ForEach loop) {
            declare(loop.variable(), loop.collection());
            add(loop.body());
        } else if (statement instanceof Stmt.Switch choice) {
            add(choice.selector());
            choice.cases().forEach(each -> add(each.body()));
        } else if (statement instanceof Stmt.Try attempt) {
            attempt.resources().forEach(this::add);
            add(attempt.body());
            attempt.catches().forEach(each -> add(each.body()));
            add(attempt.always());
        } else if (statement instanceof Stmt.Labelled labelled) {
            add(labelled.body());
        } else if (statement instanceof Stmt.Jump jump && jump.value() != null) {
            add(jump.value());
            if (jump.kind() != Stmt.JumpKind.THROW) {
                results.add(jump.value());
            }
        }
    }

    private void declare(Variable variable, @Nullable Expr value) {
        variables.putIfAbsent(variable.name(), variable);
        if (value != null) {
            assign(variable.name(), value);
            add(value);
        }
    }

    private void assign(String name, Expr value) {
        assigned.computeIfAbsent(name, first -> new ArrayList<>()).add(value);
    }
}
