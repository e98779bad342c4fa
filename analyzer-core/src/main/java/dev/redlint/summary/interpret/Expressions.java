package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Operators;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Surroundings;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Evaluates the expressions of one body. */
final class Expressions {
    private static final Set<String> SUBSCRIBING_WORDS =
            Set.of("subscribe", "block", "blocking", "await", "future", "stage", "iterable", "stream");

    private final Activation here;
    private final Statements statements;

    Expressions(Activation here, Statements statements) {
        this.statements = statements;
        this.here = here;
    }

    Value evaluate(Expr expression) {
        if (expression instanceof Expr.Name name) {
            return variable(name.name());
        } else if (expression instanceof Expr.Call call) {
            return call(call);
        } else if (expression instanceof Expr.Literal literal) {
            return Constant.of(literal.value());
        } else if (expression instanceof Expr.Select select) {
            return read(Names.member(evaluate(select.target()), select.name(), here.scope));
        } else if (expression instanceof Expr.Operator operator) {
            return operation(operator);
        } else if (expression instanceof Expr.This self) {
            return Names.self(self.qualifier(), here.scope);
        } else if (expression instanceof Expr.New creation) {
            return creation(creation);
        } else if (expression instanceof Expr.Assign assignment) {
            return assign(assignment.target(), evaluate(assignment.value()));
        } else if (expression instanceof Expr.Lambda lambda) {
            return function(new Closure(lambda.code(), new Surroundings(here.scope, here.locals), Type.FUNCTION));
        } else if (expression instanceof Expr.Cast cast) {
            Type type = here.scope.written(cast.type());
            return Values.declared(evaluate(cast.value()), type);
        } else if (expression instanceof Expr.Conditional choice) {
            return here.either(
                    evaluate(choice.condition()),
                    () -> evaluate(choice.whenTrue()),
                    () -> evaluate(choice.whenFalse()));
        } else if (expression instanceof Expr.ClassLiteral literal) {
            return Constant.of(here.scope.written(literal.type()));
        } else if (expression instanceof Expr.NewArray array) {
            Items.Form form = array.filled() ? Items.Form.EXACT : Items.Form.OPEN;
            return new Items(evaluateAll(array.elements()), form, here.scope.written(array.type()));
        } else if (expression instanceof Expr.InstanceOf test) {
            Value tested = evaluate(test.value());
            for (Variable binding : test.bindings()) {
                bindPattern(binding, tested, binding == test.bindings().get(0));
            }
            return Symbol.opaque("instanceof", Type.BOOLEAN, List.of(tested));
        } else if (expression instanceof Expr.Switch choice) {
            return statements.cases(choice.cases(), Stmt.JumpKind.YIELD);
        } else if (expression instanceof Expr.Forward reference) {
            return Functions.forward(here, evaluate(reference.target()), reference);
        }
        return here.scope.self();
    }

    /** Evaluates an expression whose value is dropped. A dropped publisher sends nothing. */
    void discard(Expr expression) {
        List<Node> nodes = here.run.flow.nodes();
        int first = nodes.size();
        Value value = evaluateAndKeepChanges(expression);
        if (expression instanceof Expr.Call) {
            here.run.flow.noteDropped(value);
            if (isUnsubscribed(value)) {
                nodes.subList(first, nodes.size()).forEach(Expressions::cancelIfReactive);
            }
        }
    }

    private static boolean isUnsubscribed(Value value) {
        Value each = value;
        while (each instanceof Symbol symbol && symbol.is(Symbol.Kind.RESULT)) {
            if (Words.hasAny(symbol.name(), SUBSCRIBING_WORDS)) {
                return false;
            }
            each = symbol.call().receiver();
        }
        return each.is(Symbol.Kind.REPLY);
    }

    private static void cancelIfReactive(Node node) {
        Command command = node.command();
        if (command != null
                && command.has(Flag.REACTIVE)
                && !command.has(Flag.PIPELINED)
                && !command.has(Flag.ATOMIC)) {
            node.cancel();
        }
    }

