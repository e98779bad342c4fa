package dev.redlint.output.fix;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.expr.NameExpr;
import dev.redlint.output.fix.Fix.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Replaces a DEL with UNLINK, or with a script that checks a lock's owner. */
final class Deletes {
    private static final String SCRIPT =
            "\"if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0\"";

    private Deletes() {}

    static Optional<Fix> unlink(Source source, MethodCallExpr delete) {
        String name = delete.getNameAsString();
        boolean onTemplate = !(delete.getScope().orElseThrow() instanceof MethodCallExpr);
        boolean exists =
                switch (Client.of(source, delete)) {
                    case JEDIS -> name.equals("del") && !source.versions().oldJedis();
                    case LETTUCE -> name.equals("del");
                    case SPRING_CONNECTION ->
                        name.equals("del") && !source.versions().oldSpring();
                    case SPRING ->
                        name.equals("delete")
                                && onTemplate
                                && delete.getArguments().size() == 1
                                && !source.versions().oldSpring();
                    case REDISSON -> name.equals("delete");
                    case OTHER -> false;
                };
        return exists
                ? Optional.of(new Fix("Use UNLINK", true, List.of(source.replace(delete.getName(), "unlink"))))
                : Optional.empty();
    }

    /** Whether the token is the one that the lock was taken with is for the user to see. */
    static Optional<Fix> compareAndDelete(Source source, MethodCallExpr delete) {
        String token = delete.getArguments().size() == 1 && Nodes.isDropped(delete) ? token(source, delete) : null;
        if (token == null) {
            return Optional.empty();
        }
        List<Edit> edits = new ArrayList<>();
        String key = source.of(delete.getArgument(0));
        String call =
                switch (Client.of(source, delete)) {
                    case JEDIS -> "eval(" + SCRIPT + ", 1, " + key + ", " + token + ")";
                    case LETTUCE ->
                        "eval(" + SCRIPT + ", " + source.use("io.lettuce.core.ScriptOutputType", edits)
                                + ".INTEGER, new String[] {" + key + "}, " + token + ")";
                    case SPRING ->
                        "execute(new "
                                + source.use("org.springframework.data.redis.core.script.DefaultRedisScript", edits)
                                + "<>(" + SCRIPT + ", Long.class), " + source.use("java.util.Collections", edits)
                                + ".singletonList(" + key + "), " + token + ")";
                    default -> null;
                };
        if (call == null) {
            return Optional.empty();
        }
        edits.add(source.edit(source.start(delete.getName()), source.end(delete), call));
        return Optional.of(new Fix("Delete only if the lock still holds " + token, false, edits));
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
