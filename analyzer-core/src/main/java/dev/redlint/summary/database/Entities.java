package dev.redlint.summary.database;

import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Family;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads from an entity's declaration which table its objects are rows of, and which column a property is. */
final class Entities {
    /** The annotations of JPA, MyBatis-Plus, Spring Data, Micronaut Data and DynamoDB that may name a table. */
    private static final List<String> TABLE_ANNOTATIONS =
            List.of("Table", "TableName", "Document", "MappedEntity", "MongoEntity", "DynamoDBTable", "Entity");

    private static final List<String> COLUMN_ANNOTATIONS = List.of("Column", "TableField", "JoinColumn", "Field");
    private static final List<String> NAMING_MEMBERS = List.of("name", "value", "collection", "tableName");

    private final Evaluator evaluator;
    private final Map<TypeDecl, Set<String>> tables = new HashMap<>();

    Entities(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** The class of the rows in a collection, an {@code Optional} or a class literal. */
    static Type rowOf(Type type) {
        boolean wraps = type.dimensions() > 0 || !type.arguments().isEmpty();
        return wraps
                ? rowOf(
                        type.shape() == Shape.MAP
                                ? type.arguments().get(type.arguments().size() - 1)
                                : type.element())
                : type;
    }

    /** For a class that is used as an entity: what it declares, or else the table of its own name. */
    Set<String> tablesOf(Type entity) {
        Set<String> declared = declaredTables(entity);
        boolean named = entity.shape() == Shape.OTHER && !entity.simpleName().equals("UUID");
        return declared.isEmpty() && named ? Set.of(DatabaseAccess.tableName(entity.simpleName())) : declared;
    }

    /** The tables that its annotations give a class: its own, and those of the entities that it extends. */
    Set<String> declaredTables(Type type) {
        Family family = evaluator.resolver().index().family();
        TypeDecl entity = TABLE_ANNOTATIONS.stream().anyMatch(name -> family.mayHave(type.simpleName(), name))
                ? evaluator.resolver().names().declaration(type)
                : null;
        return entity == null ? Set.of() : tables.computeIfAbsent(entity, this::readTables);
    }

    private Set<String> readTables(TypeDecl entity) {
        Set<String> found = new TreeSet<>();
        for (Hierarchy.Ancestor ancestor : evaluator.resolver().hierarchy().lineage(Type.of(entity))) {
            TypeDecl type = ancestor.declaration();
            if (type != null
                    && type.header().hasAny(Set.copyOf(TABLE_ANNOTATIONS))
                    && (found.isEmpty() || isManaged(type))) {
                String name = name(type, type.header(), TABLE_ANNOTATIONS);
                found.add(DatabaseAccess.tableName(name == null ? type.name() : name));
            }
        }
        return Collections.unmodifiableSet(found);
    }

    /** The tables that a statement means by a name, which in JPQL is an entity's. */
    Set<String> tablesNamed(String name, TypeDecl user) {
        Index index = evaluator.resolver().index();
        TypeDecl seen = evaluator.resolver().names().declaration(Type.written(TypeRef.named(name), user, Map.of()));
        for (Unit unit : index.units(Index.mentioning("Entity", index.declaring(name)))) {
            for (TypeDecl type : unit.types()) {
                if (type.name().equals(name) && isManaged(type) && (seen == null || seen == type)) {
                    return tablesOf(Type.of(type));
                }
            }
        }
        return Set.of(DatabaseAccess.tableName(name));
    }

    /** Whether JPA writes the changes of its objects by itself. */
    boolean isManaged(Type type) {
        return annotated(type, "Entity") != null;
    }

    private static boolean isManaged(TypeDecl type) {
        return type.header().annotation("Entity") != null;
    }

    boolean livesInRedis(Type type) {
        return annotated(type, "RedisHash") != null;
    }

    private @Nullable TypeDecl annotated(Type type, String annotation) {
        List<IndexedFile> files = evaluator.resolver().index().declaring(type.simpleName());
        TypeDecl found = Index.mentioning(annotation, files).isEmpty()
                ? null
                : evaluator.resolver().names().declaration(type);
        return found != null && found.header().annotation(annotation) != null ? found : null;
    }

    /** The names that a property's column goes by in code and in SQL. The primary key is always {@code id}. */
    Set<String> columnsOf(Type entity, String property) {
        FieldDecl field = evaluator.resolver().hierarchy().field(entity, property);
        if (field != null && field.header().hasAny(Set.of("Id", "TableId"))) {
            return Set.of("id");
        }
        String column = field == null ? null : name(field.owner(), field.header(), COLUMN_ANNOTATIONS);
        return new HashSet<>(List.of(
                DatabaseAccess.columnName(property), DatabaseAccess.columnName(column == null ? property : column)));
    }

    /** The property that a getter or a setter is named after, by the rules of JavaBeans; null for another name. */
    static @Nullable String property(String accessor) {
        int start = accessor.startsWith("get") || accessor.startsWith("set") ? 3 : accessor.startsWith("is") ? 2 : 0;
        return start > 0 && accessor.length() > start && Character.isUpperCase(accessor.charAt(start))
                ? Character.toLowerCase(accessor.charAt(start)) + accessor.substring(start + 1)
                : null;
    }

    private @Nullable String name(TypeDecl owner, Header header, List<String> annotations) {
        for (String name : annotations) {
            Annotation annotation = header.annotation(name);
            for (String member : annotation == null ? List.<String>of() : NAMING_MEMBERS) {
                String text =
                        text(owner, Objects.requireNonNull(annotation), member).replaceAll("[`\"\\[\\] ]", "");
                if (!text.isEmpty()) {
                    return text.substring(text.lastIndexOf('.') + 1);
                }
            }
        }
        return null;
    }

    /** The text of an annotation's member, with the constants that it names. */
    String text(TypeDecl owner, Annotation annotation, String member) {
        List<String> pieces = new ArrayList<>();
        for (Expr element : annotation.elements(member)) {
            MethodDecl place = new MethodDecl(
                    owner, Header.plain(MethodDecl.STATIC_INITIALIZER), List.of(), TypeRef.INFERRED, null);
            Value value = evaluator.interpreter().evaluate(element, new Scope(place, Symbol.self(owner), null, null));
            evaluator.keysOf(value).stream().limit(1).forEach(text -> pieces.add(text.pattern()));
        }
        return String.join(" ", pieces);
    }

    /** A service of MyBatis-Plus names its mapper first, and a repository names its id last. */
    static Type typeArgument(Type gateway, TypeModel model) {
        List<Type> arguments = gateway.arguments();
        return arguments.isEmpty()
                ? Type.UNKNOWN
                : arguments.get(model.library().name().startsWith("MyBatis") ? arguments.size() - 1 : 0);
    }

    /** The entity of a mapper, a repository or a service that extends a library's. */
    Type ofGateway(Type gateway) {
        for (Type ancestor : evaluator.resolver().hierarchy().modelledAncestors(gateway)) {
            Type row = typeArgument(
                    ancestor,
                    Objects.requireNonNull(evaluator.resolver().names().model(ancestor)));
            if (row.shape() == Shape.OTHER) {
                return row;
            }
        }
        return Type.UNKNOWN;
    }

    /** The entities of a table among the classes of these files. */
    List<TypeDecl> among(Collection<IndexedFile> files, String table) {
        List<IndexedFile> annotated = files.stream()
                .filter(file -> TABLE_ANNOTATIONS.stream().anyMatch(file.words()::has))
                .toList();
        return evaluator.resolver().index().units(annotated).stream()
                .flatMap(unit -> unit.types().stream())
                .filter(type -> declaredTables(Type.of(type)).contains(table))
                .flatMap(type -> Stream.concat(
                        Stream.of(type),
                        isManaged(type) ? evaluator.resolver().hierarchy().subtypes(type).stream() : Stream.empty()))
                .toList();
    }
}
