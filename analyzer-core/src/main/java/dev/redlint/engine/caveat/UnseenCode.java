package dev.redlint.engine.caveat;

import dev.redlint.finding.Gap;
import dev.redlint.finding.Sight;
import dev.redlint.program.model.Library;
import dev.redlint.program.model.Models;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.TypeNames;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Workers;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Tells whether a method, or anything that it runs, uses a type whose source another run may have been given. */
public final class UnseenCode implements Sight {
    private static final Span NOWHERE = new Span(0, 0, 0, 0);

    private final References references;
    private final Index index;
    private final List<RedisCall> calls;
    private final List<String> wrappers;
    private final List<Library> modelled = new ArrayList<>();
    private final Map<MethodDecl, Uses> uses = new HashMap<>();
    private final Map<Type, Optional<String>> unseenTypes = new HashMap<>();
    private final Set<String> packages = new HashSet<>();

    /** What one method's own text uses. */
    private record Uses(Optional<String> unseen, List<MethodDecl> methods) {}

    /** @param wrappers the Redis wrappers with no source, whose commands may bear on any key */
    public UnseenCode(Resolver resolver, Models models, List<RedisCall> calls, List<String> wrappers) {
        this.wrappers = wrappers;
        references = new References(resolver);
        index = resolver.index();
        this.calls = calls;
        modelled.addAll(models.clients());
        modelled.addAll(models.databases());
    }

    @Override
    public Optional<Unseen> between(SourceFile file, int firstLine, int lastLine) {
        List<IndexedFile> own = new ArrayList<>(index.files());
        own.removeIf(each -> !each.source().equals(file));
        return search(own, method -> {
            Predicate<Span> within = span -> span.line() <= lastLine && firstLine <= span.endLine();
            return (firstLine <= method.line() && method.line() <= lastLine)
                    || references.of(method).expressions.stream()
                            .map(UnseenCode::span)
                            .anyMatch(within);
        });
    }

    @Override
    public Optional<Unseen> inMethod(String name) {
        return search(index.declaring(name.split("[$.]", -1)[0]), method -> {
            Location location = new Site(method, NOWHERE).location();
            return ("." + location.type() + "." + location.method()).endsWith("." + name);
        });
    }

    private Optional<Unseen> search(List<IndexedFile> files, Predicate<MethodDecl> chosen) {
        return Workers.onDeepStack(() -> {
            for (Unit unit : index.units(files)) {
                for (MethodDecl method : unit.methods()) {
                    Optional<String> type = chosen.test(method) ? unseenFrom(method) : Optional.empty();
                    if (type.isPresent()) {
                        return Optional.of(new Unseen(type.get(), Gap.place(unit.file(), method.line())));
                    }
                }
            }
            return Optional.empty();
        });
    }

    private Optional<String> unseenFrom(MethodDecl start) {
        Set<MethodDecl> seen = new HashSet<>(List.of(start));
        List<MethodDecl> reached = new ArrayList<>(seen);
        // What a helper's command amounts to also depends on what its callers do around it.
        for (RedisCall call : calls) {
            if (call.method().host() == start) {
                call.contexts().stream()
                        .map(view -> view.method().host())
                        .filter(seen::add)
                        .forEach(reached::add);
            }
        }
        for (int i = 0; i < reached.size(); i++) {
            Uses own = uses.computeIfAbsent(reached.get(i), this::usesOf);
            if (own.unseen().isPresent()) {
                return own.unseen();
            }
            own.methods().stream().filter(seen::add).forEach(reached::add);
        }
        return wrappers.stream().findFirst();
    }

    private Uses usesOf(MethodDecl method) {
        List<Type> types = new ArrayList<>();
        List<MethodDecl> methods = new ArrayList<>();
        Contents contents = references.of(method);
        for (Expr expression : contents.expressions) {
            Type type = references.type(expression, method);
            List<MethodDecl> callees = references.callees(expression, method);
            FieldDecl field = references.field(expression, method);
            methods.addAll(callees);
            if (field != null && field.initializer() != null) {
                methods.add(field.initializer());
            }
            String name = Contents.name(expression);
            boolean local = expression instanceof Expr.Name && (type.isKnown() || contents.variables.containsKey(name));
            if (callees.isEmpty() && field == null && !name.isEmpty() && !local) {
                // A member that is nowhere in sight may be inherited, or imported statically.
                for (Type receiver :
                        expression instanceof Expr.New ? List.of(type) : references.receivers(expression, method)) {
                    for (Hierarchy.Ancestor ancestor :
                            references.resolver.hierarchy().lineage(receiver)) {
                        types.add(ancestor.type());
                    }
                }
            }
            // An element is reached with no type of its own, as a lambda's parameter is.
            types.addAll(type.arguments());
            types.add(type);
        }
        return new Uses(
                types.stream()
                        .flatMap(type -> unseenTypes.computeIfAbsent(type.withDimensions(0), this::unseen).stream())
                        .findFirst(),
                methods);
    }

    /** The type's full name, if it is neither in sight nor in a library that every run treats alike. */
    private Optional<String> unseen(Type type) {
        TypeDecl scope = type.scope();
        if (scope == null || references.resolver.names().declaration(type) != null) {
            return Optional.empty();
        }
        String name = type.name();
        if (Character.isLowerCase(name.charAt(0))) {
            return Optional.of(name).filter(qualified -> qualified.contains(".") && !isKnown(qualified));
        }
        String outermost = name.split("\\.", -1)[0];
        List<String> candidates = TypeNames.candidates(outermost, scope.unit());
        boolean imported = scope.unit().imports().stream().anyMatch(each -> each.brings(outermost));
        if (!imported
                && (isInJdk("java.lang." + outermost) || candidates.stream().anyMatch(UnseenCode::isInJdk))) {
            return Optional.empty();
        }
        // A member type of one in sight is generated, as Lombok's builders are.
        if (!outermost.equals(name) && !index.declaring(outermost).isEmpty()) {
            return Optional.empty();
        }
        // Among wildcards, a package that is nowhere in sight is the likeliest, and then a known library's.
        return candidates.stream()
                .filter(each -> !isKnown(each) && !isInProjectPackage(each))
                .findFirst()
                .or(() -> candidates.stream().anyMatch(each -> isKnown(each) && (imported || !each.startsWith("java.")))
                        ? Optional.empty()
                        : Optional.of(candidates.get(0)));
    }

    /** A library that keeps data in Redis is not: a host that has its jar follows calls into it. */
    private boolean isKnown(String name) {
        return KnownLibrary.covers(name, Set.of(KnownLibrary.Kind.COMMON, KnownLibrary.Kind.DATABASE), modelled);
    }

    private boolean isInProjectPackage(String name) {
        if (packages.isEmpty()) {
            index.files().forEach(file -> packages.add(file.words().packageName()));
        }
        return packages.contains(name.substring(0, Math.max(0, name.lastIndexOf('.'))));
    }

    private static boolean isInJdk(String name) {
        return name.startsWith("java.")
                && ClassLoader.getPlatformClassLoader().getResource(name.replace('.', '/') + ".class") != null;
    }

    private static Span span(Expr expression) {
        if (expression instanceof Expr.Call call) {
            return call.span();
        }
        if (expression instanceof Expr.New creation) {
            return creation.span();
        }
        return expression instanceof Expr.Forward reference ? reference.span() : NOWHERE;
    }
}
