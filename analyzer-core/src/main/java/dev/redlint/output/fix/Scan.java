package dev.redlint.output.fix;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.rule.advice.ClientCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Replaces KEYS with SCAN, which gives no snapshot: whether that will do is the user's decision. */
final class Scan {
    private Scan() {}

    static Optional<Fix> fix(Source source, MethodCallExpr keys, ClientCall client) {
        MethodDeclaration method =
                Nodes.enclosing(keys, MethodDeclaration.class).orElse(null);
        boolean hasTextKeys = Nodes.declaredType(keys.getScope().orElseThrow()).matches("[^<]*(<String,.*)?");
        if (method == null
                || !hasTextKeys
                || !client.isDirect()
                || client.flags().contains(Flag.CLUSTER)) {
            return Optional.empty();
        }
        return Replacement.of(source, keys, client, Goal.LIST_KEYS, Map.of()).map(scan -> {
            String call = scan.expression();
            List<Edit> edits = new ArrayList<>(List.of(source.replace(keys, call)));
            boolean isDeclared =
                    source.of(Nodes.parent(method)).contains(" " + call.substring(0, call.indexOf('(') + 1));
            String helper = isDeclared ? "" : scan.method();
            if (!helper.isEmpty()) {
                edits.add(source.after(method, source.lines("\n" + helper, method)));
            }
            return scan.fix("Use SCAN", false, edits);
        });
    }
}
