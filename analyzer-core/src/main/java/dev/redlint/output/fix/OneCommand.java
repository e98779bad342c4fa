package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AssignExpr;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.CastExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.LiteralExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.UnaryExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import com.github.javaparser.ast.stmt.IfStmt;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.finding.Finding;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.output.fix.TtlWrite.Ttl;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Merges a SET or SETNX and the EXPIRE after it into one command. */
@SuppressWarnings("ReferenceEquality") // Equal syntax in two places is two nodes.
final class OneCommand {
    private static final Pattern PURE_METHOD = Pattern.compile("(of|to|get)[A-Z]\\w*|(int|long)Value");

    private OneCommand() {}

    static Optional<Fix> fix(Source source, MethodCallExpr write, Finding finding) {
        MethodCallExpr expire = finding.related().stream()
                .filter(step -> step.location().file().equals(source.file()))
                .flatMap(step -> source.callAt(step.location().span()).stream())
                .findFirst()
                .orElse(null);
        Statement second = expire == null ? null : Nodes.alone(expire).orElse(null);
        if (expire == null
                || second == null
                || expire.getScope().isEmpty()
                || Client.of(source, expire) == Client.OTHER
                || !followsDirectly(write, second)) {
            return Optional.empty();
        }
        Ttl ttl = ttlOf(source, write, expire);
        List<Edit> edits = new ArrayList<>(ttl == null ? List.of() : TtlWrite.edits(source, write, ttl));
        if (edits.isEmpty()) {
            return Optional.empty();
        }
        edits.add(source.remove(onlyForExpire(source, second, write).orElse(second)));
        return Optional.of(new Fix("Send the write and its expiry as one command", true, edits));
    }

    /** Whether nothing but a test of the reply stands between the two, and a write that succeeds reaches the second. */
    private static boolean followsDirectly(MethodCallExpr write, Statement second) {
        Statement first = Nodes.enclosing(write, Statement.class).orElseThrow();
        String variable = Nodes.parent(write) instanceof VariableDeclarator declared
                ? declared.getNameAsString()
                : Nodes.parent(write) instanceof AssignExpr assignment
                        ? assignment.getTarget().toString()
                        : "";
        Predicate<Expression> isReply = each -> each == write || each.toString().equals(variable);
        Statement next = first instanceof IfStmt
                ? first
                : Nodes.after(first).stream().findFirst().orElse(null);
        if (!(first instanceof IfStmt) && variable.isEmpty() && !Nodes.isDropped(write)) {
            return false;
        }
        if (!(next instanceof IfStmt test)) {
            return next == second;
        }
        Boolean taken = Outcomes.meansTaken(test.getCondition(), isReply);
        if (taken == null) {
            return false;
        }
        Statement onSuccess = taken ? test.getThenStmt() : test.getElseStmt().orElse(null);
        List<Statement> then = onSuccess == null
                ? Nodes.after(test)
                : onSuccess instanceof BlockStmt block ? block.getStatements() : List.of();
        return !then.isEmpty() && then.get(0) == second;
    }

    /** The {@code if} that would be left empty. */
    private static Optional<Statement> onlyForExpire(Source source, Statement expire, MethodCallExpr write) {
        Node block = Nodes.parent(expire);
        boolean empty = source.of(block).replace(source.of(expire), "").matches("\\{\\s*}");
        return empty
                        && Nodes.parent(block) instanceof IfStmt test
                        && !test.hasElseBranch()
                        && !test.isAncestorOf(write)
                        && Nodes.parent(test) instanceof BlockStmt
                ? Optional.of(test)
                : Optional.empty();
    }

    private static @Nullable Ttl ttlOf(Source source, MethodCallExpr write, MethodCallExpr expire) {
        Client client = Client.of(source, expire);
        boolean bound = client == Client.REDISSON
                || (client == Client.SPRING
                        && write.getArguments().size() == 1
                        && expire.getScope().equals(write.getScope()));
        List<Expression> arguments =
                expire.getArguments().stream().skip(bound ? 0 : 1).toList();
        if (arguments.isEmpty() || !arguments.stream().allMatch(OneCommand::isStable)) {
            return null;
        }
        Expression amount = arguments.get(0);
        boolean isDuration =
                (amount instanceof MethodCallExpr && amount.toString().matches("(java\\.time\\.)?Duration\\.of.*"))
                        || Nodes.declaredType(amount).endsWith("Duration");
        boolean takesUnit = client == Client.SPRING || client == Client.REDISSON;
        return switch (expire.getNameAsString().toLowerCase(Locale.ROOT) + arguments.size()) {
            case "expire2" -> takesUnit && !isDuration ? new Ttl(source.of(amount), source.of(arguments.get(1))) : null;
            case "expire1" ->
                isDuration
                        ? new Ttl(source.of(amount), null)
                        : takesUnit || mayBeDuration(client, amount) ? null : new Ttl(source.of(amount), ".SECONDS");
            case "pexpire1" ->
                isDuration
                        ? new Ttl(source.of(amount), null)
                        : mayBeDuration(client, amount) ? null : new Ttl(source.of(amount), ".MILLISECONDS");
            default -> null;
        };
    }

    /** Lettuce takes a number or a duration in the same place. */
    private static boolean mayBeDuration(Client client, Expression amount) {
        boolean isNumber = amount instanceof LiteralExpr
                || amount instanceof BinaryExpr
                || amount instanceof CastExpr
                || amount.toString().matches(".*\\.(toMillis|toSeconds|getSeconds)\\(.*")
                || !Nodes.declaredType(amount).isEmpty();
        return client == Client.LETTUCE && !isNumber;
    }

    /** Whether the expression gives the same value a statement earlier. */
    private static boolean isStable(Expression expression) {
        return expression.findFirst(AssignExpr.class).isEmpty()
                && expression.findFirst(UnaryExpr.class).isEmpty()
                && expression.findAll(MethodCallExpr.class).stream()
                        .allMatch(call ->
                                PURE_METHOD.matcher(call.getNameAsString()).matches());
    }
}
