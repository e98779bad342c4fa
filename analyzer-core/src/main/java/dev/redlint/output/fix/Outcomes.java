package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LambdaExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.ReturnStmt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads what code does with the reply of a SETNX. */
final class Outcomes {
    private Outcomes() {}

    /** Whether a condition holds when the key was taken, or when it was not; null where it tests anything else. */
    static @Nullable Boolean meansTaken(Expression condition, Predicate<Expression> isReply) {
        if (isReply.test(condition)) {
            return true;
        }
        if (condition instanceof EnclosedExpr enclosed) {
            return meansTaken(enclosed.getInner(), isReply);
        }
        if (condition instanceof UnaryExpr not && not.getOperator() == UnaryExpr.Operator.LOGICAL_COMPLEMENT) {
            Boolean inner = meansTaken(not.getExpression(), isReply);
            return inner == null ? null : !inner;
        }
        if (condition instanceof MethodCallExpr call) {
            boolean tests = call.getArguments().size() == 1 && isReply.test(call.getArgument(0));
            return (tests && call.toString().matches("(?s)(Boolean\\.TRUE\\.equals|BooleanUtils?\\.isTrue)\\(.*"))
                    ? true
                    : null;
        }
        return condition instanceof BinaryExpr binary ? compares(binary, isReply) : null;
    }

    private static @Nullable Boolean compares(BinaryExpr binary, Predicate<Expression> isReply) {
        String operator = binary.getOperator().asString();
        if (operator.equals("&&")
                && binary.getLeft() instanceof BinaryExpr check
                && isReply.test(check.getLeft())
                && check.toString().endsWith(" != null")) {
            return Boolean.TRUE.equals(meansTaken(binary.getRight(), isReply)) ? true : null;
        }
        boolean onLeft = isReply.test(binary.getLeft());
        if (!onLeft && (!isReply.test(binary.getRight()) || operator.equals(">"))) {
            return null;
        }
        return switch (operator
                + (onLeft ? binary.getRight() : binary.getLeft()).toString().replaceFirst("[lL]$", "")) {
            case "==1", "!=0", ">0" -> true;
            case "==0", "!=1" -> false;
            default -> null;
        };
    }

    /** Whether the reply goes straight into a variable, or out of a method, of this primitive type or its box. */
    static boolean isKeptAs(MethodCallExpr call, String primitive) {
        Node parent = Nodes.parent(call);
        String type = "";
        if (parent instanceof VariableDeclarator variable) {
            type = variable.getTypeAsString();
        } else if (parent instanceof AssignExpr assignment && assignment.getOperator() == AssignExpr.Operator.ASSIGN) {
            type = Nodes.declaredType(assignment.getTarget());
        } else if (parent instanceof ReturnStmt
                && Nodes.enclosing(call, LambdaExpr.class).isEmpty()) {
            type = Nodes.enclosing(call, MethodDeclaration.class)
                    .map(MethodDeclaration::getTypeAsString)
                    .orElse("");
        }
        return type.equalsIgnoreCase(primitive);
    }

    static boolean isUsedAsBoolean(MethodCallExpr call) {
        Node parent = Nodes.parent(call);
        return parent instanceof IfStmt
                || (parent instanceof Expression test && meansTaken(test, call::equals) != null)
                || isKeptAs(call, "boolean");
    }
}
