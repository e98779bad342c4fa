package dev.redlint.spotbugs;

import static java.util.Comparator.comparingInt;

import dev.redlint.project.source.Location;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.bcel.classfile.JavaClass;
import org.apache.bcel.classfile.LineNumber;
import org.apache.bcel.classfile.Method;

/** A method as SpotBugs knows it. Which one a bug names decides what filters and annotations match the bug. */
record CompiledMethod(JavaClass owner, Method method) {

    /**
     * The method to name for a location, among the classes of its file. It is the one in the named class, never a
     * lambda's, unless a method of an anonymous class asks to suppress: SpotBugs heeds only the named method.
     */
    static Optional<CompiledMethod> at(Location location, List<JavaClass> classes) {
        int line = location.span().line();
        List<CompiledMethod> methods = classes.stream()
                .flatMap(owner -> Stream.of(owner.getMethods()).map(method -> new CompiledMethod(owner, method)))
                .filter(each -> !each.method.isSynthetic())
                .toList();
        return methods.stream()
                .filter(each -> each.isInLocalClass() && each.suppresses() && each.spans(line))
                .max(comparingInt(each -> each.owner.getClassName().length()))
                .or(() -> methods.stream()
                        .filter(each -> each.method.getName().equals(location.method()))
                        .min(comparingInt((CompiledMethod each) -> each.isIn(location.type()) ? 0 : 1)
                                .thenComparingInt(each -> each.distanceAbove(line))));
    }

    private boolean isIn(String type) {
        return owner.getClassName().equals(type);
    }

    private boolean isInLocalClass() {
        return owner.getClassName().matches(".*\\$\\d.*");
    }

    private boolean suppresses() {
        return Stream.of(method.getAnnotationEntries())
                .anyMatch(annotation -> annotation.getAnnotationType().endsWith("/SuppressFBWarnings;"));
    }

    private boolean spans(int line) {
        Stream<Method> withLambdas = Stream.of(owner.getMethods())
                .filter(each -> each.equals(method) || each.getName().startsWith("lambda$" + method.getName() + "$"));
        return lines(Stream.of(method)).anyMatch(each -> each <= line)
                && lines(withLambdas).anyMatch(each -> each >= line);
    }

    /** Tells overloads apart: a line in a lambda is in no table but the lambda's, so an exact match will not do. */
    private int distanceAbove(int line) {
        return lines(Stream.of(method))
                .map(each -> line - each)
                .filter(distance -> distance >= 0)
                .min()
                .orElse(Integer.MAX_VALUE);
    }

    private static IntStream lines(Stream<Method> methods) {
        return methods.map(Method::getLineNumberTable)
                .filter(Objects::nonNull)
                .flatMap(table -> Arrays.stream(table.getLineNumberTable()))
                .mapToInt(LineNumber::getLineNumber);
    }
}
