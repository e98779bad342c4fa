package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.finding.Finding;
import dev.redlint.output.fix.Fix.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Moves a change of the cache behind the database write, or behind the commit. */
final class EvictionOrder {
    private static final String SUPPORT = "org.springframework.transaction.support.";

    private EvictionOrder() {}

    static Optional<Fix> fix(Source source, MethodCallExpr change, Finding finding) {
        Statement statement = Nodes.alone(change).orElse(null);
        if (statement == null || Nodes.usesChangingVariable(statement)) {
            return Optional.empty();
        }
        if (finding.help().contains("afterCommit")) {
            return afterCommit(source, statement);
        }
        return finding.related().stream()
                .filter(step -> step.location().file().equals(source.file()))
                .flatMap(step -> source.callAt(step.location().span()).stream())
                .flatMap(write -> Nodes.after(statement).stream().filter(later -> later.isAncestorOf(write)))
                .filter(later -> later.findFirst(ReturnStmt.class).isEmpty())
                .findFirst()
                .map(later -> new Fix(
                        "Move it after the database write",
                        false,
                        List.of(
                                source.remove(statement),
                                source.after(later, source.lines("\n", later) + source.of(statement)))));
    }

    private static Optional<Fix> afterCommit(Source source, Statement statement) {
        if (source.of(statement).matches("(?s).*\\b(this|super)\\b.*")) {
            return Optional.empty();
        }
        List<Edit> edits = new ArrayList<>();
        String before = source.use(SUPPORT + "TransactionSynchronizationManager", edits)
                + ".registerSynchronization(new " + source.use(SUPPORT + "TransactionSynchronization", edits)
                + "() {\n\t@Override\n\tpublic void afterCommit() {\n\t\t";
        edits.add(source.replace(
                statement,
                source.lines(before, statement) + source.of(statement) + source.lines("\n\t}\n});", statement)));
        return Optional.of(new Fix("Run it after the commit", false, edits));
    }
}
