package dev.redlint.program.bean;

import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One object that a container makes.
 *
 * @param factory its {@code @Bean} method; null for a class that is a component, and for a framework's own bean
 * @param header that of the method or the class
 */
public record Bean(
        List<String> names,
        TypeRef type,
        Header header,
        @Nullable MethodDecl factory,
        @Nullable TypeDecl component) {

    public static Bean of(MethodDecl factory) {
        List<String> names = names(factory.header(), "Bean");
        return new Bean(
                names.isEmpty() ? List.of(factory.name()) : names,
                factory.returnType(),
                factory.header(),
                factory,
                null);
    }

    static Bean of(TypeDecl component) {
        List<String> names = names(component.header(), Annotation.COMPONENTS.toArray(String[]::new));
        String name = Character.toLowerCase(component.name().charAt(0))
                + component.name().substring(1);
        return new Bean(
                names.isEmpty() ? List.of(name) : names,
                TypeRef.named(component.name()),
                component.header(),
                null,
                component);
    }

    public static Bean ofFramework(String name, TypeRef type) {
        return new Bean(List.of(name), type, Header.plain(name), null, null);
    }

    /** Whether the deployment decides if it exists. */
    public boolean isConditional() {
        return Stream.of(header, factory == null ? header : factory.owner().header())
                .flatMap(each -> each.annotations().stream())
                .anyMatch(annotation -> annotation.name().startsWith("Conditional")
                        || annotation.name().equals("Profile"));
    }

    /** The names that these annotations give. One that is no literal matches only the same expression. */
    static List<String> names(Header header, String... annotations) {
        List<String> names = new ArrayList<>();
        for (Annotation annotation : header.annotations()) {
            if (List.of(annotations).contains(annotation.name())) {
                Stream.concat(annotation.elements("value").stream(), annotation.elements("name").stream())
                        .forEach(name -> names.add(
                                name instanceof Expr.Literal literal
                                        ? String.valueOf(literal.value())
                                        : name.toString()));
            }
        }
        return names;
    }
}
