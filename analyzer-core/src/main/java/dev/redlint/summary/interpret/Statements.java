package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.interpret.Activation.Exit;
import dev.redlint.summary.interpret.Activation.State;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.Stmt.JumpKind;
import dev.redlint.syntax.tree.Variable;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Walks the statements of one body. */
final class Statements {

    private final Activation here;
    private final Expressions expressions;
    private boolean unrolling;

    Statements(Activation here) {
        this.here = here;
        this.expressions = new Expressions(here, this);
    }

    /** Runs the body, and gives what it returns. The paths that throw stay among the exits. */
    Value executeBody(List<Value> given) {
        here.arguments = given;
        List<Variable> parameters = here.scope.method().parameters();
        for (int i = 0; i < parameters.size(); i++) {
            Variable parameter = parameters.get(i);
            Type type = here.scope.written(parameter.type());
            Value argument = i < given.size() ? given.get(i) : Symbol.opaque(parameter.name(), type, List.of());
            here.bind(parameter.name(), Activation.typeOfParameter(here.evaluator, argument, type), argument);
        }
        execute(Objects.requireNonNull(here.scope.method().code()).statement());
        Value result = here.resume(here.join(here.save(Values.UNASSIGNED), here.take(JumpKind.RETURN, null)));
        Functions.runUnused(here, here.functions);
        return result;
    }

    /** Gives no value; its result only lets a statement stand where a branch is expected. */
    Value execute(Stmt statement) {
        if (!here.isAlive()) {
            return Values.UNASSIGNED;
        }
        if (statement instanceof Stmt.Evaluate evaluate) {
            evaluate(evaluate.expression());
        } else if (statement instanceof Stmt.Declare declare) {
            declare(declare);
        } else if (statement instanceof Stmt.Block block) {
            executeAll(block.statements());
            undeclare(block.statements());
        } else if (statement instanceof Stmt.If branch) {
            choose(branch);
        } else if (statement instanceof Stmt.Jump jump) {
            here.jump(jump.kind(), jump.label(), carried(jump));
        } else if (statement instanceof Stmt.Try attempt) {
            new TryStatements(here, this).run(attempt);
        } else if (statement instanceof Stmt.ForEach loop) {
            forEach(loop);
        } else if (statement instanceof Stmt.Loop loop) {
            loop(loop);
        } else if (statement instanceof Stmt.Switch choice) {
            cases(choice, JumpKind.BREAK);
        } else if (statement instanceof Stmt.Group group) {
            executeAll(group.statements());
        } else if (statement instanceof Stmt.Labelled labelled) {
            catching(JumpKind.BREAK, labelled.label(), () -> execute(labelled.body()));
        }
        here.markStoredHandles();
        return Values.UNASSIGNED;
    }

    Value value(Expr expression) {
        return expressions.evaluate(expression);
    }

    private Value branch(Stmt side) {
        here.mark(Mark.Kind.BRANCH, Values.UNASSIGNED);
        return execute(side);
    }

    private void evaluate(Expr expression) {
        if (!(expression instanceof Expr.Assign assignment)) {
            expressions.discard(expression);
            return;
        }
        Value value = value(assignment);
        Locals variable = assignment.target() instanceof Expr.Name name ? here.locals.find(name.name()) : null;
        here.mark(variable == null ? Mark.Kind.STORE : Mark.Kind.ASSIGN, variable == null ? value : variable.value());
    }

    private Value carried(Stmt.Jump jump) {
        Value value = jump.value() == null ? Values.UNASSIGNED : expressions.evaluateAndKeepChanges(jump.value());
        if (Constant.isNull(value)) {
            // Each null is its own object, so that a result can be traced to the statement that returned it.
            value = value.as(value.type());
        }
        if (jump.kind() == JumpKind.THROW || jump.kind() == JumpKind.RETURN) {
            here.mark(jump.kind() == JumpKind.THROW ? Mark.Kind.THROW : Mark.Kind.RETURN, value);
        }
        return jump.kind() == JumpKind.THROW ? Values.UNASSIGNED : value;
    }

    private void executeAll(List<Stmt> statements) {
        for (Stmt statement : statements) {
            execute(statement);
        }
    }

    private void declare(Stmt.Declare declare) {
        String name = declare.variable().name();
        Type type = here.scope.written(declare.variable().type());
        if (declare.value() != null && type.shape() == Shape.REACTIVE) {
            here.locals = here.locals.withRecipe(name, type, declare.value());
        } else {
            Value value = declare.value() == null ? Values.UNASSIGNED : value(declare.value());
            here.bind(name, type, value);
        }
    }