    /** Values never change, so a call that changes its receiver gives the receiver's variable a new value. */
    Value evaluateAndKeepChanges(Expr expression) {
        Value result = evaluate(expression);
        Expr root = expression instanceof Expr.Forward reference ? reference.target() : expression;
        while (root instanceof Expr.Call call && call.target() != null) {
            root = call.target();
        }
        if (root != expression && holdsOwnValue(root)) {
            Value before = evaluate(root);
            Value after = Mutations.after(here.evaluator, before, result);
            if (after != before) {
                assign(root, after);
            }
        }
        return result;
    }

    private boolean holdsOwnValue(Expr expression) {
        if (expression instanceof Expr.Name name) {
            Locals binding = here.locals.find(name.name());
            if (binding != null) {
                return binding.recipe() == null;
            }
        }
        boolean field = expression instanceof Expr.Name
                || (expression instanceof Expr.Select select && select.target() instanceof Expr.This);
        return field
                && here.run.purpose == Run.Purpose.FIELDS
                && place(expression).is(Symbol.Kind.FIELD);
    }

    private List<Value> evaluateAll(List<Expr> expressions) {
        List<Value> values = new ArrayList<>(expressions.size());
        for (Expr expression : expressions) {
            values.add(evaluate(expression));
        }
        return values;
    }

    private Value variable(String name) {
        Locals binding = here.locals.find(name);
        if (binding == null) {
            return read(Names.lookUp(here.evaluator, name, here.scope));
        }
        Expr recipe = binding.recipe();
        if (recipe == null) {
            return binding.value();
        }
        Locals now = here.locals;
        here.locals = binding.earlier();
        Value value = evaluate(recipe);
        here.locals = now;
        return value.as(binding.value().type());
    }

    private Value read(Value place) {
        return place instanceof Symbol field ? here.run.heap.getOrDefault(field, place) : place;
    }

    private Value place(Expr expression) {
        if (expression instanceof Expr.Select select) {
            return Names.member(evaluate(select.target()), select.name(), here.scope);
        }
        return Names.lookUp(here.evaluator, ((Expr.Name) expression).name(), here.scope);
    }

    private Value assign(Expr target, Value value) {
        if (target instanceof Expr.Name name && here.locals.find(name.name()) != null) {
            here.locals = here.locals.assigning(name.name(), value);
        } else if (target instanceof Expr.Operator element) {
            Expr array =
                    element.operands().isEmpty() ? target : element.operands().get(0);
            if (holdsOwnValue(array) && evaluate(array) instanceof Items items) {
                assign(array, items.with(List.of(value)));
            }
        } else if ((target instanceof Expr.Name || target instanceof Expr.Select)
                && place(target) instanceof Symbol field) {
            store(field, value);
            if (target instanceof Expr.Select select
                    && field.call().receiver() instanceof Symbol object
                    && object.isMadeHere()
                    && holdsOwnValue(select.target())) {
                assign(
                        select.target(),
                        object.influencedBy(List.of(Symbol.operation(Symbol.ASSIGNMENT, List.of(field, value)))));
            }
        }
        return value;
    }

    private void store(Symbol field, Value value) {
        Map<Symbol, Value> heap = here.run.heap;
        if (here.run.purpose != Run.Purpose.FIELDS && !(value instanceof Text || value instanceof Handle)) {
            // A call that is not entered may change the field again.
            heap.remove(field);
        } else if (here.run.guard == here.entryGuard) {
            heap.put(field, value);
        } else {
            heap.merge(field, value, (old, next) -> Values.join(old, next, List.of()));
        }
    }

