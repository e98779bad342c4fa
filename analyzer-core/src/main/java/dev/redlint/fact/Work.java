package dev.redlint.fact;

import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.Set;

/** Tells the calls that do a method's work, and so take time and may fail, from logging, accessors and formatting. */
public final class Work {
    private static final Set<String> LOGGERS = Set.of("Logger", "Log", "PrintStream");
    private static final Set<String> LOG_LEVELS =
            Set.of("trace", "debug", "info", "warn", "error", "println", "printf");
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
        if (!(receiver instanceof Symbol symbol) || isLogging(evaluator, call)) {
            return false;
        }
        boolean collaborator = symbol.is(Symbol.Kind.FIELD) || symbol.is(Symbol.Kind.THIS);
        Type type = collaborator ? evaluator.typeOf(symbol) : symbol.type();
        if (type.shape() == Shape.UNIT) {
            return call.name().equals("sleep");
        }
        return (type.shape() == Shape.OTHER || type.shape() == Shape.FUNCTION)
                && !type.simpleName().startsWith("Atomic")
                && !isAccessor(evaluator, call, collaborator);
    }

    /** Lombok's logger has no declaration, and so no type. */
    public static boolean isLogging(Evaluator evaluator, Call call) {
        Type type = evaluator.typeOf(call.receiver());
        return LOGGERS.contains(type.simpleName()) || (LOG_LEVELS.contains(call.name()) && !evaluator.isOwn(call));
    }

    /**
     * The project's own method is one if it calls nothing. Of other code's, a service's {@code getById(id)} and
     * {@code setStock(n)} are work; an entity's {@code getId()} is none.
     */
    private static boolean isAccessor(Evaluator evaluator, Call call, boolean ofCollaborator) {
        Target target = evaluator.targets().of(call);
        if (target instanceof Target.Declared own) {
            MethodDecl method = own.method();
            return method.code() != null
                    && method.called().isEmpty()
                    && (method.parameters().isEmpty()
                            ? !method.returnType().simpleName().equals("void")
                            : method.owner().fields().keySet().stream().anyMatch(method::assigns));
        }
        return target instanceof Target.Getter
                || (call.name().matches("(get|is|set)[A-Z].*")
                        && (!ofCollaborator || call.arguments().isEmpty()));
    }
}
