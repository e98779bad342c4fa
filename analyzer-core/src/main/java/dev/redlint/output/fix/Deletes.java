package dev.redlint.output.fix;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.rule.advice.ClientCall;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Replaces a DEL with UNLINK, or with a script that checks a lock's owner. */
final class Deletes {
    private Deletes() {}

    static Optional<Fix> unlink(Source source, MethodCallExpr delete, ClientCall client) {
        return Replacement.of(source, delete, client, Goal.UNLINK, Map.of())
                .map(unlink -> unlink.inPlace("Use UNLINK", true));
    }

    /** Whether the token is the one that the lock was taken with is for the user to see. */
    static Optional<Fix> compareAndDelete(Source source, MethodCallExpr delete, ClientCall client) {
        String token = Nodes.isDropped(delete) ? token(source, delete) : null;
        return token == null
                ? Optional.empty()
                : Replacement.of(source, delete, client, Goal.COMPARE_AND_DELETE, Map.of("token", token))
                        .map(script -> script.inPlace("Delete only if the lock still holds " + token, false));
    }

    /** What the method compares a value with, or else its one text parameter that is no part of the key. */
    private static @Nullable String token(Source source, MethodCallExpr delete) {
        MethodDeclaration method =
                Nodes.enclosing(delete, MethodDeclaration.class).orElse(null);
        if (method == null) {
            return null;
        }
        List<String> candidates = new ArrayList<>();
        for (MethodCallExpr test : method.findAll(
                MethodCallExpr.class, call -> call.getNameAsString().equals("equals"))) {
            test.getScope()
                    .filter(scope -> isGivenText(scope, method))
                    .map(source::of)
                    .ifPresent(candidates::add);
            test.getArguments().stream()
                    .filter(each -> isGivenText(each, method))
                    .map(source::of)
                    .forEach(candidates::add);
        }
        if (candidates.isEmpty()) {
            method.getParameters().stream()
                    .filter(each -> each.getTypeAsString().equals("String"))
                    .map(Parameter::getNameAsString)
                    .filter(name -> delete.findFirst(
                                    NameExpr.class,
                                    used -> used.getNameAsString().equals(name))
                            .isEmpty())
                    .forEach(candidates::add);
        }
        return candidates.stream().distinct().count() == 1 ? candidates.get(0) : null;
    }

    /** A String that the method did not read from Redis. */
    private static boolean isGivenText(Expression value, MethodDeclaration method) {
        return Nodes.declaredType(value).equals("String")
                && method.findFirst(
                                VariableDeclarator.class,
                                each -> each.getNameAsString().equals(value.toString())
                                        && each.findFirst(
                                                        MethodCallExpr.class,
                                                        call -> call.getNameAsString()
                                                                .equals("get"))
                                                .isPresent())
                        .isEmpty();
    }
}
