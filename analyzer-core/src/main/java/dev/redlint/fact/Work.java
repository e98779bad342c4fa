package dev.redlint.fact;

import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.Set;

/** Tells the calls that do a method's work, and so take time and may fail, from logging, accessors and formatting. */
public final class Work {
    private static final Set<String> LOGGER_WORDS = Set.of("log", "logger", "out", "err");
    private static final Set<String> HARMLESS = Set.of("toString", "equals", "printStackTrace", "interrupt", "close");

    private Work() {}

    public static boolean isSubstantial(Evaluator evaluator, Node node) {
        Command command = node.command();
        Call call = node.call();
        if (command != null || call == null) {
            return command != null && command.isSent() && !command.has(Flag.PIPELINED) && !command.has(Flag.REACTIVE);
        }
        Value receiver = call.receiver();
        if (call.constructs() || HARMLESS.contains(call.name())) {
            return false;
        }
        if (receiver instanceof TypeName) {
            return call.name().equals("sleep")
                    || receiver.type()
                            .simpleName()
                            .equals(call.scope().method().owner().name());
        }
        if (!(receiver instanceof Symbol symbol) || isLogging(call)) {
            return false;
        }
        boolean collaborator = symbol.is(Symbol.Kind.FIELD) || symbol.is(Symbol.Kind.THIS);
        Type type = collaborator ? evaluator.typeOf(symbol) : symbol.type();
        if (type.shape() == Shape.UNIT) {
            return call.name().equals("sleep");
        }
        return (type.shape() == Shape.OTHER || type.shape() == Shape.FUNCTION)
                && !type.simpleName().startsWith("Atomic")
                && !isAccessor(call, collaborator);
    }

    public static boolean isLogging(Call call) {
        return call.receiver() instanceof Symbol symbol && Words.hasAny(symbol.name(), LOGGER_WORDS);
    }

    /** A service's {@code getById(id)} and {@code setStock(n)} are work; an entity's {@code getId()} is none. */
    private static boolean isAccessor(Call call, boolean ofCollaborator) {
        return call.name().matches("(get|is|set)[A-Z].*")
                && (!ofCollaborator || call.arguments().isEmpty());
    }
}
