package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says when code runs: inside a transaction, after its commit, on another thread or once for each element. */
final class ExecutionRegions {
    private static final Set<String> AFTER_COMMIT = Set.of("afterCommit", "afterCompletion");
    private static final Set<String> DELAYING_WORDS = Set.of("schedule", "delay", "delayed", "timeout", "later");
    private static final Set<String> DETACHING_WORDS = Set.of("async", "submit", "execute", "invoke", "start");
    private static final Set<String> PER_ELEMENT =
            Set.of("forEach", "forEachOrdered", "forEachRemaining", "map", "flatMap", "filter", "peek", "removeIf");

    private static final Set<String> SINGLE = Set.of("Optional", "Mono", "Uni");

    private ExecutionRegions() {}

    /** The regions around a method's body, outermost first; {@code call} is the one that was made last. */
    static List<Region.Kind> ofBody(Evaluator evaluator, MethodDecl method, @Nullable Call call) {
        // A call on this does not pass Spring's proxy, so the method's annotations do nothing.
        boolean proxied =
                method.enclosing() == null && !(call != null && call.name().equals(method.name()) && call.isOnThis());
        List<Region.Kind> regions = new ArrayList<>(0);
        if (proxied && method.header().annotation("Async") != null) {
            regions.add(Region.Kind.DETACHED);
        }
        if ((AFTER_COMMIT.contains(method.name()) && method.parameters().size() < 2) || listensAfterCommit(method)) {
            regions.add(Region.Kind.DEFERRED);
        }
        if (proxied && TransactionBounds.isTransactional(evaluator, method)) {
            regions.add(Region.Kind.TRANSACTION);
        }
        return regions;
    }

    private static boolean listensAfterCommit(MethodDecl method) {
        Annotation listener = method.header().annotation("TransactionalEventListener");
        return listener != null && !TransactionBounds.names(listener, Set.of("BEFORE_COMMIT"));
    }

    /** When a call that is not entered runs a function that it is given. */
    static Region.Kind ofCallback(Evaluator evaluator, Call call, MethodDecl body) {
        String name = call.name();
        if (PER_ELEMENT.contains(name)) {
            return isSingle(evaluator, call.receiver()) ? Region.Kind.METHOD : Region.Kind.LOOP;
        }
        if (name.startsWith("execute")
                && evaluator.typeOf(call.receiver()).simpleName().startsWith("Transaction")) {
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
    private static boolean isSingle(Evaluator evaluator, Value receiver) {
        Value each = receiver;
        while (each instanceof Symbol symbol
                && symbol.is(Symbol.Kind.RESULT)
                && !symbol.type().isKnown()) {
            if (Words.hasAny(symbol.name(), Set.of("stream", "iterable", "values", "set", "list"))) {
                return false;
            }
            if (SINGLE.contains(evaluator.typeOf(symbol).simpleName())) {
                return true;
            }
            each = symbol.call().receiver();
        }
        return each.is(Symbol.Kind.REPLY)
                ? each.type().shape() == Shape.REACTIVE
                : SINGLE.contains(each.type().simpleName());
    }

    /** A task that sleeps is a delayed one from there on. */
    static boolean delays(Call call, Region region) {
        return call.name().equals("sleep") && region.isIn(Region.Kind.DETACHED);
    }
}
