package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.ScriptSource;
import dev.redlint.summary.eval.Containers;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.lua.LuaCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Adds the commands of one client call to the flow: one for each key, and those of a script or a raw command. */
final class Sender {
    private static final Set<String> WHOLE_COLLECTION = Set.of("HGETALL", "HKEYS", "HVALS", "SMEMBERS");
    private static final Set<String> INDEX_RANGES = Set.of("LRANGE", "ZRANGE", "ZREVRANGE");

    private final Activation here;
    private final Evaluator evaluator;
    private final Call call;
    private final Value reply;
    private @Nullable Command script;

    Sender(Activation here, Call call, Value reply) {
        this.here = here;
        this.evaluator = here.evaluator;
        this.call = call;
        this.reply = reply;
    }

    void send(String name, Request request) {
        if (here.run.purpose != Run.Purpose.EFFECTS) {
            return;
        }
        switch (name) {
            case "RAW" -> sendRaw(request);
            case "EVAL" -> sendScript(request);
            default -> sendPlain(name, request);
        }
    }

    void close(Request request, Value closed) {
        request.bind(Role.CONNECTION, closed);
        send("CLOSE", request);
    }

    private Command sendPlain(String name, Request request) {
        if (here.run.inMulti) {
            request.flags.add(Flag.ATOMIC);
        }
        if (name.equals("MULTI") || name.equals("EXEC") || name.equals("DISCARD")) {
            here.run.inMulti = name.equals("MULTI");
        }
        if (WHOLE_COLLECTION.contains(name) || (INDEX_RANGES.contains(name) && spansAll(request))) {
            request.flags.add(Flag.WHOLE);
        }
        boolean deletes = request.flags.contains(Flag.NULL_DELETES) && Constant.isNull(request.roles.get(Role.VALUE));
        Expiry expiry = request.expiry();
        String sent = deletes ? "DEL" : name.equals("EXPIRE") && !expiry.isGiven() ? "PERSIST" : name;
        List<Key> keys = keys(sent, request);
        Command command = null;
        for (Key key : keys.isEmpty() ? List.of(Key.NONE) : keys) {
            command = new Command(sent, key, keys, expiry, request.roles, request.flags, request.client, reply, script);
            here.run.add(call, command);
        }
        return Objects.requireNonNull(command);
    }

    private List<Key> keys(String name, Request request) {
        Set<Key> keys = new LinkedHashSet<>();
        for (Value value : request.keyValues()) {
            keys.addAll(evaluator.keysOf(value));
        }
        if (!request.namesKeys()
                && script == null
                && Command.needsKey(name)
                && !(call.receiver() instanceof TypeName)) {
            // The receiver was bound to its key somewhere out of sight.
            return evaluator.keysOf(call.receiver());
        }
        return List.copyOf(keys);
    }

    private boolean spansAll(Request request) {
        Value start = request.roles.getOrDefault(Role.START, Constant.of(0L));
        Value stop = request.roles.get(Role.STOP);
        if (stop == null || request.flags.contains(Flag.BY_VALUE)) {
            return false;
        }
        Long first = Constant.number(evaluator.fold(start));
        Long last = Constant.number(evaluator.fold(stop));
        return first != null && first == 0 && last != null && (last == -1 || last >= Integer.MAX_VALUE);
    }

    private void sendRaw(Request request) {
        List<Value> words = new ArrayList<>();
        if (request.roles.containsKey(Role.COMMAND)) {
            words.add(request.roles.get(Role.COMMAND));
        }
        words.addAll(request.keyValues());
        words.addAll(Containers.spread(evaluator, request.list(Role.ARGS)));
        sendWords(words, request.withoutArguments());
    }

    private void sendWords(List<Value> words, Request request) {
        String name = words.isEmpty() ? null : CommandWords.name(evaluator, words.get(0));
        if (name == null) {
            words.stream().skip(1).limit(1).forEach(key -> request.bind(Role.KEY, key));
            sendPlain("RAW", request);
        } else {
            send(CommandWords.parse(evaluator, name, words.subList(1, words.size()), request), request);
        }
    }

    private void sendScript(Request request) {
        List<Value> arguments = Containers.spread(evaluator, request.list(Role.ARGS));
        Value keyCount = request.roles.get(Role.KEYCOUNT);
        if (keyCount != null) {
            Long count = Constant.number(evaluator.fold(keyCount));
            int keys = (int) Math.max(0, Math.min(count == null ? 1 : count, arguments.size()));
            arguments.subList(0, keys).forEach(key -> request.bind(Role.KEYS, key));
            arguments = arguments.subList(keys, arguments.size());
        }
        List<Value> keys = request.keyValues();
        Command eval = sendPlain("EVAL", request);
        Value given = request.roles.get(Role.SCRIPT);
        ScriptSource source = given == null || script != null
                ? null
                : here.run.scripts.among(evaluator.sources(given), call.site().file());
        if (source == null) {
            return;
        }
        script = eval;
        for (LuaCall each : here.run.scripts.calls(source)) {
            Request inner = request.withoutArguments();
            inner.flags.add(Flag.ATOMIC);
            if (each.checked()) {
                inner.flags.add(Flag.IFEQ);
            }
            List<Value> words = new ArrayList<>();
            for (List<LuaCall.Piece> pieces : each.arguments()) {
                words.add(word(source, pieces, keys, arguments));
            }
            sendWords(words, inner);
        }
        script = null;
    }

    private Value word(ScriptSource source, List<LuaCall.Piece> pieces, List<Value> keys, List<Value> arguments) {
        List<Value> values = new ArrayList<>();
        for (LuaCall.Piece piece : pieces) {
            if (piece instanceof LuaCall.Literal literal) {
                values.addAll(source.filled(literal.text()));
            } else if (piece instanceof LuaCall.KeyAt key) {
                values.add(at(keys, key.index(), "KEYS"));
            } else if (piece instanceof LuaCall.ArgumentAt argument) {
                values.add(at(arguments, argument.index(), "ARGV"));
            } else {
                values.add(Symbol.element(((LuaCall.Unknown) piece).name(), reply));
            }
        }
        return values.size() == 1 ? values.get(0) : Text.of(values);
    }

    private Value at(List<Value> values, int index, String table) {
        if (index >= 1 && index <= values.size()) {
            return values.get(index - 1);
        }
        if (values.isEmpty() || index == 0) {
            return values.isEmpty() ? Symbol.element(table, reply) : Values.oneOf(values);
        }
        // The last value stands for a collection of unknown length.
        return Symbol.operation(table + index, List.of(values.get(values.size() - 1)));
    }
}
