package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads which transaction a method's annotations give it. */
public final class TransactionBounds {
    private static final List<String> ANNOTATIONS = List.of("Transactional", "DSTransactional");
    private static final Set<String> STARTING_NONE = Set.of("NOT_SUPPORTED", "NEVER", "SUPPORTS");
    private static final Set<String> LEAVING_CALLERS = Set.of("REQUIRES_NEW", "NOT_SUPPORTED");

    private TransactionBounds() {}

    /** Whether a transaction is open while it runs, whoever calls it through its proxy. */
    public static boolean isTransactional(Evaluator evaluator, MethodDecl method) {
        Annotation annotation = annotation(evaluator, method);
        return annotation != null && !names(annotation, STARTING_NONE);
    }

    /** Whether it runs in a transaction whose commit writes the entities that were changed. */
    public static boolean flushes(Evaluator evaluator, MethodDecl method) {
        Annotation annotation = annotation(evaluator, method);
        return annotation != null
                && !names(annotation, STARTING_NONE)
                && !annotation.elements("readOnly").contains(new Expr.Literal(true));
    }

    /** Whether its writes are committed apart from its caller's. */
    public static boolean commitsAlone(Evaluator evaluator, MethodDecl method) {
        Annotation annotation = annotation(evaluator, method);
        return method.header().annotation("Async") != null
                || (annotation != null && names(annotation, LEAVING_CALLERS));
    }

    /** As in Spring, that of the method or of one that it overrides comes before that of a class. */
    private static @Nullable Annotation annotation(Evaluator evaluator, MethodDecl method) {
        if (method.initializes()
                || method.header().is(Modifier.PRIVATE)
                || method.header().is(Modifier.STATIC)) {
            return null;
        }
        List<Header> methods = new ArrayList<>(List.of(method.header()));
        List<Header> types = new ArrayList<>(List.of(method.owner().header()));
        for (TypeDecl type : annotatedSupertypes(evaluator, method.owner())) {
            types.add(type.header());
            for (MethodDecl inherited : Hierarchy.declaredMethods(
                    type, method.name(), method.parameters().size())) {
                if (Hierarchy.overrides(method, inherited)) {
                    methods.add(inherited.header());
                }
            }
        }
        methods.addAll(types);
        for (Header header : methods) {
            for (String name : ANNOTATIONS) {
                if (header.annotation(name) != null) {
                    return header.annotation(name);
                }
            }
        }
        return null;
    }

    /** Parses no supertypes unless a direct one has the annotation in its file. */
    private static List<TypeDecl> annotatedSupertypes(Evaluator evaluator, TypeDecl type) {
        for (TypeRef supertype : type.supertypes()) {
            List<IndexedFile> files = evaluator.resolver().index().declaring(supertype.simpleName());
            if (!Index.mentioning(ANNOTATIONS.get(0), files).isEmpty()) {
                return evaluator.resolver().hierarchy().lineage(Type.of(type)).stream()
                        .map(Hierarchy.Ancestor::declaration)
                        .filter(Objects::nonNull)
                        .toList();
            }
        }
        return List.of();
    }

    /** Whether a member of the annotation is one of these enum constants. */
    public static boolean names(Annotation annotation, Set<String> constants) {
        for (Expr member : annotation.members().values()) {
            if ((member instanceof Expr.Select select && constants.contains(select.name()))
                    || (member instanceof Expr.Name name && constants.contains(name.name()))) {
                return true;
            }
        }
        return false;
    }
}
