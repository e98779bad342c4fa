package dev.redlint.summary.lua;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.Lua;
import org.luaj.vm2.ast.Block;
import org.luaj.vm2.ast.Exp;
import org.luaj.vm2.ast.Name;
import org.luaj.vm2.ast.Stat;
import org.luaj.vm2.ast.Visitor;

/** Finds the elements of {@code KEYS} and {@code ARGV} that a script cannot do without. */
final class Inputs extends Visitor {
    private static final Set<String> TABLES = Set.of("KEYS", "ARGV");

    private final Set<LuaInput> read = new LinkedHashSet<>();
    private final Set<LuaInput> optional = new HashSet<>();
    /** The tables that the script counts or goes through, and so takes at any length. */
    private final Set<String> measured = new HashSet<>();

    private final Map<String, LuaInput> aliases = new HashMap<>();
    private int tests;
    /** Whether a condition has tested an argument, which may pick a mode that needs more of them. */
    private boolean hasModes;

    static List<LuaInput> required(Block script) {
        Inputs inputs = new Inputs();
        inputs.visit(script);
        return inputs.read.stream()
                .filter(input -> !inputs.optional.contains(input) && !inputs.measured.contains(input.table()))
                .toList();
    }

    private @Nullable LuaInput input(Exp expression) {
        if (expression instanceof Exp.ParensExp parentheses) {
            return input(parentheses.exp);
        }
        if (expression instanceof Exp.NameExp variable) {
            return aliases.get(variable.name.name);
        }
        if (expression instanceof Exp.FuncCall call
                && call.lhs instanceof Exp.NameExp function
                && function.name.name.equals("tonumber")
                && call.args.exps != null
                && call.args.exps.size() == 1) {
            return input((Exp) call.args.exps.get(0));
        }
        return expression instanceof Exp.IndexExp element
                        && element.lhs instanceof Exp.NameExp table
                        && TABLES.contains(table.name.name)
                        && element.exp instanceof Exp.Constant index
                        && index.value.isinttype()
                ? new LuaInput(table.name.name, index.value.toint())
                : null;
    }

    private void use(Exp expression) {
        LuaInput input = input(expression);
        if (input != null && !hasModes) {
            read.add(input);
        }
    }

    private void test(Exp expression) {
        LuaInput input = input(expression);
        if (input != null) {
            optional.add(input);
            tests++;
        }
    }

    @Override
    public void visit(Exp.IndexExp element) {
        if (input(element) == null) {
            super.visit(element);
        }
        use(element);
    }

    @Override
    public void visit(Exp.NameExp variable) {
        if (TABLES.contains(variable.name.name)) {
            measured.add(variable.name.name);
        }
        use(variable);
    }

    /** A variable that is only given an element does not need it yet. */
    @Override
    public void visit(Stat.LocalAssign local) {
        LuaInput input = local.values != null && local.values.size() == 1 ? input((Exp) local.values.get(0)) : null;
        if (input == null) {
            super.visit(local);
        } else {
            aliases.put(((Name) local.names.get(0)).name, input);
        }
    }

    @Override
    public void visit(Exp.UnopExp unary) {
        if (unary.op == Lua.OP_NOT) {
            test(unary.rhs);
        }
        super.visit(unary);
    }

    @Override
    public void visit(Exp.BinopExp binary) {
        if (binary.op == Lua.OP_AND || binary.op == Lua.OP_OR || equatesWithConstant(binary)) {
            test(binary.lhs);
            test(binary.rhs);
        }
        super.visit(binary);
    }

    private static boolean equatesWithConstant(Exp.BinopExp binary) {
        return (binary.op == Lua.OP_EQ || binary.op == Lua.OP_NEQ)
                && (binary.lhs instanceof Exp.Constant || binary.rhs instanceof Exp.Constant);
    }

    @Override
    public void visit(Stat.IfThenElse choice) {
        int testsBefore = tests;
        test(choice.ifexp);
        choice.ifexp.accept(this);
        if (choice.elseifexps != null) {
            for (Object condition : choice.elseifexps) {
                test((Exp) condition);
                ((Exp) condition).accept(this);
            }
        }
        // An early return may end one mode, so the rest of the script is in doubt too.
        hasModes |= tests > testsBefore;
        super.visit(choice);
    }
}
