package dev.redlint.summary.interpret;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.Models;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.TypeNames;
import dev.redlint.summary.eval.ClientModels;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.Header;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes models for the project's interfaces that a library implements at run time: {@code @RedisHash} repositories and
 * Lettuce's command interfaces. {@link Proxies} adds what a line cannot say.
 */
public final class ProxyModels {
    static final String COMMAND_INTERFACES = "Lettuce command interfaces";
    static final String HASH = "RedisHash";

    private static final Set<String> REPOSITORY_TYPES = Set.of(
            "Repository",
            "CrudRepository",
            "ListCrudRepository",
            "PagingAndSortingRepository",
            "ListPagingAndSortingRepository",
            "KeyValueRepository");

    /** Reading one entity is an HGETALL, but of its class's fixed fields, so it amounts to HMGET. */
    private static final String REPOSITORY_LINES = """
            save|saveAll(value) = HMSET %s
            findById(key) = HMGET
            findAllById(keys) = HMGET
            existsById(key) = EXISTS
            findAll(_:Example, _...)
            findAll() = SMEMBERS
            findAll(_:Pageable|PageRequest|Sort) = SMEMBERS
            count() = SCARD
            deleteById(key) = DEL
            deleteAllById(keys) = DEL
            delete|deleteAll(value) = DEL
            deleteAll() = KEYS
            """;

    private String text = "";
    private List<Library> libraries = List.of();

    /** The same objects as the last time, unless the interfaces have changed. */
    public List<Library> of(Index index) {
        StringBuilder written = new StringBuilder();
        if (!index.mentioning(HASH).isEmpty()) {
            addRepositories(Resolver.of(index, List.of()), written);
        }
        if (!index.extending("Commands").isEmpty()) {
            addCommandInterfaces(Resolver.of(index, List.of()), written);
        }
        if (!text.contentEquals(written)) {
            text = written.toString();
            Models known = Models.builtIn();
            List<Library> all = (text.isEmpty() ? known : known.with(text, "interfaces", 1)).clients();
            libraries = all.subList(known.clients().size(), all.size());
        }
        return libraries;
    }

    private static void addRepositories(Resolver resolver, StringBuilder written) {
        for (String name : REPOSITORY_TYPES.stream().sorted().toList()) {
            for (TypeDecl type : interfacesUnder(name, resolver)) {
                TypeDecl entity = entityOf(Type.of(type), resolver);
                if (entity != null) {
                    written.append(heading(ClientModels.REPOSITORIES, type))
                            .append(REPOSITORY_LINES.formatted(mayExpire(entity, resolver) ? "+EXPIRES" : ""));
                }
            }
        }
    }

    /** The {@code @RedisHash} class whose objects a repository keeps. */
    static @Nullable TypeDecl entityOf(Type repository, Resolver resolver) {
        return resolver.hierarchy().lineage(repository).stream()
                .map(Hierarchy.Ancestor::type)
                .filter(type -> REPOSITORY_TYPES.contains(type.simpleName()))
                .map(type -> resolver.names().declaration(type.element()))
                .filter(entity -> entity != null && entity.header().annotation(HASH) != null)
                .findFirst()
                .orElse(null);
    }

    /** The TTL may come from the annotation, from a member, or from the application's keyspace settings. */
    private static boolean mayExpire(TypeDecl entity, Resolver resolver) {
        Annotation hash = Objects.requireNonNull(entity.header().annotation(HASH));
        Expr ttl = hash.members().get("timeToLive");
        boolean none = ttl == null
                || (ttl instanceof Expr.Literal literal && literal.value() instanceof Number n && n.longValue() <= 0);
        return !none
                || !resolver.index().mentioning("KeyspaceSettings").isEmpty()
                || declarations(entity, resolver)
                        .flatMap(type -> Stream.concat(
                                type.fields().values().stream().map(field -> field.header()),
                                type.methods().stream().map(MethodDecl::header)))
                        .anyMatch(member -> member.annotation("TimeToLive") != null);
    }

    private static void addCommandInterfaces(Resolver resolver, StringBuilder written) {
        for (TypeDecl type : interfacesUnder("Commands", resolver)) {
            if (declarations(type, resolver).anyMatch(ProxyModels::extendsCommands)) {
                written.append(heading(COMMAND_INTERFACES, type));
                declarations(type, resolver)
                        .flatMap(each -> each.methods().stream())
                        .filter(method -> method.code() == null && !method.initializes())
                        .forEach(method -> written.append(line(method)));
            }
        }
    }

    private static boolean extendsCommands(TypeDecl type) {
        return type.supertypes().stream()
                .anyMatch(parent ->
                        TypeNames.candidates(parent.name(), type.unit()).contains("io.lettuce.core.dynamic.Commands"));
    }

    private static String line(MethodDecl method) {
        Header owner = method.owner().header();
        return method.name() + "("
                + String.join(", ", Collections.nCopies(method.parameters().size(), "_"))
                + (method.header().is(Modifier.VARARGS) ? "...)" : ")") + " = RAW"
                + (Set.of("Mono", "Flux").contains(method.returnType().simpleName()) ? " +REACTIVE" : "")
                + (owner.annotation("BatchSize") != null ? " +PIPELINED" : "") + "\n";
    }

    /** A model needs a package. */
    private static List<TypeDecl> interfacesUnder(String ancestor, Resolver resolver) {
        Index index = resolver.index();
        return index.units(index.family().descendants(ancestor)).stream()
                .filter(unit -> !unit.packageName().isEmpty())
                .flatMap(unit -> unit.types().stream())
                .filter(type -> type.kind() == TypeDecl.Kind.INTERFACE
                        && resolver.hierarchy().inherits(Type.of(type), ancestor))
                .toList();
    }

    private static Stream<TypeDecl> declarations(TypeDecl type, Resolver resolver) {
        return resolver.hierarchy().lineage(Type.of(type)).stream()
                .map(Hierarchy.Ancestor::declaration)
                .filter(Objects::nonNull);
    }

    private static String heading(String library, TypeDecl type) {
        return "library " + library + "\npackage " + type.unit().packageName() + "\ntype " + type.name()
                + " +CONVERTS\n";
    }
}
