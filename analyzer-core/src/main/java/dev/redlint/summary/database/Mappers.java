package dev.redlint.summary.database;

import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Recognises the interfaces whose methods are database statements, and says which of those write. */
final class Mappers {
    private static final Set<String> WRITING_ANNOTATIONS =
            Set.of("Insert", "Update", "Delete", "InsertProvider", "UpdateProvider", "DeleteProvider", "Modifying");
    private static final Set<String> READING_ANNOTATIONS = Set.of("Select", "SelectProvider", "Query");
    private static final Set<String> READING_WORDS =
            Set.of("select", "find", "get", "query", "list", "count", "search", "load", "check", "exists", "page");
    private static final Set<String> WRITING_WORDS = Set.of(
            "insert", "update", "delete", "remove", "save", "add", "del", "edit", "modify", "create", "upsert",
            "reset");

    private final Evaluator evaluator;
    private final MapperFiles files;
    private @Nullable List<String> scanned;

    Mappers(Evaluator evaluator, MapperFiles files) {
        this.files = files;
        this.evaluator = evaluator;
    }

    /** Null where the method is no statement, or only a model can tell. */
    @Nullable
    Boolean writes(Target.Declared target) {
        MethodDecl method = target.method();
        if (method.header().hasAny(WRITING_ANNOTATIONS) || method.header().hasAny(READING_ANNOTATIONS)) {
            return method.header().hasAny(WRITING_ANNOTATIONS);
        }
        TypeDecl type = evaluator.resolver().names().declaration(target.receiver());
        if (type == null || type.kind() != TypeDecl.Kind.INTERFACE || isSomethingElse(type)) {
            return null;
        }
        List<String> words = Words.of(method.name());
        boolean reads = !words.isEmpty() && READING_WORDS.contains(words.get(0));
        boolean writes = !reads && !Collections.disjoint(WRITING_WORDS, words);
        if ((reads || writes) && isMapper(type)) {
            return writes;
        }
        Map<String, String> statements = files.statements(method.owner().qualifiedName());
        String kind = statements == null ? null : statements.get(method.name());
        return kind == null ? null : !kind.equals("select");
    }

    private static boolean isSomethingElse(TypeDecl type) {
        return type.header().annotation("FeignClient") != null
                || type.unit().imports().stream().anyMatch(each -> each.name().startsWith("org.mapstruct"));
    }

    private boolean isMapper(TypeDecl type) {
        return type.header().hasAny(Set.of("Mapper", "Repository"))
                || Words.hasAny(type.name(), Set.of("mapper", "dao"))
                || scannedPackages().stream()
                        .anyMatch(pattern ->
                                Key.matches(pattern + "*", type.unit().packageName()));
    }

    private List<String> scannedPackages() {
        if (scanned == null) {
            scanned = new ArrayList<>();
            Index index = evaluator.resolver().index();
            for (Unit unit : index.units(index.mentioning("MapperScan"))) {
                for (TypeDecl type : unit.types()) {
                    Annotation scan = type.header().annotation("MapperScan");
                    if (scan != null) {
                        scanned.addAll(scan.strings("value"));
                        scanned.addAll(scan.strings("basePackages"));
                    }
                }
            }
        }
        return scanned;
    }
}
