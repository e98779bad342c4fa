package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.VariableDeclarationExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.ExpressionStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.program.model.Flag;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ClientCall;
import java.util.List;
import java.util.Optional;

/** Merges a SET or SETNX and the EXPIRE after it into one command. */
@SuppressWarnings("ReferenceEquality") // Equal syntax in two places is two nodes.
record OneCommand(Source source, MethodCallExpr write, MethodCallExpr expire, Change change) {
    private static final String TITLE = "Send the write and its expiry as one command";

    /** When the EXPIRE is sent, if nothing but a test of the write's reply stands between the two. */
    private enum Order {
        ALWAYS,
        ON_SUCCESS,
        APART
    }

    Optional<Fix> fix() {
        Statement second = Nodes.alone(expire).orElse(null);
        Order order = second == null || !expire.hasScope() ? Order.APART : order(second);
        if (second == null || order == Order.APART || !canMoveTtl()) {
            return Optional.empty();
        }
        boolean slides = order == Order.ALWAYS && change.call().flags().contains(Flag.NX);
        return Ttl.given(source, expire, expiring())
                .flatMap(ttl -> WriteWithTtl.of(source, write, change.call(), ttl)
                        .map(merged -> merged.replacement()
                                .fix(
                                        TITLE
                                                + (slides
                                                        ? ", which no longer renews the expiry of an existing key"
                                                        : ""),
                                        !slides && isPositive(ttl) && onOneKeyDirectly(),
                                        List.of(
                                                merged.edit(),
                                                source.remove(onlyFor(second).orElse(second))))));
    }

    private ClientCall expiring() {
        return change.calls().get(1);
    }

    /** The TTL is now worked out before the write, so it cannot read the reply. */
    private boolean canMoveTtl() {
        return !Expressions.assigns(expire)
                && expire.findAll(NameExpr.class).stream()
                        .noneMatch(name -> name.getNameAsString().equals(replyVariable()));
    }

    /**
     * EXPIRE takes a TTL of 0 or less and deletes the key, where SET fails. A larger one than an {@code int} holds may
     * have overflowed, and some clients round a duration down to seconds.
     */
    private boolean isPositive(Ttl ttl) {
        List<Expression> arguments = expire.getArguments();
        int count = ttl.placeholder().equals("$unit") ? 2 : 1;
        long millis = change.amount();
        return millis > 0
                && millis <= Integer.MAX_VALUE
                && (!ttl.isDuration() || millis % 1000 == 0)
                && arguments.subList(arguments.size() - count, arguments.size()).stream()
                        .allMatch(Expressions::isFixed);
    }

    /** In a pipeline, one reply less would shift those after it. */
    private boolean onOneKeyDirectly() {
        Optional<Target> target = Target.of(write, change.call());
        return change.calls().stream()
                        .allMatch(call -> call.isDirect() && call.type().isProven())
                && target.isPresent()
                && target.equals(Target.of(expire, expiring()))
                && !Expressions.assigns(write);
    }

    /** The variable that the write's own statement does nothing but give the reply to; else empty. */
    private String replyVariable() {
        Node parent = Nodes.parent(write);
        if (parent instanceof VariableDeclarator variable) {
            return Nodes.parent(variable) instanceof VariableDeclarationExpr declaration
                            && declaration.getVariables().size() == 1
                            && Nodes.parent(declaration) instanceof ExpressionStmt
                    ? variable.getNameAsString()
                    : "";
        }
        return parent instanceof AssignExpr assignment
                        && assignment.getOperator() == AssignExpr.Operator.ASSIGN
                        && assignment.getTarget().isNameExpr()
                        && Nodes.parent(assignment) instanceof ExpressionStmt
                ? assignment.getTarget().toString()
                : "";
    }

    private Order order(Statement second) {
        Statement first = Nodes.enclosing(write, Statement.class).orElse(null);
        if (first instanceof IfStmt test) {
            return onSuccess(test, second);
        }
        if (first == null || (replyVariable().isEmpty() && !Nodes.isDropped(write))) {
            return Order.APART;
        }
        Statement next = Nodes.after(first).stream().findFirst().orElse(null);
        return next instanceof IfStmt test ? onSuccess(test, second) : next == second ? Order.ALWAYS : Order.APART;
    }

    private Order onSuccess(IfStmt test, Statement second) {
        Boolean taken = Outcomes.meansTaken(
                test.getCondition(), each -> each == write || each.toString().equals(replyVariable()));
        if (taken == null) {
            return Order.APART;
        }
        Statement success = taken ? test.getThenStmt() : test.getElseStmt().orElse(null);
        List<Statement> then = success instanceof BlockStmt block
                ? block.getStatements()
                : success == null && leaves(test.getThenStmt()) ? Nodes.after(test) : List.of();
        return !then.isEmpty() && then.get(0) == second ? Order.ON_SUCCESS : Order.APART;
    }

    /** Whether it ends by leaving the method or the round of a loop. A break could lead to the next statement. */
    private static boolean leaves(Statement statement) {
        return statement instanceof BlockStmt block
                ? block.getStatements().getLast().filter(OneCommand::leaves).isPresent()
                : statement.isReturnStmt() || statement.isThrowStmt() || statement.isContinueStmt();
    }

    /** The {@code if} that would be left empty. */
    private Optional<Statement> onlyFor(Statement second) {
        Node block = Nodes.parent(second);
        boolean empty = source.of(block).replace(source.of(second), "").matches("\\{\\s*}");
        return empty
                        && Nodes.parent(block) instanceof IfStmt test
                        && !test.hasElseBranch()
                        && !test.isAncestorOf(write)
                        && Nodes.parent(test) instanceof BlockStmt
                ? Optional.of(test)
                : Optional.empty();
    }
}
