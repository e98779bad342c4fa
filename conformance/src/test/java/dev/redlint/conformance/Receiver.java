package dev.redlint.conformance;

import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import java.lang.reflect.Method;
import java.util.List;

/** An object that the model leads to, such as {@code template.boundHashOps(key)}, and the way to get one. */
record Receiver(String path, Class<?> type, TypeModel model, Source source) {

    interface Use {
        Object on(Object receiver) throws Exception;
    }

    interface Source {
        Object lend(Session session, Claim claim, Use use) throws Exception;
    }

    static Receiver root(Class<?> type, TypeModel model) {
        return new Receiver(
                type.getSimpleName(),
                type,
                model,
                (session, claim, use) -> session.flushAfter(session.root(type), use));
    }

    /** The class itself, for its constructors. */
    static Receiver statics(Class<?> type, TypeModel model) {
        return new Receiver(type.getSimpleName(), type, model, (session, claim, use) -> use.on(null));
    }

    Object lend(Session session, Claim claim, Use use) throws Exception {
        claim.flags.addAll(model.flags());
        return source.lend(session, claim, use);
    }

    /** The object that the call returns. */
    Receiver returnedBy(Call call) {
        String returns = call.line().returns();
        return new Receiver(
                path + "." + Api.name(call.method()),
                Samples.resultOf(call.method()),
                returns.equals(MethodModel.THIS) ? model : model.library().type(returns),
                (session, claim, use) -> lend(session, claim, own -> session.flushAfter(call.on(own, claim), use)));
    }

    /** The object that the call gives to its callback. */
    Receiver givenBy(Call call, int index, Class<?> given, TypeModel givenModel) {
        Class<?> callback = call.method().getParameterTypes()[index];
        return new Receiver(
                path + "." + Api.signature(call.method()),
                given,
                givenModel,
                (session, claim, use) -> lend(
                        session,
                        claim,
                        own -> call.with(
                                        index,
                                        unused -> Samples.implement(
                                                callback,
                                                (proxy, method, arguments) ->
                                                        use.on(given.cast(arguments[arguments.length - 1]))))
                                .on(own, claim)));
    }

    List<Method> methods() {
        return Api.methods(type).stream()
                .filter(method -> !Api.isStatic(method))
                .toList();
    }

    static int callbackIndex(MethodModel line) {
        return line.parameters().stream()
                .map(MethodModel.Parameter::role)
                .toList()
                .lastIndexOf(Role.CALLBACK);
    }
}
