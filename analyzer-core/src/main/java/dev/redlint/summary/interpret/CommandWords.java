package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Closure;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads a command that is given as words, as a raw call or a script gives it. */
final class CommandWords {
    private CommandWords() {}

    /** The command that a string, or a constant of a client's enum, names. */
    static @Nullable String name(Evaluator evaluator, Value word) {
        Value known = evaluator.force(word);
        if (known instanceof Closure closure) {
            known = evaluator.force(evaluator.interpreter().result(closure, List.of(Values.UNASSIGNED)));
        } else if (known instanceof Symbol made
                && made.is(Symbol.Kind.RESULT)
                && made.call().receiver() instanceof TypeName
                && made.operands().size() == 2) {
            known = evaluator.force(made.call().argument(0));
        }
        String name = evaluator.isLibraryConstant(known) ? ((Symbol) known).name() : Constant.string(known);
        return name == null ? null : name.trim().toUpperCase(Locale.ROOT);
    }

    /** Fills the request from the words after the name, and gives the name as the models spell it. */
    static String parse(Evaluator evaluator, String name, List<Value> words, Request request) {
        Syntax syntax = syntax(name);
        request.flags.addAll(syntax.flags);
        for (int i = 0; i < words.size(); i++) {
            Role role = syntax.roles.get(Math.min(i, syntax.roles.size() - 1));
            String word = role == Role.OPTIONS ? name(evaluator, words.get(i)) : null;
            if (role != Role.OPTIONS) {
                request.bind(role, words.get(i));
            } else if (word != null && word.matches("[EP]X(AT)?") && i + 1 < words.size()) {
                request.bind(
                        word.endsWith("AT") ? Role.DEADLINE : word.equals("EX") ? Role.SECONDS : Role.MILLIS,
                        words.get(++i));
            } else if (word == null) {
                request.flags.add(Flag.EXPIRES);
            } else {
                request.addWord(word);
            }
        }
        return syntax.name;
    }

    /** The last role takes the remaining words. */
    private record Syntax(String name, Set<Flag> flags, List<Role> roles) {
        Syntax(String name, Role... roles) {
            this(name, Set.of(), List.of(roles));
        }
    }

    private static Syntax syntax(String name) {
        return switch (name) {
            case "SET" -> new Syntax(name, Role.KEY, Role.VALUE, Role.OPTIONS);
            case "SETNX" -> new Syntax("SET", Set.of(Flag.NX), List.of(Role.KEY, Role.VALUE));
            case "SETEX" -> new Syntax("SET", Role.KEY, Role.SECONDS, Role.VALUE);
            case "PSETEX" -> new Syntax("SET", Role.KEY, Role.MILLIS, Role.VALUE);
            case "EXPIRE" -> new Syntax(name, Role.KEY, Role.SECONDS, Role.OPTIONS);
            case "PEXPIRE" -> new Syntax("EXPIRE", Role.KEY, Role.MILLIS, Role.OPTIONS);
            case "EXPIREAT", "PEXPIREAT" -> new Syntax("EXPIRE", Role.KEY, Role.DEADLINE, Role.OPTIONS);
            case "HEXPIRE" -> new Syntax(name, Role.KEY, Role.SECONDS, Role.IGNORED);
            case "HPEXPIRE" -> new Syntax("HEXPIRE", Role.KEY, Role.MILLIS, Role.IGNORED);
            case "HEXPIREAT", "HPEXPIREAT" -> new Syntax("HEXPIRE", Role.KEY, Role.DEADLINE, Role.IGNORED);
            case "GETEX" -> new Syntax(name, Role.KEY, Role.OPTIONS);
            case "DELEX" -> new Syntax("DEL", Role.KEY, Role.OPTIONS);
            case "DELIFEQ" -> new Syntax("DEL", Set.of(Flag.IFEQ), List.of(Role.KEY, Role.VALUE));
            case "MSET", "MSETNX" -> new Syntax(name, Role.ENTRIES);
            case "DEL", "UNLINK", "EXISTS", "MGET", "WATCH", "SINTER", "SUNION", "SDIFF" -> new Syntax(name, Role.KEYS);
            case "LRANGE", "ZRANGE", "ZREVRANGE", "LTRIM" ->
                new Syntax(name, Role.KEY, Role.START, Role.STOP, Role.OPTIONS);
            case "HSET", "HMSET", "HSETNX", "HGET", "HDEL", "HINCRBY" ->
                new Syntax(name, Role.KEY, Role.FIELD, Role.VALUE);
            case "ZADD" -> new Syntax(name, Role.KEY, Role.SCORE, Role.VALUE);
            case "EVAL", "EVALSHA" -> new Syntax("EVAL", Role.SCRIPT, Role.KEYCOUNT, Role.ARGS);
            default ->
                name.equals("KEYS") || Command.needsKey(name)
                        ? new Syntax(name, Role.KEY, Role.VALUE)
                        : new Syntax(name.equals("RAW") ? "" : name, Role.IGNORED);
        };
    }
}
