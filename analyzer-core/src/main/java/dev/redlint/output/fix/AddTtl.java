package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.rule.advice.Change;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Gives a write a TTL, or a TTL its unit. */
final class AddTtl {
    private AddTtl() {}

    /** The length is the user's decision. */
    static Optional<Fix> fix(Source source, MethodCallExpr write, Change change) {
        Ttl ttl = Ttl.seconds(String.valueOf(change.amount()));
        String title = "Expire after " + (change.amount() == 3600 ? "one hour" : change.amount() + " seconds");
        return WriteWithTtl.of(source, write, change.call(), ttl)
                .map(found -> found.replacement().fix(title, false, List.of(found.edit())))
                .or(() -> expireAfter(source, write, change, ttl, title));
    }

    /** A hash gets its expiry from a second command. */
    private static Optional<Fix> expireAfter(
            Source source, MethodCallExpr write, Change change, Ttl ttl, String title) {
        List<Expression> key = write.getArguments().stream().limit(1).toList();
        return Nodes.alone(write)
                .flatMap(statement -> Replacement.of(source, write, change.call(), Goal.EXPIRE_AFTER, ttl, key)
                        .map(expire -> expire.fix(
                                title,
                                false,
                                List.of(source.after(
                                        statement, source.lines("\n", statement) + expire.expression() + ";")))));
    }

    /** One fix where the offset is converted to a unit; else one for each unit. That a TTL was meant is a guess. */
    static List<Fix> units(Source source, MethodCallExpr write, Change change) {
        List<Expression> arguments = write.getArguments();
        Expression offset = arguments.get(arguments.size() - 1);
        String conversion = offset instanceof MethodCallExpr call ? call.getNameAsString() : "";
        List<String> units =
                switch (conversion) {
                    case "toMillis" -> List.of("milliseconds");
                    case "toSeconds", "getSeconds" -> List.of("seconds");
                    default -> List.of("seconds", "milliseconds");
                };
        return units.stream()
                .flatMap(unit -> withUnit(source, write, change, unit))
                .toList();
    }

    private static Stream<Fix> withUnit(Source source, MethodCallExpr write, Change change, String unit) {
        List<Expression> arguments = write.getArguments();
        String amount = source.of(arguments.get(arguments.size() - 1));
        Ttl ttl = unit.equals("seconds") ? Ttl.seconds(amount) : Ttl.millis(amount);
        return Replacement.of(
                source, write, change.call(), Goal.SET_WITH_TTL, ttl, arguments.subList(0, arguments.size() - 1))
                .map(set -> set.inPlace("Make it a TTL in " + unit, false))
                .stream();
    }
}