    private Value call(Expr.Call call) {
        Expr target = call.target();
        Value receiver = target == null ? Names.receiver(here.evaluator, call.name(), here.scope) : evaluate(target);
        boolean virtual = !(target instanceof Expr.Super);
        List<Value> arguments = evaluateAll(call.arguments());
        Value result =
                Calls.perform(here, new Call(receiver, call.name(), arguments, here.scope, call.span(), virtual));
        for (int i = 0; i < arguments.size(); i++) {
            if (call.arguments().get(i) instanceof Expr.Name
                    && arguments.get(i) instanceof Symbol object
                    && object.isMadeHere()
                    && holdsOwnValue(call.arguments().get(i))) {
                // The callee may have changed it.
                assign(call.arguments().get(i), object.influencedBy(List.of(Values.UNASSIGNED)));
            }
        }
        return result;
    }

    private Value creation(Expr.New creation) {
        Value type = new TypeName(here.scope.written(creation.type()));
        List<Value> arguments = evaluateAll(creation.arguments());
        Call call = new Call(type, MethodDecl.CONSTRUCTOR, arguments, here.scope, creation.span(), true);
        if (creation.body() == null) {
            return Calls.perform(here, call);
        }
        return creation.body().kind() == TypeDecl.Kind.CONSTANT
                ? here.evaluator.construct(creation.body(), call, null)
                : function(here.evaluator.construct(creation.body(), call, new Surroundings(here.scope, here.locals)));
    }

    private Value function(Value function) {
        here.functions.add(function);
        return function;
    }

    private Value operation(Expr.Operator operator) {
        String symbol = operator.symbol();
        List<Expr> operands = operator.operands();
        if (operands.isEmpty()) {
            return Symbol.opaque("value", Type.UNKNOWN, List.of());
        }
        if (!symbol.equals("&&") && !symbol.equals("||")) {
            return Operators.lazily(symbol, evaluateAll(operands));
        }
        Value left = evaluate(operands.get(0));
        Value[] right = {Constant.of(symbol.equals("||"))};
        Supplier<Value> evaluated = () -> right[0] = evaluate(operands.get(1));
        Supplier<Value> skipped = () -> Values.UNASSIGNED;
        Locals bound = here.locals;
        here.either(left, symbol.equals("&&") ? evaluated : skipped, symbol.equals("&&") ? skipped : evaluated);
        keepPatternVariables(operands.get(1), bound);
        return Symbol.operation(symbol, List.of(left, right[0]));
    }

    /** A pattern's variables outlive the operand that binds them. */
    private void keepPatternVariables(Expr operand, Locals before) {
        if (operand instanceof Expr.InstanceOf test) {
            for (Variable binding : test.bindings()) {
                if (before.find(binding.name()) == null) {
                    Value tested = test.value() instanceof Expr.Name ? evaluate(test.value()) : Values.UNASSIGNED;
                    bindPattern(binding, tested, binding == test.bindings().get(0));
                }
            }
        } else if (operand instanceof Expr.Operator inner) {
            inner.operands().forEach(each -> keepPatternVariables(each, before));
        }
    }

    /** @param whole false for a component of a record pattern */
    void bindPattern(Variable variable, Value tested, boolean whole) {
        Type type = here.scope.written(variable.type());
        here.bind(variable.name(), type, whole ? tested : Symbol.opaque(variable.name(), type, List.of(tested)));
    }

    /** The case that a known selector picks; null where that is not known. */
    Stmt.@Nullable Case selectedCase(Value selector, List<Stmt.Case> cases) {
        Value known = here.evaluator.fold(selector);
        String constantName = Instance.constantName(known);
        if (constantName == null && !(known instanceof Constant)) {
            return null;
        }
        Stmt.Case otherwise = null;
        for (Stmt.Case each : cases) {
            for (Expr label : each.labels()) {
                Boolean same = (constantName != null && label instanceof Expr.Name name)
                        ? Boolean.valueOf(name.name().equals(constantName))
                        : Constant.truth(here.evaluator.force(Symbol.operation("==", List.of(known, evaluate(label)))));
                if (same == null || same) {
                    return same == null ? null : each;
                }
            }
            if (!each.bindings().isEmpty()) {
                return null;
            }
            otherwise = each.labels().isEmpty() ? each : otherwise;
        }
        return otherwise;
    }
}
