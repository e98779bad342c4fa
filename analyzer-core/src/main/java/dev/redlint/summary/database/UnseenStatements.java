package dev.redlint.summary.database;

import dev.redlint.program.naming.Verbs;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.TypeNames;
import dev.redlint.summary.effect.DatabaseAccess.Kind;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** What the declaration alone tells of a mapper's method whose SQL is out of sight. */
final class UnseenStatements {
    private UnseenStatements() {}

    /** MyBatis gives a write no result but a count or a flag. A query may have such a one too, so the name breaks the tie. */
    static Kind kind(MethodDecl method) {
        Shape result = Shape.of(method.returnType().simpleName());
        boolean isVoid = method.returnType().name().equals("void");
        String name = method.name();
        if (!isVoid && result != Shape.NUMBER && result != Shape.BOOLEAN) {
            return Kind.LOOKUP;
        }
        return Verbs.deletes(name)
                ? Kind.DELETE
                : Verbs.inserts(name)
                        ? Kind.INSERT
                        : Verbs.updates(name) ? Kind.UPDATE : isVoid ? Kind.SAVE : Kind.LOOKUP;
    }

    /** The class of the project that the mapper's methods most often take or return; else the mapper stands for its table. */
    static Type row(TypeDecl mapper, TypeNames names) {
        List<Type> used = new ArrayList<>();
        for (MethodDecl method : mapper.methods()) {
            used.add(Entities.rowOf(Type.written(method.returnType(), method, Map.of())));
            method.parameters().forEach(each -> used.add(Entities.rowOf(Type.written(each.type(), method, Map.of()))));
        }
        return used.stream()
                .filter(names::mayBeDeclared)
                .max(Comparator.comparingInt(type -> Collections.frequency(used, type)))
                .orElse(Type.of(mapper));
    }
}
