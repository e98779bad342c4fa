package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.rule.advice.ClientCall;
import java.util.Optional;

/**
 * The client and the key that a call works on, as source text. Two calls with equal targets reach the same key of the
 * same server, through the same serializer.
 *
 * @param key empty where the client variable stands for one key
 */
record Target(String client, String key) {
    private static final int MAX_STEPS = 8;

    /** Empty where working it out again could have an effect or give another. */
    static Optional<Target> of(MethodCallExpr call, ClientCall client) {
        Expression key = takesKey(client, call) ? call.getArgument(0) : null;
        Expression receiver = call.getScope().orElseThrow();
        for (int step = 0; step < MAX_STEPS; step++) {
            Expression made = Expressions.onlyValue(receiver)
                    .filter(value -> !Nodes.usesChangingVariable(value))
                    .orElse(receiver);
            if (!(made instanceof MethodCallExpr view && view.hasScope() && isView(client, view))) {
                break;
            }
            if (view.getArguments().isNonEmpty()) {
                if (!view.getArguments().stream().allMatch(Expressions::isPure)) {
                    break;
                }
                key = view.getArgument(0);
            }
            receiver = view.getScope().orElseThrow();
        }
        return Expressions.isName(receiver) && Expressions.isPure(receiver) && (key == null || Expressions.isPure(key))
                ? Optional.of(new Target(receiver.toString(), key == null ? "" : key.toString()))
                : Optional.empty();
    }

    private static boolean takesKey(ClientCall client, MethodCallExpr call) {
        return client.type().methods(call.getNameAsString()).stream()
                .anyMatch(line ->
                        !line.parameters().isEmpty() && line.parameterAt(0).role() == Role.KEY);
    }

    /** A method such as {@code opsForValue()}, which sends and opens nothing. */
    private static boolean isView(ClientCall client, MethodCallExpr call) {
        var lines = client.type().library().types().stream()
                .flatMap(type -> type.ownMethods().stream())
                .filter(line -> line.name().equals(call.getNameAsString()))
                .toList();
        return !lines.isEmpty() && lines.stream().allMatch(Target::onlyPassesOn);
    }

    private static boolean onlyPassesOn(MethodModel line) {
        return line.command() == null && line.returns() != null && line.flags().isEmpty();
    }
}