    void undeclare(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Declare declare) {
                here.locals = here.locals.without(declare.variable().name());
            } else if (statement instanceof Stmt.Group group) {
                undeclare(group.statements());
            }
        }
    }

    /** Runs a statement that a jump of this kind leaves, and gives the value that the jump carries. */
    private Value catching(JumpKind kind, @Nullable String label, Runnable body) {
        State ofOuterStatement = here.take(kind, label);
        body.run();
        Value value = here.resume(here.join(here.save(), here.take(kind, label)));
        here.leave(new Exit(kind, label), ofOuterStatement);
        return value;
    }

    private void loop(Stmt.Loop loop) {
        forget(loop.assigned());
        catching(JumpKind.BREAK, null, () -> {
            if (loop.testsFirst()) {
                // The condition is part of every round.
                here.run.inRegion(Region.Kind.LOOP, loop, () -> {
                    Value condition = value(loop.condition());
                    here.either(condition, () -> roundWhile(loop, condition), () -> branch(Stmt.EMPTY));
                });
            } else {
                here.run.inRegion(Region.Kind.LOOP, loop, () -> {
                    round(loop.body());
                    here.mark(Mark.Kind.ROUND, value(loop.condition()));
                });
            }
        });
        forget(loop.assigned());
    }

    private Value roundWhile(Stmt.Loop loop, Value condition) {
        round(loop.body());
        if (here.isAlive() && here.run.flow.hasCommands()) {
            // The condition has had its effects. Its calls answer as they did, and its variables as the round left
            // them.
            Run aside = here.run.aside(here.scope.method());
            Value again = new Statements(new Activation(aside, here.scope, here.locals)).value(loop.condition());
            here.mark(Mark.Kind.ROUND, Symbol.operation("||", List.of(condition, again)));
        }
        return Values.UNASSIGNED;
    }

    private void forEach(Stmt.ForEach loop) {
        Value collection = Mutations.listed(here.evaluator, value(loop.collection()));
        String name = loop.variable().name();
        Type type = here.scope.written(loop.variable().type());
        Consumer<Value> round = element -> here.run.inRegion(Region.Kind.LOOP, loop, () -> {
            here.bind(name, type, element);
            round(loop.body());
        });
        if (collection instanceof Items items && canUnroll(items)) {
            unrolling = true;
            catching(JumpKind.BREAK, null, () -> items.elements().forEach(round));
            unrolling = false;
        } else {
            forget(loop.assigned());
            catching(JumpKind.BREAK, null, () -> here.optionally(() -> round.accept(Symbol.element(name, collection))));
            forget(loop.assigned());
        }
        here.locals = here.locals.without(name);
    }

    private boolean canUnroll(Items items) {
        return !unrolling
                && (items.form() == Items.Form.EXACT
                        || (items.form() == Items.Form.OPEN && items.elements().size() > 1))
                && items.elements().size() <= Limit.UNROLLED_ROUNDS.size();
    }

    private Value round(Stmt body) {
        return catching(JumpKind.CONTINUE, null, () -> branch(body));
    }

    /** One round stands for all, so a constant that a round changes is no longer known. */
    private void forget(Set<String> assigned) {
        for (String name : new TreeSet<>(assigned)) {
            Locals binding = here.locals.find(name);
            Value old = binding == null ? null : binding.value();
            if (old instanceof Symbol field && field.isSetting()) {
                old = here.evaluator.fold(field);
            }
            if (old != null && (old instanceof Constant || here.evaluator.isLibraryConstant(old))) {
                Value unknown = Constant.string(old) != null
                        ? Text.holding(old, old.type())
                        : Symbol.opaque(name, Type.UNKNOWN, List.of(old));
                here.locals = here.locals.assigning(name, unknown);
            }
        }
    }

    /** Runs a switch, which {@code exit} leaves. */
    @SuppressWarnings("ReferenceEquality") // Two cases may read alike.
    Value cases(Stmt.Switch choice, JumpKind exit) {
        Value selector = value(choice.selector());
        Stmt.Case only = expressions.selectedCase(selector, choice.cases());
        return catching(exit, null, () -> {
            State before = here.save();
            boolean exhaustive = only != null || exit == JumpKind.YIELD;
            here.resume(null);
            for (Stmt.Case each : choice.cases()) {
                State fallingThrough = here.save();
                here.resume(only == null || only == each ? before : null);
                here.run.guard = here.run.guard.and(Symbol.operation("case", List.of(selector)), true);
                for (Variable binding : each.bindings()) {
                    expressions.bindPattern(
                            binding, selector, binding == each.bindings().get(0));
                }
                here.resume(here.join(here.save(), fallingThrough));
                // A case's variables stay in scope for the later cases.
                executeAll(((Stmt.Block) each.body()).statements());
                exhaustive |= each.labels().isEmpty() && each.bindings().isEmpty();
            }
            here.resume(here.join(here.save(), exhaustive ? null : before));
        });
    }

    /** The variables of a pattern are in scope only where it matched. */
    private void choose(Stmt.If choice) {
        Runnable leaveMatch =
                () -> matched(choice.condition()).forEach(each -> here.locals = here.locals.without(each.name()));
        here.either(value(choice.condition()), () -> branch(choice.whenTrue()), () -> {
            leaveMatch.run();
            return branch(choice.whenFalse());
        });
        leaveMatch.run();
    }

    private static List<Variable> matched(Expr condition) {
        if (condition instanceof Expr.Operator both && both.symbol().equals("&&")) {
            return both.operands().stream()
                    .flatMap(operand -> matched(operand).stream())
                    .toList();
        }
        return condition instanceof Expr.InstanceOf test ? test.bindings() : List.of();
    }
}
