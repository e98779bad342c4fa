package dev.redlint.program.model;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The libraries that an analysis knows: the built-in ones, and those that a user describes. Immutable. */
public final class Models {
    private static final Models BUILT_IN = new Models(
            load(
                    "jedis",
                    "spring-data-redis",
                    "lettuce",
                    "redisson",
                    "glide",
                    "vertx",
                    "quarkus",
                    "hutool",
                    "spring-data-valkey",
                    "jetcache"),
            load(
                    "jdbc",
                    "spring-jdbc",
                    "jpa",
                    "spring-data",
                    "mybatis",
                    "tk-mybatis",
                    "mybatis-plus",
                    "mybatis-flex",
                    "jooq",
                    "mongo-template",
                    "mongo-driver",
                    "r2dbc",
                    "jdbi",
                    "querydsl",
                    "panache",
                    "micronaut-data",
                    "jakarta-data",
                    "cassandra",
                    "dynamodb",
                    "dbutils"));

    private final List<Library> clients;
    private final List<Library> databases;

    private Models(List<Library> clients, List<Library> databases) {
        this.clients = List.copyOf(clients);
        this.databases = List.copyOf(databases);
    }

    public static Models builtIn() {
        return BUILT_IN;
    }

    /** The clients' methods that take a password, which is all that its lines say. */
    public static Library passwords() {
        return load("passwords").get(0);
    }

    /**
     * These models and the libraries of a user's text.
     *
     * @param origin the name of the file that holds the text, for messages
     * @param firstLine the line of that file on which the text starts
     * @throws ModelException if the text is not valid
     */
    public Models with(String text, String origin, int firstLine) {
        List<Library> moreClients = new ArrayList<>(clients);
        List<Library> moreDatabases = new ArrayList<>(databases);
        List<Library> known = new ArrayList<>(clients);
        known.addAll(databases);
        ModelParser parser = new ModelParser(text, origin, firstLine);
        do {
            Library library = parser.library(known);
            known.add(library);
            (isDatabase(library) ? moreDatabases : moreClients).add(library);
        } while (parser.hasMore());
        return new Models(moreClients, moreDatabases);
    }

    /** The Redis clients, and users' wrappers of them. */
    public List<Library> clients() {
        return clients;
    }

    public List<Library> databases() {
        return databases;
    }

    private static boolean isDatabase(Library library) {
        List<String> commands = library.types().stream()
                .flatMap(type -> type.lineage().stream())
                .flatMap(type -> type.ownMethods().stream())
                .map(MethodModel::command)
                .filter(Objects::nonNull)
                .toList();
        return !commands.isEmpty() && commands.stream().allMatch(command -> command.startsWith("DB_"));
    }

    private static List<Library> load(String... names) {
        List<Library> libraries = new ArrayList<>();
        for (String name : names) {
            String file = name.concat(".model");
            try (InputStream in = Objects.requireNonNull(Models.class.getResourceAsStream(file), file)) {
                String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                libraries.add(new ModelParser(text, file, 1).library(libraries));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return libraries;
    }
}
