package dev.redlint.summary.database;

import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Finds the methods that may hold a statement which writes a table, parsing few files that have none. */
final class Writers {
    private final Evaluator evaluator;
    private final Index index;
    private final MapperFiles files;
    private final Gateways gateways;
    private final Entities entities;

    Writers(Evaluator evaluator, MapperFiles files, Gateways gateways, Entities entities) {
        this.evaluator = evaluator;
        this.index = evaluator.resolver().index();
        this.files = files;
        this.gateways = gateways;
        this.entities = entities;
    }

    List<MethodDecl> of(String table) {
        Set<MethodDecl> found = new LinkedHashSet<>();
        for (TypeDecl gateway : gatewaysOf(table)) {
            Type row = entities.ofGateway(Type.of(gateway));
            if (!row.isKnown() && gateway.kind() != TypeDecl.Kind.INTERFACE) {
                // It talks to a library, with the table's SQL or entity in its text.
                found.addAll(gateway.methods());
                continue;
            }
            Set<String> names = writingNames(gateway);
            Predicate<String> writes = name -> names.contains(name)
                    || names.stream().anyMatch(pattern -> Key.matches(pattern, name))
                    || (name.startsWith("set") && entities.isManaged(row));
            List<IndexedFile> users = new ArrayList<>(index.mentioning(gateway.name()));
            if (names.stream().noneMatch(name -> name.endsWith("*"))) {
                users.removeIf(file -> names.stream().noneMatch(file.words()::has));
            }
            index.units(users)
                    .forEach(unit -> unit.methods().stream()
                            .filter(method -> method.mayCall(writes)
                                    || (entities.isManaged(row) && TransactionBounds.flushes(evaluator, method)))
                            .forEach(found::add));
        }
        found.removeIf(method -> method.called().isEmpty());
        return List.copyOf(found);
    }

    /** The names of a gateway's methods that may write; one that ends in {@code *} is a prefix. */
    private Set<String> writingNames(TypeDecl gateway) {
        Set<String> names = new HashSet<>();
        for (Hierarchy.Ancestor ancestor : evaluator.resolver().hierarchy().lineage(Type.of(gateway))) {
            TypeModel model = evaluator.resolver().names().model(ancestor.type());
            for (TypeModel each : model == null ? List.<TypeModel>of() : model.lineage()) {
                each.ownMethods().stream()
                        .filter(line -> "DB_WRITE".equals(line.command()))
                        .forEach(line -> names.add(line.name()));
            }
            TypeDecl type = ancestor.declaration();
            if (type != null && (!type.header().typeParameters().isEmpty() || isImplementedByFramework(gateway))) {
                type.methods().stream()
                        .filter(method -> !method.initializes() && !givesRows(method))
                        .forEach(method -> names.add(method.name()));
            }
        }
        return names;
    }

    private static boolean givesRows(MethodDecl method) {
        return Shape.of(method.returnType().simpleName()).holdsMany();
    }

    private boolean isImplementedByFramework(TypeDecl type) {
        return type.kind() == TypeDecl.Kind.INTERFACE
                && index.extending(type.name()).isEmpty();
    }

    /** The mappers, repositories and services of the table's entity, and the classes with its SQL. */
    private Set<TypeDecl> gatewaysOf(String table) {
        StringBuilder className = new StringBuilder();
        for (String word : table.split("_+", -1)) {
            className.append(word.isEmpty() ? "" : Character.toUpperCase(word.charAt(0)) + word.substring(1));
        }
        Set<IndexedFile> found = new LinkedHashSet<>(index.mentioning(table));
        found.addAll(index.mentioning(table.toUpperCase(Locale.ROOT)));
        found.addAll(index.declaring(className.toString()));
        List<TypeDecl> declared = entities.among(found, table);
        if (declared.isEmpty()) {
            found.addAll(index.mentioning(className.toString()));
        }
        declared.forEach(entity -> found.addAll(index.mentioning(entity.name())));
        files.namespacesMentioning(table).forEach(namespace -> found.addAll(gateways.declaring(namespace)));
        found.removeIf(file -> !gateways.isGateway(file));
        Set<TypeDecl> types = new LinkedHashSet<>();
        for (Unit unit : index.units(found)) {
            for (TypeDecl type : unit.types()) {
                Type row = entities.ofGateway(Type.of(type));
                if (row.isKnown()
                        ? entities.tablesOf(row).contains(table) || writesInText(type, table)
                        : type.kind() != TypeDecl.Kind.INTERFACE || writesInText(type, table) || isUnseenMapper(type)) {
                    types.add(type);
                }
            }
        }
        return types;
    }

    private boolean isUnseenMapper(TypeDecl type) {
        return gateways.isMapper(type) && !files.namespaces().contains(type.binaryName());
    }

    /** Whether a statement of the interface names the table as the one that it writes. */
    private boolean writesInText(TypeDecl type, String table) {
        for (MethodDecl method : isImplementedByFramework(type) ? type.methods() : List.<MethodDecl>of()) {
            List<String> texts = new ArrayList<>(List.of(files.sql(type, method.name())));
            method.header()
                    .annotations()
                    .forEach(annotation -> texts.add(MapperFiles.script(entities.text(type, annotation, "value"))));
            if (texts.stream()
                    .flatMap(text -> Sql.writes(text).stream())
                    .anyMatch(
                            access -> entities.tablesNamed(access.table(), type).contains(table))) {
                return true;
            }
        }
        return false;
    }
}
