package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.rule.advice.ClientCall;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A TTL as source text.
 *
 * @param placeholder the one of an idiom's placeholders that takes it as it is written
 * @param spellings the code for each placeholder that can take it
 */
record Ttl(String placeholder, Map<String, String> spellings) {
    private static final String UNIT = "${java.util.concurrent.TimeUnit}.";
    private static final String DURATION = "${java.time.Duration}.";

    static Ttl seconds(String amount) {
        return new Ttl(
                "$seconds",
                Map.of(
                        "seconds",
                        amount,
                        "ttl",
                        amount,
                        "unit",
                        UNIT + "SECONDS",
                        "duration",
                        DURATION + "ofSeconds(" + amount + ")"));
    }

    static Ttl millis(String amount) {
        return new Ttl(
                "$millis",
                Map.of(
                        "millis",
                        amount,
                        "ttl",
                        amount,
                        "unit",
                        UNIT + "MILLISECONDS",
                        "duration",
                        DURATION + "ofMillis(" + amount + ")"));
    }

    private static Ttl of(String amount, String unit) {
        String millis = unit + ".toMillis(" + amount + ")";
        return new Ttl(
                "$unit",
                Map.of(
                        "ttl",
                        amount,
                        "unit",
                        unit,
                        "millis",
                        millis,
                        "duration",
                        DURATION + "ofMillis(" + millis + ")"));
    }

    private static Ttl duration(String duration) {
        String millis = duration + ".toMillis()";
        return new Ttl(
                "$duration",
                Map.of("duration", duration, "millis", millis, "ttl", millis, "unit", UNIT + "MILLISECONDS"));
    }

    /** What an EXPIRE gives, unless it has a condition or a deadline, or its overload is in doubt. */
    static Optional<Ttl> given(Source source, MethodCallExpr expire, ClientCall client) {
        int count = expire.getArguments().size();
        if (count == 0) {
            return Optional.empty();
        }
        Expression last = expire.getArgument(count - 1);
        List<Role> roles = client.type().methods(expire.getNameAsString()).stream()
                .filter(line -> line.takes(count) && hasNoCondition(line))
                .map(line -> line.parameterAt(count - 1).role())
                .toList();
        if (Expressions.isDuration(last)) {
            return roles.contains(Role.TTL) ? Optional.of(duration(source.of(last))) : Optional.empty();
        }
        if (roles.contains(Role.UNIT)) {
            return Optional.of(of(source.of(expire.getArgument(count - 2)), source.of(last)));
        }
        if (roles.contains(Role.TTL) && !Expressions.isNumber(last)) {
            return Optional.empty();
        }
        return roles.contains(Role.SECONDS)
                ? Optional.of(seconds(source.of(last)))
                : roles.contains(Role.MILLIS) ? Optional.of(millis(source.of(last))) : Optional.empty();
    }

    private static boolean hasNoCondition(MethodModel line) {
        return Collections.disjoint(line.flags(), Set.of(Flag.NX, Flag.XX, Flag.GT, Flag.LT, Flag.ZERO_IS_FOREVER));
    }

    boolean isDuration() {
        return placeholder.equals("$duration");
    }

    boolean fitsAsWritten(Idiom idiom) {
        return idiom.code().contains(placeholder);
    }
}
