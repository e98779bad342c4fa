package dev.redlint.syntax.tree;

import dev.redlint.project.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An annotation by its simple name; a single unnamed member is called {@code value}. */
public record Annotation(String name, Map<String, Expr> members, Span span) {
    /** The names of those that have a container fill a field. */
    public static final Set<String> INJECTS = Set.of("Autowired", "Resource", "Inject");

    /** The names of those that have a container make the one object of a class. */
    public static final Set<String> COMPONENTS = Set.of(
            "Component",
            "Service",
            "Repository",
            "Controller",
            "RestController",
            "Configuration",
            "Singleton",
            "ApplicationScoped");

    /** Lombok gives a class the methods of a field that has it. */
    public static final String DELEGATE = "Delegate";

    public static @Nullable Annotation find(List<Annotation> annotations, String name) {
        for (Annotation annotation : annotations) {
            if (annotation.name.equals(name)) {
                return annotation;
            }
        }
        return null;
    }

    /** The elements of a member, whether it is written as an array or not. */
    public List<Expr> elements(String member) {
        Expr value = members.get(member);
        if (value == null) {
            return List.of();
        }
        return value instanceof Expr.NewArray array ? array.elements() : List.of(value);
    }

    /** The elements of a member that are string literals. */
    public List<String> strings(String member) {
        List<String> strings = new ArrayList<>();
        for (Expr element : elements(member)) {
            if (element instanceof Expr.Literal literal && literal.value() instanceof String text) {
                strings.add(text);
            }
        }
        return strings;
    }
}
