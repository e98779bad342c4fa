package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Applies the models of the Redis clients to calls. */
final class ClientCalls {

    private ClientCalls() {}

    static Value apply(Activation here, Call call, Target.Modelled target) {
        Evaluator evaluator = here.evaluator;
        MethodModel line = target.line();
        Request request = new Request(evaluator, target.model());
        Handle receiver = call.receiver() instanceof TypeName ? null : evaluator.handleOf(call.receiver());
        if (receiver != null) {
            request.inherit(receiver, line);
        }
        request.flags.addAll(line.flags());
        request.flags.removeAll(ClientModels.LIFE_CYCLE);
        if (line.flags().contains(Flag.NAMED)) {
            request.bind(Role.COMMAND, Constant.of(Words.of(line.name()).get(0)));
        }
        Value answer = bindArguments(here, call, line, request);
        if (line.command() != null && !Proxies.complete(evaluator, call, target, request)) {
            here.run.add(call, null);
            return Symbol.result(call);
        }
        if (line.command() != null) {
            Type type = request.flags.contains(Flag.REACTIVE) ? Type.jdk("Mono") : Type.UNKNOWN;
            answer = withPattern(Symbol.reply(line.command(), call, type), request);
            new Sender(here, call, answer).send(line.command(), request);

            request = request.withoutArguments();
        }
        if (line.flags().contains(Flag.CLOSES)) {
            close(here, call, line, request);
        }
        Value opened = open(here, call, line, request, answer);
        String returns = line.returns();
        if (returns == null) {
            return answer;
        }
        Type several = target.several();
        if (several != null) {
            return answer.as(several);
        }
        TypeModel model = returns.equals(MethodModel.THIS)
                ? target.model()
                : target.model().library().type(returns);
        Handle handle = request.toHandle(Objects.requireNonNull(model), answer);
        if (opened != null) {
            handle.roles().put(Role.CONNECTION, opened);
        }
        return handle;
    }

    /** Gives the reply that stands for the new client, connection or cursor, where the line makes one. */
    private static @Nullable Value open(Activation here, Call call, MethodModel line, Request request, Value answer) {
        String name =
                line.flags().contains(Flag.STARTS) ? "START" : line.flags().contains(Flag.OPENS) ? "OPEN" : null;
        // A publisher ends its own scan.
        if (name == null || (line.command() != null && request.flags.contains(Flag.REACTIVE))) {
            return null;
        }
        Value reply = line.command() != null ? answer : Symbol.reply(name, call, Type.UNKNOWN);
        Request opening = request.withoutArguments();
        String returns = line.returns();
        TypeModel opened = returns == null ? null : request.client.library().type(returns);
        if (opened != null && opened.flags().contains(Flag.CLUSTER)) {
            opening.flags.add(Flag.CLUSTER);
        }
        new Sender(here, call, reply).send(name, opening);
        return reply;
    }

    private static void close(Activation here, Call call, MethodModel line, Request request) {
        boolean given = line.parameters().stream().anyMatch(each -> each.role() == Role.CONNECTION);
        Value closed = given ? request.roles.getOrDefault(Role.CONNECTION, call.receiver()) : call.receiver();
        // What a field holds is not followed, so the callers of its shutdown need not be found.
        if (!closed.is(Symbol.Kind.FIELD)) {
            new Sender(here, call, Values.UNASSIGNED).close(request.withoutArguments(), closed);
        }
    }

    /** Gives the result of the callback, where the method has one. */
    private static Value bindArguments(Activation here, Call call, MethodModel line, Request request) {
        Value result = Symbol.opaque(call.name(), Type.UNKNOWN, List.of(Symbol.result(call)));
        for (int i = 0; i < call.arguments().size(); i++) {
            MethodModel.Parameter parameter = line.parameterAt(i);
            Value argument = call.argument(i);
            String given = parameter.callbackType();
            if (given != null || parameter.role() == Role.CALLBACK) {
                TypeModel model =
                        given == null ? null : request.client.library().type(given);
                Value object = model == null
                        ? Values.UNASSIGNED
                        : request.onSameConnection().toHandle(model, result);
                for (MethodDecl body : Functions.bodies(call.argument(i))) {
                    argument = Functions.invoke(here, call.argument(i), body, List.of(object), false);
                }
            }
            if (parameter.role() == Role.CALLBACK) {
                // A pipeline answers with the replies of its commands.
                result = argument == call.argument(i) || line.flags().contains(Flag.PIPELINED) ? result : argument;
            } else {
                request.bind(parameter.role(), argument);
            }
            if (call.constructs() && argument instanceof Handle) {
                // The new object wraps the connection, and closes it in turn.
                here.mark(Mark.Kind.STORE, argument);
            }
        }
        return result;
    }

    /** The keys that KEYS or SCAN answers with stand for their pattern. */
    private static Symbol withPattern(Symbol reply, Request request) {
        Call call = reply.call();
        boolean scans = reply.name().equals("SCAN");
        Value pattern = scans || reply.name().equals("KEYS") ? request.roles.get(Role.KEY) : null;
        for (int i = 0; scans && pattern == null && i < call.arguments().size(); i++) {
            for (Value source : call.argument(i).provenance()) {
                if (source instanceof Symbol option
                        && option.is(Symbol.Kind.RESULT)
                        && Words.hasAny(option.name(), Set.of("match", "matches", "pattern"))
                        && option.operands().size() == 2) {
                    pattern = option.call().argument(0);
                }
            }
        }
        return pattern == null
                ? reply
                : reply.influencedBy(List.of(Symbol.operation(Symbol.LISTING, List.of(pattern))));
    }
}
