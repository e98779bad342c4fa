package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import java.util.List;
import java.util.Set;

/** Finds the calls of a command that the models do not know: clients name their methods after the commands. */
public final class NamedCommands {
    private NamedCommands() {}

    /** The calls of a command, named as in {@code BGSAVE}, {@code CONFIG SET}, or {@code CONFIG} for all its subcommands. */
    public static List<Call> calls(Facts facts, String command) {
        Inspector inspector = new Inspector(facts.evaluator());
        List<Call> calls =
                inspector.calls(facts.evaluator().resolver().index().parsed(), method -> spells(method, command));
        calls.removeIf(call -> call.constructs() || !inspector.isOnClient(call));
        return calls;
    }

    /** Whether the call sends a raw command with this subcommand. */
    public static boolean hasSubcommand(RedisCall call, String subcommand) {
        return call.chain().get(call.chain().size() - 1).arguments().stream()
                .flatMap(argument -> argument.provenance().stream())
                .map(word -> word instanceof Symbol symbol ? symbol.name() : Constant.string(word))
                .anyMatch(subcommand::equalsIgnoreCase);
    }

    private static boolean spells(String method, String command) {
        String[] words = command.replace("-", "").split(" ", 2);
        if (words.length == 2) {
            // Spring has setConfig for CONFIG SET.
            return method.equalsIgnoreCase(words[0] + words[1]) || method.equalsIgnoreCase(words[1] + words[0]);
        }
        boolean container = Set.of(
                        "CONFIG", "CLIENT", "CLUSTER", "SCRIPT", "ACL", "MODULE", "FUNCTION", "SLOWLOG", "MEMORY")
                .contains(command);
        return container
                ? Words.of(method).size() > 1 && Words.of(method).get(0).equalsIgnoreCase(command)
                : method.equalsIgnoreCase(command);
    }
}
