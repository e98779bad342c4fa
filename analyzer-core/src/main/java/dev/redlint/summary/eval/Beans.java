package dev.redlint.summary.eval;

import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the {@code @Bean} method that fills an injected field. */
final class Beans {
    private Beans() {}

    /** What the method of the field's name returns; failing that, the only one of its type. */
    static List<Value> definitions(Evaluator evaluator, FieldDecl field) {
        Index index = evaluator.resolver().index();
        String type = field.type().simpleName();
        if (!type.contains("Script")) {
            return List.of();
        }
        List<MethodDecl> ofType = new ArrayList<>();
        for (Unit unit : index.units(Index.mentioning("Bean", index.mentioning(type)))) {
            for (MethodDecl method : unit.methods()) {
                if (method.header().annotation("Bean") != null
                        && method.code() != null
                        && method.returnType().simpleName().endsWith(type)) {
                    ofType.add(method);
                }
            }
        }
        List<MethodDecl> named =
                ofType.stream().filter(method -> isNamedBy(field, method)).toList();
        List<MethodDecl> fitting = named.isEmpty() ? ofType : named;
        return fitting.size() != 1 ? List.of() : List.of(evaluator.interpreter().result(fitting.get(0)));
    }

    private static boolean isNamedBy(FieldDecl field, MethodDecl bean) {
        return !Collections.disjoint(names(field.header(), "Qualifier", "Resource"), names(bean.header(), "Bean"));
    }

    private static List<String> names(Header header, String... naming) {
        List<String> names = new ArrayList<>();
        for (String each : naming) {
            Annotation annotation = header.annotation(each);
            if (annotation != null) {
                names.addAll(annotation.strings("value"));
                names.addAll(annotation.strings("name"));
            }
        }
        return names.isEmpty() ? List.of(header.name()) : names;
    }
}
