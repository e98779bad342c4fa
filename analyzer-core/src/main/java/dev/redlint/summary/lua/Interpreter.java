package dev.redlint.summary.lua;

import dev.redlint.summary.lua.LuaCall.Piece;
import dev.redlint.summary.lua.Scope.Variable;
import dev.redlint.summary.lua.Value.Function;
import dev.redlint.summary.lua.Value.Global;
import dev.redlint.summary.lua.Value.Origin;
import dev.redlint.summary.lua.Value.Table;
import dev.redlint.summary.lua.Value.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.ast.Block;
import org.luaj.vm2.ast.Exp;
import org.luaj.vm2.ast.FuncBody;
import org.luaj.vm2.ast.Name;
import org.luaj.vm2.ast.Stat;
import org.luaj.vm2.ast.TableConstructor;
import org.luaj.vm2.ast.TableField;

/** Walks a script once, through every branch and into its own functions, and notes the commands on the way. */
final class Interpreter {
    /** Functions that each call the next one twice would otherwise take for ever. */
    private static final int MOST_FUNCTION_CALLS = 2000;

    private final Operations operations = new Operations();
    private final List<LuaCall> calls = new ArrayList<>();
    private final Set<FuncBody> running = new HashSet<>();
    private int functionCalls;

    private Scope scope = new Scope(null);
    /** What the variables that the current branch assigns held before it. */
    private Map<Variable, Value> overwritten = new LinkedHashMap<>();
    /** What the current function may return. */
    private List<Value> returned = new ArrayList<>();
    /** Whether a comparison with a reply decides that the current branch runs. */
    private boolean checked;
    /** Whether such a comparison may have ended the current function already. */
    private boolean mayHaveLeft;

    List<LuaCall> run(Block script) {
        block(script);
        return List.copyOf(calls);
    }

    private void block(Block block) {
        Scope outer = scope;
        scope = new Scope(outer);
        statements(block);
        scope = outer;
    }

    private void statements(Block block) {
        for (Stat statement : listOf(Stat.class, block.stats)) {
            statement(statement);
        }
    }

    private void statement(Stat statement) {
        if (statement instanceof Block block) {
            block(block);
        } else if (statement instanceof Stat.FuncCallStat call) {
            call(call.funccall);
        } else if (statement instanceof Stat.LocalAssign local) {
            declare(local.names, values(local.values));
        } else if (statement instanceof Stat.Assign assignment) {
            List<Value> values = values(assignment.exps);
            List<Exp> targets = listOf(Exp.class, assignment.vars);
            for (int i = 0; i < targets.size(); i++) {
                assign(targets.get(i), valueAt(values, i));
            }
        } else if (statement instanceof Stat.LocalFuncDef function) {
            scope.declare(function.name.name, new Function(function.body, scope));
        } else if (statement instanceof Stat.FuncDef function && function.name.dots == null) {
            assign(scope.find(function.name.name.name), new Function(function.body, scope));
        } else if (statement instanceof Stat.Return exit) {
            returned.add(valueAt(values(exit.values), 0));
            mayHaveLeft |= checked;
        } else if (statement instanceof Stat.IfThenElse choice) {
            choose(choice);
        } else {
            loop(statement);
        }
    }

    private void choose(Stat.IfThenElse choice) {
        List<Exp> conditions = listOf(Exp.class, choice.elseifexps);
        conditions.add(0, choice.ifexp);
        List<Block> blocks = listOf(Block.class, choice.elseifblocks);
        blocks.add(0, choice.ifblock);
        if (choice.elseblock != null) {
            blocks.add(choice.elseblock);
        }
        Branches branches = new Branches();
        for (int i = 0; i < blocks.size(); i++) {
            if (i < conditions.size()) {
                branches.dependOn(value(conditions.get(i)));
            }
            branches.run(blocks.get(i));
        }
        branches.join();
    }

