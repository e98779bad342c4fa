package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.nodeTypes.NodeWithType;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Small questions about a syntax tree. */
@SuppressWarnings("ReferenceEquality") // Equal syntax in two places is two nodes.
final class Nodes {
    private Nodes() {}

    static Node parent(Node node) {
        return node.getParentNode().orElseThrow();
    }

    static <T> Optional<T> enclosing(Node node, Class<T> kind) {
        return node.getParentNode()
                .flatMap(parent -> kind.isInstance(parent) ? Optional.of(kind.cast(parent)) : enclosing(parent, kind));
    }

    /** The statement of a block that is nothing but this call. */
    static Optional<Statement> alone(MethodCallExpr call) {
        return parent(call) instanceof ExpressionStmt statement && parent(statement) instanceof BlockStmt
                ? Optional.of(statement)
                : Optional.empty();
    }

    static boolean isDropped(MethodCallExpr call) {
        return parent(call) instanceof ExpressionStmt statement && !(parent(statement) instanceof LambdaExpr);
    }

    /** The statements that follow one in its block. */
    static List<Statement> after(Statement statement) {
        if (!(parent(statement) instanceof BlockStmt block)) {
            return List.of();
        }
        return block.getStatements().stream()
                .dropWhile(each -> each != statement)
                .skip(1)
                .toList();
    }

    /** The declared type of a variable or of a field of this file, with its type arguments; else empty. */
    static String declaredType(Expression expression) {
        List<String> types = declarations(expression).stream()
                .map(each -> each.getTypeAsString())
                .distinct()
                .toList();
        return types.size() == 1 ? types.get(0) : "";
    }

    /** The variables of this name in the nearest method or class that has any. */
    static List<NodeWithType<?, ?>> declarations(Expression expression) {
        if (!Expressions.isName(expression)) {
            return List.of();
        }
        String name = expression.toString().replaceFirst("^this\\.", "");
        List<NodeWithType<?, ?>> found = new ArrayList<>();
        for (Optional<Node> scope = expression.getParentNode();
                scope.isPresent() && found.isEmpty();
                scope = scope.get().getParentNode()) {
            boolean isType = scope.get() instanceof TypeDeclaration<?>;
            if (isType || (expression.isNameExpr() && scope.get() instanceof CallableDeclaration<?>)) {
                found.addAll(scope.get()
                        .findAll(
                                VariableDeclarator.class,
                                each -> each.getNameAsString().equals(name)
                                        && isType == parent(each) instanceof FieldDeclaration));
                found.addAll(scope.get()
                        .findAll(Parameter.class, each -> each.getNameAsString().equals(name) && !isType));
            }
        }
        return found;
    }

    static boolean counts(UnaryExpr expression) {
        return expression.getOperator().name().endsWith("CREMENT");
    }

    /** Whether anything in the method assigns a variable that the node uses. */
    static boolean usesChangingVariable(Node node) {
        Set<String> used = node.findAll(NameExpr.class).stream()
                .map(NameExpr::getNameAsString)
                .collect(Collectors.toSet());
        Node method =
                enclosing(node, CallableDeclaration.class).map(Node.class::cast).orElse(node.findRootNode());
        return method.findFirst(
                                AssignExpr.class,
                                each -> used.contains(each.getTarget().toString()))
                        .isPresent()
                || method.findFirst(
                                UnaryExpr.class,
                                each -> counts(each)
                                        && used.contains(each.getExpression().toString()))
                        .isPresent();
    }
}
