package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.fact.ttl.Lifetimes;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** How to give a key its TTL. */
public final class ExpiryAdvice {
    private static final Set<Role> LIFETIMES = EnumSet.of(Role.SECONDS, Role.MILLIS, Role.TTL);

    private ExpiryAdvice() {}

    /** A whole sentence, for a write that leaves its key with no expiry. */
    public static String giveTtl(Facts facts, RedisCall call) {
        Command command = call.command();
        RedisCall inner = call.inner();
        if (command.script() != null) {
            return command.is("SET")
                    ? "in the script, write it with " + inLua(command.has(Flag.NX))
                    : "in the script, send EXPIRE on the same key after the write";
        }
        if (command.client().library().name().equals(ClientModels.REPOSITORIES)) {
            return "give the entity's @RedisHash a timeToLive";
        }
        Optional<MethodDecl> helper = helperWithTtl(facts, call);
        if (helper.isPresent()) {
            String signature = Methods.signature(helper.get());
            boolean same = inner != null && helper.get() == inner.method();
            return same ? "pass a positive TTL to " + signature : "call " + signature + " instead";
        }
        if (LIFETIMES.stream().anyMatch(role -> command.argument(role) != null)) {
            return "pass a positive TTL to " + ClientCall.of(call).method() + "(...)"
                    + (inner == null ? "" : " in " + Methods.sender(call));
        }
        Optional<String> client = command.isSetIfAbsent()
                ? Optional.of(clientSetIfAbsent(call))
                : command.is("SET") && !command.has(Flag.XX) ? clientSet(call) : Optional.empty();
        return client.map(method -> inner == null
                        ? "write it with " + method
                        : "make " + Methods.sender(call) + " send a TTL, with " + method)
                .orElse("send EXPIRE on the same key after the write");
    }

    /** The one command that writes a string with its TTL. */
    public static String setWithTtl(RedisCall call) {
        return clientSet(call).orElse("SET key value EX seconds");
    }

    /** The one command that takes a key and gives it a TTL. */
    public static String setIfAbsentWithTtl(Facts facts, RedisCall call) {
        if (call.command().script() != null) {
            return inLua(true) + " in the script";
        }
        return Methods.ofHelper(facts, call, ExpiryAdvice::takesWithTtl)
                .map(Methods::signature)
                .orElseGet(() -> clientSetIfAbsent(call));
    }

    private static Optional<MethodDecl> helperWithTtl(Facts facts, RedisCall call) {
        return Methods.ofHelper(
                facts,
                call,
                call.command().isSetIfAbsent()
                        ? ExpiryAdvice::takesWithTtl
                        : other -> other.command().is(call.command().name())
                                && !other.command().has(Flag.NX)
                                && (other.command().expiry().isGiven() || Lifetimes.expireAfter(other) != null));
    }

    private static boolean takesWithTtl(RedisCall call) {
        return call.command().isSetIfAbsent() && call.command().expiry().isGiven();
    }

    private static Optional<String> clientSet(RedisCall call) {
        return Methods.ofClient(ClientCall.of(call), Goal.SET_WITH_TTL, line -> setsWithTtl(line, false));
    }

    private static String clientSetIfAbsent(RedisCall call) {
        ClientCall client = ClientCall.of(call);
        Goal goal = Goal.SET_IF_ABSENT_WITH_TTL;
        return Methods.ofClient(client, goal, line -> setsWithTtl(line, true))
                .orElse(client.idioms(goal).isEmpty() ? "SET key value NX PX millis" : inLua(true) + " in a script");
    }

    private static boolean setsWithTtl(MethodModel line, boolean ifAbsent) {
        return "SET".equals(line.command())
                && line.flags().contains(Flag.NX) == ifAbsent
                && !line.flags().contains(Flag.XX)
                && line.parameters().stream().noneMatch(parameter -> parameter.role() == Role.OPTIONS)
                && line.parameters().stream().anyMatch(parameter -> LIFETIMES.contains(parameter.role()));
    }

    private static String inLua(boolean ifAbsent) {
        return "redis.call('set', key, value, " + (ifAbsent ? "'NX', " : "") + "'PX', millis)";
    }
}
