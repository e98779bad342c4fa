package dev.redlint.engine.caveat;

import dev.redlint.program.model.Library;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Models;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.Users;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** Finds the literals that reach a password, by following each password back through variables, fields and calls. */
public final class Passwords {
    /** Only a file with one of these words, and then with the text below, is searched for an introduction. */
    private static final List<String> HINTS = List.of(
            "AUTH auth AUTH2 requirepass REQUIREPASS masterauth MASTERAUTH SETUSER URI RedisURI RedisClient setAddress"
                    .split(" ", -1));

    private static final Pattern HINT_IN_TEXT =
            Pattern.compile("\\b(?:AUTH|SETUSER)|(?i:\"auth ?\"|requirepass|masterauth|\"rediss?://[^\"@]*:\")");

    /** A literal after which a password comes, among arguments or in a concatenation. */
    private static final Pattern INTRODUCTION =
            Pattern.compile("(?is)(?:.*[ -])?(?:auth2?|requirepass|masterauth|setuser) ?|rediss?://[^@]*:");

    /** Other libraries have these too, so they count only in a file that imports a client. */
    private static final Set<String> COMMON_NAMES =
            Set.of("password", "setPassword", "withPassword", "updatePassword", "setAuthentication", "hello");

    private static final Set<String> NOT_TEXT = Set.of("int", "integer", "long", "boolean", "double", "duration");

    private final References references;
    private final Index index;
    private final Map<String, List<MethodModel>> sinks = new HashMap<>();
    private final Set<Object> followed = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<Object> followedInward = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<String> found = new HashSet<>();

    private Passwords(Resolver resolver) {
        references = new References(resolver);
        index = resolver.index();
    }

    /** The values of those literals. */
    public static Set<String> find(Resolver resolver, List<Library> clients) {
        Passwords passwords = new Passwords(resolver);
        Set<IndexedFile> importers = new HashSet<>();
        passwords.addSinks(Models.passwords());
        for (Library client : clients) {
            importers.addAll(Users.importing(client, resolver.index()));
            passwords.addSinks(client);
        }
        // A helper may hand a client to a file that imports none.
        Set<IndexedFile> users = new HashSet<>(importers);
        users.addAll(resolver.index().parsed());
        passwords.sinks.forEach((name, lines) ->
                passwords.followParameters(name, lines, COMMON_NAMES.contains(name) ? importers : users));
        passwords.followWords(users);
        return Set.copyOf(passwords.found);
    }

    private void addSinks(Library library) {
        for (TypeModel type : library.types()) {
            for (MethodModel line : type.ownMethods()) {
                for (MethodModel.Parameter parameter : line.parameters()) {
                    if (parameter.role() == Role.PASSWORD) {
                        String name = line.name().equals(MethodModel.CONSTRUCTOR) ? type.name() : line.name();
                        sinks.computeIfAbsent(name, first -> new ArrayList<>()).add(line);
                    }
                }
            }
        }
    }

    private void followParameters(String name, List<MethodModel> lines, Set<IndexedFile> users) {
        eachCall(name, Index.mentioning(name, users), (call, method) -> {
            Expr target = Contents.target(call);
            // The project's own setPassword is a user's, unless its value goes on to a client.
            if (target != null && isOwn(references.type(target, method))) {
                return;
            }
            List<Expr> arguments = Contents.arguments(call);
            for (MethodModel line : lines) {
                for (int i = 0; line.takes(arguments.size()) && i < arguments.size(); i++) {
                    if (line.parameterAt(i).role() == Role.PASSWORD) {
                        follow(arguments.get(i), method);
                    }
                }
            }
        });
    }

    private boolean isOwn(Type type) {
        return references.resolver.names().mayBeDeclared(type)
                && references.resolver.hierarchy().modelledAncestors(type).isEmpty();
    }

    /** A number holds no password, and an object of the project only in a field, which is followed where it is read. */
    private boolean mayHoldText(Type type) {
        return !isOwn(type) && !NOT_TEXT.contains(type.name().toLowerCase(Locale.ROOT));
    }

    private void followWords(Set<IndexedFile> users) {
        Set<IndexedFile> files = new LinkedHashSet<>();
        HINTS.forEach(word -> files.addAll(Index.mentioning(word, users)));
        files.removeIf(file -> !HINT_IN_TEXT.matcher(file.source().text()).find());
        for (Unit unit : index.units(files)) {
            for (MethodDecl method : unit.methods()) {
                for (Expr expression : references.of(method).expressions) {
                    boolean introduced = false;
                    for (Expr argument : Contents.arguments(expression)) {
                        if (introduced) {
                            follow(argument, method);
                        }
                        introduced = introduced || introduces(argument, method, new HashSet<>());
                    }
                }
            }
        }
    }

