package dev.redlint.fact.cache;

import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.syntax.tree.MethodDecl;
import org.jspecify.annotations.Nullable;

/** Finds the transactions that code opens and commits by hand: through Spring's manager, JPA, Hibernate, JTA or JDBC. */
final class HandTransactions {
    private HandTransactions() {}

    static boolean commitsAfter(Flow flow, Node node) {
        return flow.after(node).stream().anyMatch(HandTransactions::commits);
    }

    /** The method whose transaction holds a write, and is committed only after a later node; null where there is none. */
    static @Nullable MethodDecl around(Point write, Node later) {
        Flow flow = write.flow();
        if (!commitsAfter(flow, later)
                || flow.after(write.node()).stream().anyMatch(node -> commits(node) && flow.precedes(node, later))) {
            return null;
        }
        return write.workBefore().stream()
                .map(Point::call)
                .filter(HandTransactions::begins)
                .map(call -> call.site().method())
                .findFirst()
                .orElse(null);
    }

    private static boolean begins(Call call) {
        return switch (call.name()) {
            case "begin", "beginTransaction", "startTransaction" -> true;
            case "getTransaction" -> call.arguments().size() == 1;
            case "setAutoCommit" ->
                call.arguments().stream().anyMatch(each -> Boolean.FALSE.equals(Constant.truth(each)));
            default -> false;
        };
    }

    private static boolean commits(Node node) {
        Call call = node.call();
        return call != null
                && node.isWork()
                && (call.name().equals("commit") || call.name().equals("commitTransaction"));
    }
}
