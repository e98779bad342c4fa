package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.TextBlockLiteralExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import com.github.javaparser.ast.stmt.Statement;
import com.github.javaparser.ast.stmt.TryStmt;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.program.model.TypeModel;
import dev.redlint.rule.advice.ClientCall;
import dev.redlint.rule.advice.Way;
import dev.redlint.summary.effect.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Puts the rest of a block in a try-with-resources statement for the connection that it opens. */
@SuppressWarnings("ReferenceEquality") // Equal syntax in two places is two nodes.
final class TryWithResources {
    private static final Set<String> GIVING_BACK = Set.of("close", "return", "release", "disconnect", "quit", "free");

    private TryWithResources() {}

    static Optional<Fix> fix(Source source, MethodCallExpr open, ClientCall client) {
        Way way = client.way(Goal.RESOURCE).orElse(null);
        if (!(Nodes.parent(open) instanceof VariableDeclarator variable)
                || !(Nodes.parent(variable) instanceof VariableDeclarationExpr declaration
                        && declaration.getVariables().size() == 1)
                || !(Nodes.parent(declaration) instanceof ExpressionStmt statement)
                || way == null
                || !variable.getTypeAsString().matches(Pattern.quote(way.idiom().code()) + "(<.*)?|var")) {
            return Optional.empty();
        }
        List<Statement> rest = Nodes.after(statement);
        List<Statement> closes = new ArrayList<>();
        for (Statement each : rest) {
            for (NameExpr use :
                    each.findAll(NameExpr.class, name -> name.getName().equals(variable.getName()))) {
                if (!staysInBlock(use, each, closes)) {
                    return Optional.empty();
                }
            }
            if (each.findFirst(TextBlockLiteralExpr.class).isPresent()
                    || source.of(each).contains(variable.getName() + "::")) {
                return Optional.empty();
            }
        }
        if (rest.isEmpty()) {
            return Optional.empty();
        }
        boolean certain = client.type().isProven()
                && way.condition().isEmpty()
                && closes.stream().allMatch(close -> isLast(close, Nodes.parent(statement)))
                && onlySendsCommands(
                        variable, rest, client.type().library().type(way.idiom().code()));
        Edit edit = wrap(source, statement, rest.get(rest.size() - 1), closes);
        return Optional.of(new Fix("Close it with try-with-resources" + way.proviso(), certain, List.of(edit)));
    }

    /** Whether no code runs between the statement and the block's end, during which the connection would now be held. */
    private static boolean isLast(Statement statement, Node block) {
        List<Statement> after = Nodes.after(statement);
        if (!after.isEmpty()) {
            return after.get(0) instanceof ReturnStmt exit
                    && exit.getExpression().map(Expressions::isPure).orElse(true)
                    && Nodes.enclosing(statement, TryStmt.class)
                            .filter(block::isAncestorOf)
                            .isEmpty();
        }
        Node parent = Nodes.parent(statement);
        return parent == block
                || ((parent instanceof BlockStmt || parent instanceof IfStmt) && isLast((Statement) parent, block));
    }

    /** Any other method may hand out something, such as a pipeline, that is used after the block. */
    private static boolean onlySendsCommands(
            VariableDeclarator variable, List<Statement> rest, @Nullable TypeModel type) {
        return type != null
                && rest.stream()
                        .flatMap(each -> each.findAll(MethodCallExpr.class).stream())
                        .filter(call -> call.getScope()
                                .filter(scope -> scope.toString().equals(variable.getNameAsString()))
                                .isPresent())
                        .map(call -> type.methods(call.getNameAsString()))
                        .allMatch(lines -> !lines.isEmpty() && lines.stream().allMatch(line -> line.returns() == null));
    }

    /** Whether the use only calls the connection now. A plain {@code close()} joins the closes. */
    private static boolean staysInBlock(NameExpr use, Statement within, List<Statement> closes) {
        boolean later = Nodes.enclosing(use, LambdaExpr.class)
                        .filter(within::isAncestorOf)
                        .isPresent()
                || Nodes.enclosing(use, MethodDeclaration.class)
                        .filter(within::isAncestorOf)
                        .isPresent();
        if (later
                || !(Nodes.parent(use) instanceof MethodCallExpr call)
                || call.getScope().orElse(null) != use) {
            return false;
        }
        if (call.getNameAsString().equals("close")) {
            return Nodes.alone(call).map(closes::add).orElse(false);
        }
        return !Words.hasAny(call.getNameAsString(), GIVING_BACK);
    }

    private static Edit wrap(Source source, ExpressionStmt declaration, Statement last, List<Statement> closes) {
        int start = source.end(declaration);
        int end = source.endWithComment(last);
        StringBuilder body = new StringBuilder(source.between(start, end));
        for (int i = closes.size() - 1; i >= 0; i--) {
            Edit removal = source.remove(closes.get(i));
            body.delete(removal.start() - start, Math.min(removal.end(), end) - start);
        }
        String indented = body.toString()
                .stripTrailing()
                .replaceAll("(\r\n|\r(?!\n)|\n)(?![\r\n])", "$1" + source.step(declaration));
        String text =
                "try (" + source.of(declaration.getExpression()) + ") {" + indented + source.lines("\n}", declaration);
        return source.edit(source.start(declaration), end, text);
    }
}
