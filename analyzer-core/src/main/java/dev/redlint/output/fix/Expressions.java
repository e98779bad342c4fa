package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.EnclosedExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import java.util.Optional;

/** What the text of one file proves about an expression. No answer is yes on a guess. */
final class Expressions {
    private static final String CONVERSIONS = "toMillis|toSeconds|getSeconds";
    private static final int MAX_DEPTH = 16;

    private Expressions() {}

    static boolean isText(Expression value) {
        return value.isStringLiteralExpr()
                || (value instanceof EnclosedExpr enclosed && isText(enclosed.getInner()))
                || (value instanceof BinaryExpr sum && (isText(sum.getLeft()) || isText(sum.getRight())))
                || Nodes.declaredType(value).equals("String");
    }

    static boolean isBytes(Expression value) {
        return isCallOf(value, "getBytes") || Nodes.declaredType(value).equals("byte[]");
    }

    static boolean isDuration(Expression value) {
        return (value instanceof MethodCallExpr call
                        && call.getNameAsString().startsWith("of")
                        && call.getScope().filter(Expressions::namesDuration).isPresent())
                || Nodes.declaredType(value).matches("(java\\.time\\.)?Duration");
    }

    static boolean isNumber(Expression value) {
        return value.isIntegerLiteralExpr()
                || value.isLongLiteralExpr()
                || value.isBinaryExpr()
                || isCallOf(value, CONVERSIONS)
                || (value instanceof CastExpr cast && cast.getType().isPrimitiveType())
                || Nodes.declaredType(value).matches("int|long|Integer|Long");
    }

    /** Whether it may be evaluated once where it was twice: it changes nothing, and only reads variables. */
    static boolean isPure(Expression value) {
        return !assigns(value)
                && value.stream()
                        .allMatch(part -> !(part instanceof Expression each)
                                || each.isLiteralExpr()
                                || isName(each)
                                || each.isThisExpr()
                                || each.isBinaryExpr()
                                || each.isEnclosedExpr()
                                || isCallOf(each, "getBytes"));
    }

    static boolean assigns(Node node) {
        return node.findFirst(AssignExpr.class).isPresent()
                || node.findFirst(UnaryExpr.class, Nodes::counts).isPresent();
    }

    /** Whether it is made of literals, constants and the JDK's conversions of time, and so the same on every run. */
    static boolean isFixed(Expression value) {
        return isFixed(value, 0);
    }

    private static boolean isFixed(Expression value, int depth) {
        int next = depth + 1;
        if (depth == MAX_DEPTH) {
            return false;
        }
        if (value instanceof EnclosedExpr enclosed) {
            return isFixed(enclosed.getInner(), next);
        }
        if (value instanceof CastExpr cast) {
            return cast.getTypeAsString().matches("int|long") && isFixed(cast.getExpression(), next);
        }
        if (value instanceof BinaryExpr binary) {
            return isFixed(binary.getLeft(), next) && isFixed(binary.getRight(), next);
        }
        if (value instanceof MethodCallExpr call) {
            return (isDuration(call)
                            || (isCallOf(call, CONVERSIONS)
                                    && call.getScope()
                                            .filter(scope -> isFixed(scope, next))
                                            .isPresent()))
                    && call.getArguments().stream().allMatch(argument -> isFixed(argument, next));
        }
        if (!isName(value)) {
            return value.isIntegerLiteralExpr() || value.isLongLiteralExpr();
        }
        // Of a constant in another file, the analysis has found the value.
        return Nodes.declarations(value).isEmpty()
                ? value.toString().matches("([\\w.]+\\.)?[A-Z][A-Z\\d_]*")
                : onlyValue(value).filter(given -> isFixed(given, next)).isPresent();
    }

    /** The initializer of a final field, or of a local variable that nothing assigns. */
    static Optional<Expression> onlyValue(Expression name) {
        var declarations = Nodes.declarations(name);
        return declarations.size() == 1
                        && declarations.get(0) instanceof VariableDeclarator variable
                        && (Nodes.parent(variable) instanceof FieldDeclaration field
                                ? field.isFinal()
                                : !Nodes.usesChangingVariable(name))
                ? variable.getInitializer()
                : Optional.empty();
    }

    static boolean isName(Expression value) {
        return value.isNameExpr() || value.isFieldAccessExpr();
    }

    private static boolean namesDuration(Expression type) {
        return type.toString().matches("(java\\.time\\.)?Duration");
    }

    private static boolean isCallOf(Expression value, String names) {
        return value instanceof MethodCallExpr call && call.getNameAsString().matches(names);
    }
}