    private boolean introduces(Expr expression, MethodDecl method, Set<FieldDecl> seen) {
        if (expression instanceof Expr.Literal literal) {
            return literal.value() instanceof String text
                    && INTRODUCTION.matcher(text).matches();
        }
        if (expression instanceof Expr.Name || expression instanceof Expr.Select) {
            FieldDecl field = references.field(expression, method);
            MethodDecl initializer = field == null || !seen.add(field) ? null : field.initializer();
            return initializer == null
                    ? Contents.name(expression).equals("AUTH")
                    : references.of(initializer).results.stream()
                            .anyMatch(value -> introduces(value, initializer, seen));
        }
        // As in "AUTH".getBytes() and encode("AUTH").
        return expression instanceof Expr.Call
                && Contents.parts(expression).stream().limit(2).anyMatch(part -> introduces(part, method, seen));
    }

    private void follow(Expr value, MethodDecl method) {
        follow(value, method, true);
    }

    /** @param toCallers false in a method that was entered from one call, whose own arguments are followed there */
    private void follow(Expr value, MethodDecl method, boolean toCallers) {
        if (!(toCallers ? followed : followedInward).add(value) || !mayHoldText(references.type(value, method))) {
            return;
        }
        if (value instanceof Expr.Literal literal && literal.value() instanceof String text && text.length() > 1) {
            found.add(text);
        }
        String name = Contents.name(value);
        if (value instanceof Expr.Name && references.of(method).variables.containsKey(name)) {
            references.of(method).valuesOf(name).forEach(each -> follow(each, method, toCallers));
            if (toCallers) {
                followParameter(name, method);
            }
        }
        FieldDecl field = references.field(value, method);
        if (field != null) {
            followField(field);
            return;
        }
        for (MethodDecl callee : references.callees(value, method)) {
            references.of(callee).results.forEach(result -> follow(result, callee, false));
        }
        List<Expr> parts = Contents.parts(value);
        parts.subList(value instanceof Expr.Conditional ? 1 : 0, parts.size())
                .forEach(part -> follow(part, method, toCallers));
        if (value instanceof Expr.Lambda lambda) {
            references.of(lambda.code()).results.forEach(result -> follow(result, method, toCallers));
        }
    }

    private void followParameter(String name, MethodDecl method) {
        for (int i = 0; i < method.parameters().size(); i++) {
            int position = i;
            if (method.parameters().get(i).name().equals(name)
                    && followed.add(method.parameters().get(i))) {
                BiConsumer<Expr, MethodDecl> argument = (call, caller) -> {
                    if (references.callees(call, caller).contains(method)) {
                        followArgument(call, position, caller);
                    }
                };
                Collection<IndexedFile> users = references.resolver.users().of(List.of(method));
                eachCall(method.callName(), users, argument);
                if (method.initializes()) {
                    // this(..) and super(..)
                    eachCall(
                            MethodDecl.CONSTRUCTOR,
                            index.extending(method.owner().name()),
                            argument);
                    eachCall(
                            MethodDecl.CONSTRUCTOR,
                            List.of(index.fileOf(method.owner().unit())),
                            argument);
                }
            }
        }
    }

    private void followField(FieldDecl field) {
        if (!followed.add(field)) {
            return;
        }
        MethodDecl initializer = field.initializer();
        if (initializer != null) {
            references.of(initializer).results.forEach(value -> follow(value, initializer));
        }
        String name = field.name();
        for (MethodDecl method : field.owner().methods()) {
            if (method.assigns(name)) {
                references.of(method).valuesOf(name).forEach(value -> follow(value, method));
            }
        }
        if (!field.header().is(Modifier.STATIC)) {
            followGeneratedMethods(field);
        }
    }

    /** Lombok's setter, builder and constructor, and a record's constructor. */
    private void followGeneratedMethods(FieldDecl field) {
        String name = field.name();
        String type = field.owner().name();
        List<IndexedFile> users = index.mentioning(type);
        for (String setter : List.of(name, "set" + Character.toUpperCase(name.charAt(0)) + name.substring(1))) {
            eachCall(setter, Index.mentioning(setter, users), (call, caller) -> {
                // A builder has no type in sight.
                for (Type receiver : references.receivers(call, caller)) {
                    if (!receiver.isKnown()
                            || field.equals(references.resolver.hierarchy().field(receiver, name))) {
                        followArgument(call, 0, caller);
                    }
                }
            });
        }
        List<FieldDecl> fields = new ArrayList<>(field.owner().fields().values());
        fields.removeIf(each -> each.header().is(Modifier.STATIC));
        eachCall(type, users, (call, caller) -> {
            if (Contents.arguments(call).size() == fields.size()
                    && references.callees(call, caller).isEmpty()) {
                followArgument(call, fields.indexOf(field), caller);
            }
        });
    }

    private void followArgument(Expr call, int position, MethodDecl caller) {
        if (position < Contents.arguments(call).size()) {
            follow(Contents.arguments(call).get(position), caller);
        }
    }

    private void eachCall(String name, Collection<IndexedFile> files, BiConsumer<Expr, MethodDecl> action) {
        for (Unit unit : index.units(files)) {
            for (MethodDecl method : unit.methods()) {
                if (method.called().contains(name) || (name.equals(MethodDecl.CONSTRUCTOR) && method.initializes())) {
                    for (Expr each : references.of(method).expressions) {
                        if (!Contents.arguments(each).isEmpty()
                                && Contents.name(each).equals(name)) {
                            action.accept(each, method);
                        }
                    }
                }
            }
        }
    }
}
