package dev.redlint.summary.lua;

import dev.redlint.summary.lua.LuaCall.ArgumentAt;
import dev.redlint.summary.lua.LuaCall.KeyAt;
import dev.redlint.summary.lua.LuaCall.Unknown;
import dev.redlint.summary.lua.Value.Global;
import dev.redlint.summary.lua.Value.Origin;
import dev.redlint.summary.lua.Value.Table;
import dev.redlint.summary.lua.Value.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.luaj.vm2.Lua;

/** Lua's operators and library functions, on values that are only partly known. */
final class Operations {
    static final Value NIL = new Global("nil");

    /** A script can double the size of a value on every line. */
    private static final int LARGEST_VALUE = 4096;

    private final Map<List<Value>, Text> elements = new HashMap<>();
    private int unknowns;

    Text unknown(Origin origin) {
        return new Text(List.of(new Unknown("lua".concat(Integer.toString(++unknowns)))), origin);
    }

    Text text(Value value) {
        return value instanceof Text text ? text : unknown(Origin.SCRIPT);
    }

    Value unary(int operator, Value operand) {
        return operator == Lua.OP_UNM ? binary(Lua.OP_SUB, Text.of("0"), operand) : unknown(operand.origin());
    }

    Value binary(int operator, Value left, Value right) {
        Origin origin = left.origin().and(right.origin());
        return switch (operator) {
            case Lua.OP_CONCAT -> concatenate(left, right);
            case Lua.OP_EQ, Lua.OP_NEQ, Lua.OP_LT, Lua.OP_LE, Lua.OP_GT, Lua.OP_GE ->
                // A comparison with nil or false only asks whether there is a value.
                left instanceof Global || right instanceof Global ? unknown(origin) : comparison(origin);
            default -> arithmetic(operator, left, right, origin);
        };
    }

    Value element(Value container, Value index) {
        Long constant = Text.integer(index);
        int position = constant != null && constant > 0 && constant <= Integer.MAX_VALUE ? constant.intValue() : 0;
        if (container instanceof Global global) {
            String field = Text.literal(index);
            return switch (global.name()) {
                case "KEYS" -> Text.of(new KeyAt(position));
                case "ARGV" -> Text.of(new ArgumentAt(position));
                default -> field == null ? unknown(Origin.SCRIPT) : new Global(String.join(".", global.name(), field));
            };
        }
        if (container instanceof Table table) {
            return position > 0 && position <= table.items.size()
                    ? table.items.get(position - 1)
                    : unknown(Origin.of(table.items));
        }
        return elements.computeIfAbsent(List.of(container, index), pair -> unknown(Origin.of(pair)));
    }

    Value anyElement(Value container) {
        return element(container, unknown(Origin.SCRIPT));
    }

    /** The results of a function that the script does not define. */
    List<Value> call(String function, List<Value> arguments) {
        Value first = arguments.isEmpty() ? NIL : arguments.get(0);
        Origin origin = Origin.of(arguments);
        if (function.startsWith("table.") && first instanceof Table table) {
            table.open = true;
        }
        return switch (function) {
            case "tonumber", "tostring" -> List.of(first);
            case "unpack", "table.unpack" -> unpack(first, arguments.size() == 1);
            case "pairs", "ipairs" -> List.of(unknown(Origin.SCRIPT), anyElement(first));
            case "string.format" -> List.of(format(first, arguments));
            case "string.find", "string.match", "rawequal" -> List.of(comparison(origin));
            default -> List.of(unknown(origin));
        };
    }

    private Text comparison(Origin operands) {
        return unknown(operands == Origin.SCRIPT ? Origin.SCRIPT : Origin.COMPARISON);
    }

    private Text concatenate(Value left, Value right) {
        Text joined = text(left).append(text(right));
        return joined.size() <= LARGEST_VALUE ? joined : unknown(joined.origin());
    }

    private Value arithmetic(int operator, Value left, Value right, Origin origin) {
        Long a = Text.integer(left);
        Long b = Text.integer(right);
        if (a == null || b == null) {
            return unknown(origin);
        }
        return switch (operator) {
            case Lua.OP_ADD -> Text.of(Long.toString(a + b));
            case Lua.OP_SUB -> Text.of(Long.toString(a - b));
            case Lua.OP_MUL -> Text.of(Long.toString(a * b));
            default -> unknown(origin);
        };
    }

    private List<Value> unpack(Value container, boolean whole) {
        if (!(whole && container instanceof Table table && table.items.size() <= LARGEST_VALUE)) {
            return List.of(anyElement(container));
        }
        List<Value> items = new ArrayList<>(table.items);
        if (table.open) {
            items.add(anyElement(table));
        }
        return items;
    }

    private Value format(Value pattern, List<Value> arguments) {
        String literal = Text.literal(pattern);
        String[] parts = literal == null ? new String[0] : literal.split("%[sd]", -1);
        if (parts.length == 0
                || parts.length != arguments.size()
                || String.join("", parts).contains("%")) {
            return unknown(Origin.of(arguments));
        }
        Text result = Text.of(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            result = concatenate(concatenate(result, arguments.get(i)), Text.of(parts[i]));
        }
        return result;
    }
}