    private void loop(Stat loop) {
        Scope outer = scope;
        scope = new Scope(outer);
        Branches body = new Branches();
        if (loop instanceof Stat.WhileDo whileDo) {
            body.dependOn(value(whileDo.exp));
            body.run(whileDo.block);
        } else if (loop instanceof Stat.RepeatUntil repeat) {
            statements(repeat.block);
            value(repeat.exp);
        } else if (loop instanceof Stat.NumericFor counted) {
            values(List.of(counted.initial, counted.limit));
            scope.declare(counted.name.name, operations.unknown(Origin.SCRIPT));
            body.run(counted.block);
        } else if (loop instanceof Stat.GenericFor each) {
            declare(each.names, values(each.exps));
            body.run(each.block);
        }
        body.join();
        scope = outer;
    }

    /** Blocks of which at most one runs. Each starts from the same state, and what any assigns is unknown after. */
    private final class Branches {
        private final Map<Variable, Origin> assigned = new LinkedHashMap<>();
        private final boolean checkedBefore = checked;
        private final boolean leftBefore = mayHaveLeft;
        private boolean leftInAny = mayHaveLeft;

        void dependOn(Value condition) {
            checked |= condition.origin() == Origin.COMPARISON;
        }

        void run(Block block) {
            Map<Variable, Value> outer = overwritten;
            overwritten = new LinkedHashMap<>();
            block(block);
            for (Map.Entry<Variable, Value> change : overwritten.entrySet()) {
                Variable variable = change.getKey();
                Origin origin = checked && !checkedBefore ? Origin.COMPARISON : variable.value.origin();
                variable.value = change.getValue();
                assigned.put(variable, origin.and(assigned.getOrDefault(variable, variable.value.origin())));
            }
            overwritten = outer;
            leftInAny |= mayHaveLeft;
            mayHaveLeft = leftBefore;
        }

        void join() {
            for (Map.Entry<Variable, Origin> change : assigned.entrySet()) {
                assign(change.getKey(), operations.unknown(change.getValue()));
            }
            checked = checkedBefore;
            mayHaveLeft |= leftInAny;
        }
    }

    private void declare(@Nullable List<?> names, List<Value> values) {
        int index = 0;
        for (Name name : listOf(Name.class, names)) {
            scope.declare(name.name, valueAt(values, index++));
        }
    }

    private void assign(Exp target, Value value) {
        if (target instanceof Exp.NameExp variable) {
            assign(scope.find(variable.name.name), value);
        } else if (target instanceof Exp.IndexExp element && value(element.lhs) instanceof Table table) {
            Long index = Text.integer(value(element.exp));
            if (index != null && index > 0 && index <= table.items.size()) {
                table.items.set(index.intValue() - 1, operations.unknown(value.origin()));
            } else {
                table.open = true;
            }
        }
    }

    private void assign(Variable variable, Value value) {
        overwritten.putIfAbsent(variable, variable.value);
        variable.value = value;
    }

    /** A call at the end of a list gives all its results. */
    private List<Value> values(@Nullable List<?> list) {
        List<Exp> expressions = listOf(Exp.class, list);
        List<Value> values = new ArrayList<>();
        for (int i = 0; i < expressions.size(); i++) {
            if (i == expressions.size() - 1 && expressions.get(i) instanceof Exp.FuncCall call) {
                values.addAll(call(call));
            } else {
                values.add(value(expressions.get(i)));
            }
        }
        return values;
    }

    private Value valueAt(List<Value> values, int index) {
        return index < values.size() ? values.get(index) : operations.unknown(Origin.of(values));
    }

    private Value value(Exp expression) {
        if (expression instanceof Exp.Constant constant) {
            String text = constant.value.tojstring();
            return constant.value.isstring() ? Text.of(text) : new Global(text);
        } else if (expression instanceof Exp.NameExp variable) {
            return scope.find(variable.name.name).value;
        } else if (expression instanceof Exp.ParensExp parentheses) {
            return value(parentheses.exp);
        } else if (expression instanceof Exp.FieldExp field) {
            return operations.element(value(field.lhs), Text.of(field.name.name));
        } else if (expression instanceof Exp.IndexExp element) {
            return operations.element(value(element.lhs), value(element.exp));
        } else if (expression instanceof Exp.UnopExp unary) {
            return operations.unary(unary.op, value(unary.rhs));
        } else if (expression instanceof Exp.BinopExp binary) {
            return binary(binary);
        } else if (expression instanceof Exp.FuncCall call) {
            return valueAt(call(call), 0);
        } else if (expression instanceof Exp.AnonFuncDef function) {
            return new Function(function.body, scope);
        } else if (expression instanceof TableConstructor constructor) {
            return table(constructor);
        }
        return operations.unknown(Origin.SCRIPT);
    }

