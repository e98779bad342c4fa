package dev.redlint.fact.cache;

import dev.redlint.fact.spring.KeyExpression;
import dev.redlint.summary.effect.CacheOperation;
import java.util.List;

/** Reads the {@code condition} of a cache annotation. */
public final class Conditions {
    private static final String RESULT = "result";

    private Conditions() {}

    private static List<String> of(CacheOperation annotation) {
        return annotation.method().header().annotations().stream()
                .filter(each -> each.span().equals(annotation.site().span()))
                .flatMap(each -> each.strings("condition").stream())
                .toList();
    }

    /** Whether it tests the result, although it is evaluated before the method runs. */
    public static boolean testsResultTooEarly(CacheOperation annotation) {
        return (annotation.kind() == CacheOperation.Kind.FILL
                        || annotation.has(CacheOperation.Option.BEFORE_INVOCATION))
                && KeyExpression.parameter(RESULT, annotation.method()) < 0
                && of(annotation).stream()
                        .anyMatch(text -> new KeyExpression(text).variables().contains(RESULT));
    }
}
