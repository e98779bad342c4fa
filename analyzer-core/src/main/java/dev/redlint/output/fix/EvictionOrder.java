package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.rule.advice.SpringAdvice;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves a change of the cache behind the database write, or behind the commit. */
final class EvictionOrder {
    private static final String SUPPORT = "org.springframework.transaction.support.";
    /** Registering throws where no transaction is open. */
    private static final String AFTER_COMMIT = """
            if (%1$s.isSynchronizationActive()) {
            \t%1$s.registerSynchronization(new %2$s() {
            \t\t@Override
            \t\tpublic void afterCommit() {
            \t\t\t%3$s
            \t\t}
            \t});
            } else {
            \t%3$s
            }""";

    private EvictionOrder() {}

    static Optional<Fix> fix(Source source, MethodCallExpr change, MethodCallExpr write, boolean awaitsCommit) {
        Statement statement = Nodes.alone(change).orElse(null);
        if (statement == null
                || Nodes.usesChangingVariable(statement)
                || (awaitsCommit && source.of(statement).matches("(?s).*\\b(this|super)\\b.*"))) {
            return Optional.empty();
        }
        List<Edit> edits = new ArrayList<>();
        String code = !awaitsCommit
                ? source.of(statement)
                : source.lines(AFTER_COMMIT, statement)
                        .formatted(
                                source.use(SUPPORT + "TransactionSynchronizationManager", edits),
                                source.use(SUPPORT + SpringAdvice.synchronization(source.file()), edits),
                                source.of(statement));
        Statement later = Nodes.after(statement).stream()
                .filter(each -> each.isAncestorOf(write))
                .findFirst()
                .orElse(null);
        if (later != null && later.findFirst(ReturnStmt.class).isEmpty()) {
            edits.add(source.remove(statement));
            edits.add(source.after(later, source.lines("\n", later) + code));
        } else if (awaitsCommit && source.start(write) < source.start(change)) {
            edits.add(source.replace(statement, code));
        } else {
            return Optional.empty();
        }
        return Optional.of(
                new Fix(awaitsCommit ? "Run it after the commit" : "Move it after the database write", false, edits));
    }
}