    private Value binary(Exp.BinopExp binary) {
        Value left = value(binary.lhs);
        boolean checkedBefore = checked;
        checked |= (binary.op == Lua.OP_AND || binary.op == Lua.OP_OR) && left.origin() == Origin.COMPARISON;
        Value right = value(binary.rhs);
        checked = checkedBefore;
        return operations.binary(binary.op, left, right);
    }

    private Table table(TableConstructor constructor) {
        List<Exp> items = new ArrayList<>();
        for (TableField field : listOf(TableField.class, constructor.fields)) {
            if (field.index == null && field.name == null) {
                items.add(field.rhs);
            } else {
                value(field.rhs);
            }
        }
        Table table = new Table();
        table.items.addAll(values(items));
        return table;
    }

    private List<Value> call(Exp.FuncCall call) {
        Value target = value(call.lhs);
        List<Value> arguments = values(call.args.exps);
        if (call instanceof Exp.MethodCall method) {
            arguments.add(0, target);
            return operations.call("string.".concat(method.name), arguments);
        }
        return call(target, arguments);
    }

    private List<Value> call(Value target, List<Value> arguments) {
        if (target instanceof Function function) {
            return List.of(enter(function, arguments));
        }
        String name = target instanceof Global global ? global.name() : "";
        switch (name) {
            case "redis.call", "redis.pcall", "server.call", "server.pcall" -> {
                return List.of(send(arguments));
            }
            case "pcall" -> {
                if (!arguments.isEmpty()) {
                    List<Value> results = call(arguments.get(0), arguments.subList(1, arguments.size()));
                    return List.of(operations.unknown(Origin.SCRIPT), valueAt(results, 0));
                }
            }
            case "error" -> mayHaveLeft |= checked;
            case "assert" -> mayHaveLeft |= valueAt(arguments, 0).origin() == Origin.COMPARISON;
            default -> {}
        }
        return operations.call(name, arguments);
    }

    private Value enter(Function function, List<Value> arguments) {
        if (++functionCalls > MOST_FUNCTION_CALLS || !running.add(function.body())) {
            return operations.unknown(Origin.of(arguments));
        }
        Scope callerScope = scope;
        List<Value> callerReturned = returned;
        boolean callerLeft = mayHaveLeft;
        scope = new Scope(function.scope());
        returned = new ArrayList<>();
        declare(function.body().parlist.names, arguments);
        statements(function.body().block);
        Origin origin = mayHaveLeft && !callerLeft && !checked ? Origin.COMPARISON : Origin.of(returned);
        Value result = returned.size() == 1 && returned.get(0).origin() == origin
                ? returned.get(0)
                : operations.unknown(origin);
        scope = callerScope;
        returned = callerReturned;
        mayHaveLeft = callerLeft;
        running.remove(function.body());
        return result;
    }

    private Value send(List<Value> words) {
        if (words.isEmpty()) {
            return Operations.NIL;
        }
        List<List<Piece>> arguments = new ArrayList<>();
        for (Value word : words) {
            arguments.add(operations.text(word).pieces());
        }
        calls.add(new LuaCall(List.copyOf(arguments), checked || mayHaveLeft));
        // That a key exists says nothing of whose it is.
        return operations.unknown("exists".equalsIgnoreCase(Text.literal(words.get(0))) ? Origin.SCRIPT : Origin.REPLY);
    }

    /** The parser's lists have no type arguments, and are null where empty. */
    private static <T> List<T> listOf(Class<T> type, @Nullable List<?> untyped) {
        List<T> typed = new ArrayList<>();
        if (untyped != null) {
            for (Object element : untyped) {
                typed.add(type.cast(element));
            }
        }
        return typed;
    }
}
