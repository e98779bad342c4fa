package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** Says when code runs: inside a transaction, after its commit, on another thread or once for each element. */
final class Timing {
    private static final Set<String> AFTER_COMMIT = Set.of("afterCommit", "afterCompletion");
    private static final Set<String> DELAYING_WORDS = Set.of("schedule", "delay", "delayed", "timeout", "later");
    private static final Set<String> DETACHING_WORDS = Set.of("async", "submit", "execute", "invoke", "start");
    private static final Set<String> PER_ELEMENT =
            Set.of("forEach", "forEachOrdered", "forEachRemaining", "map", "flatMap", "filter", "peek", "removeIf");

    private Timing() {}

    /** Enters the regions of a method's body. */
    static void enter(Run run, MethodDecl method) {
        boolean proxied = method.enclosing() == null && !isCalledOnThis(run, method);
        if (proxied && method.header().annotation("Async") != null) {
            run.enter(Region.Kind.DETACHED, method);
        }
        if ((AFTER_COMMIT.contains(method.name()) && method.parameters().size() < 2) || listensAfterCommit(method)) {
            run.enter(Region.Kind.DEFERRED, method);
        }
        if (proxied && TransactionBounds.isTransactional(run.evaluator, method)) {
            run.enter(Region.Kind.TRANSACTION, method);
        }
    }

    /** Such a call does not pass Spring's proxy, so the method's annotations do nothing. */
    private static boolean isCalledOnThis(Run run, MethodDecl method) {
        Call last = run.calls.isEmpty() ? null : run.calls.get(run.calls.size() - 1);
        return last != null && last.name().equals(method.name()) && Outlines.isOnThis(last);
    }

    private static boolean listensAfterCommit(MethodDecl method) {
        Annotation listener = method.header().annotation("TransactionalEventListener");
        return listener != null && !TransactionBounds.names(listener, Set.of("BEFORE_COMMIT"));
    }

    /** When a call that is not entered runs a function that it is given. */
    static Region.Kind ofCallback(Evaluator evaluator, Call call, MethodDecl body) {
        String name = call.name();
        if (PER_ELEMENT.contains(name)) {
            return isSingle(call.receiver()) ? Region.Kind.METHOD : Region.Kind.LOOP;
        }
        if (name.startsWith("execute")
                && evaluator.types.of(call.receiver()).simpleName().startsWith("Transaction")) {
            return Region.Kind.TRANSACTION;
        }
        List<String> words = Words.of(name);
        if (!Collections.disjoint(DELAYING_WORDS, words) || (words.contains("after") && words.contains("commit"))) {
            return Region.Kind.DEFERRED;
        }
        boolean detached =
                call.constructs() || body.name().equals("run") || !Collections.disjoint(DETACHING_WORDS, words);
        return detached ? Region.Kind.DETACHED : Region.Kind.METHOD;
    }

    /** Whether a chain of calls starts at one value, not at a collection. */
    private static boolean isSingle(Value receiver) {
        Value each = receiver;
        while (each instanceof Symbol symbol
                && symbol.is(Symbol.Kind.RESULT)
                && !symbol.type().isKnown()) {
            if (Words.hasAny(symbol.name(), Set.of("stream", "iterable", "values", "set", "list"))) {
                return false;
            }
            each = symbol.call().receiver();
        }
        String type = each.type().simpleName();
        return each.is(Symbol.Kind.REPLY)
                ? each.type().shape() == Shape.REACTIVE
                : type.equals("Optional") || type.equals("Mono") || type.equals("Uni");
    }

    /** A task that sleeps is a delayed one from there on. */
    static void notePause(Run run, Call call) {
        if (call.name().equals("sleep") && run.region.isIn(Region.Kind.DETACHED)) {
            run.enter(Region.Kind.DEFERRED, call);
        }
    }
}
