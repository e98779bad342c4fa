package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Resolver;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Entities;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the statements that change cached rows with no eviction in their method or in any caller of it. */
public final class UnevictedWrites {
    private static final int MAX_CALLS_AWAY = 3;
    private static final Set<String> DELETING_WORDS = Set.of("delete", "remove", "del");
    private static final Set<String> UPDATING_WORDS = Set.of("update", "edit", "modify");
    private static final Set<String> SAVING_WORDS = Set.of("save", "merge");
    private static final Set<String> WRITING_WORDS = Stream.of(DELETING_WORDS, UPDATING_WORDS, SAVING_WORDS)
            .flatMap(Set::stream)
            .collect(Collectors.toSet());
    /** The words of methods that keep statistics, whose columns are left to go stale on purpose. */
    private static final Set<String> BOOKKEEPING_WORDS =
            Set.of("login", "count", "views", "click", "visit", "heartbeat", "last", "touch", "incr", "increment");
    /** The words of calls and annotations that may evict out of sight, as a listener or an aspect does. */
    private static final Set<String> EVICTING_WORDS =
            Set.of("cache", "caches", "caching", "evict", "invalidate", "refresh", "publish", "send", "notify");

    private final Facts facts;
    private final Evaluator evaluator;
    private final Outlines outlines;

    public UnevictedWrites(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
    }

    public List<Call> of(CachedRows cached) {
        Set<TypeDecl> gateways = new LinkedHashSet<>();
        Set<IndexedFile> files = new LinkedHashSet<>();
        cached.writes().forEach(write -> addGateways(write, cached, 0, gateways, files));
        Index index = evaluator.resolver().index();
        gateways.forEach(type -> files.addAll(index.mentioning(type.name())));
        Set<String> gatewayNames = gateways.stream().map(TypeDecl::name).collect(Collectors.toSet());
        Set<String> evicting = cached.evicting().stream().map(MethodDecl::name).collect(Collectors.toSet());
        return outlines.calls(files, name -> mayChange(name, cached)).stream()
                .map(Point::call)
                .filter(call -> isOfInterest(call.site().method(), cached)
                        && !isOnOtherBean(call, gatewayNames)
                        && writes(call, cached)
                        && isStatement(call)
                        && changesExistingRows(call)
                        && !mayEvict(call.site().method(), cached, evicting, 0))
                .toList();
    }

    /** A list is often left to expire when a column changes, but a deleted row must leave it. */
    private static boolean mayChange(String name, CachedRows cached) {
        return Words.hasAny(name, DELETING_WORDS)
                || (!cached.isList() && (Words.hasAny(name, UPDATING_WORDS) || Words.hasAny(name, SAVING_WORDS)));
    }

    private static boolean isOfInterest(MethodDecl method, CachedRows cached) {
        return !cached.evicting().contains(method)
                && method.owner().kind() != TypeDecl.Kind.INTERFACE
                && !Words.hasAny(method.name(), BOOKKEEPING_WORDS);
    }

    /** Saves parsing the other services and mappers of a class. */
    private boolean isOnOtherBean(Call call, Set<String> gateways) {
        if (!call.receiver().is(Symbol.Kind.FIELD)) {
            return false;
        }
        String type = evaluator.typeOf(call.receiver()).simpleName();
        return !gateways.contains(type)
                && !evaluator.resolver().index().declaring(type).isEmpty();
    }

    /** Adds the mapper, repository or service that a write goes through, and the file that uses it. */
    private void addGateways(Call write, CachedRows cached, int depth, Set<TypeDecl> gateways, Set<IndexedFile> files) {
        if (depth > MAX_CALLS_AWAY || !Words.hasAny(write.name(), WRITING_WORDS) || !writes(write, cached)) {
            return;
        }
        if (!isStatement(write)) {
            for (MethodDecl body : outlines.bodies(write)) {
                outlines.calls(body).forEach(point -> addGateways(point.call(), cached, depth + 1, gateways, files));
            }
            return;
        }
        Resolver resolver = evaluator.resolver();
        files.add(resolver.index().fileOf(write.site().method().owner().unit()));
        for (Hierarchy.Ancestor ancestor : resolver.hierarchy().lineage(evaluator.typeOf(write.receiver()))) {
            TypeDecl type = ancestor.declaration();
            // A generic base class is shared with every other table.
            if (type != null && type.header().typeParameters().isEmpty()) {
                gateways.add(type);
            }
        }
    }

    private boolean writes(Call call, CachedRows cached) {
        for (DatabaseAccess access : evaluator.accesses(call)) {
            // A derived query names no entity, but its repository does.
            Set<String> rows = access.entities().isEmpty()
                    ? Set.of(Entities.name(evaluator.typeOf(call.receiver()).simpleName()))
                    : access.entities();
            if (access.writes() && Entities.overlap(rows, cached.rows())) {
                return true;
            }
        }
        return false;
    }

    /** Whether it goes straight to a library or a mapper. */
    private boolean isStatement(Call call) {
        return outlines.bodies(call).stream().allMatch(body -> body.owner().kind() == TypeDecl.Kind.INTERFACE);
    }

    /** A new row has no copy yet. A save changes a row that was read before. */
    private boolean changesExistingRows(Call call) {
        if (call.arguments().isEmpty()) {
            return !Words.hasAny(call.name(), SAVING_WORDS);
        }
        Value first = call.argument(0);
        if (!Words.hasAny(call.name(), SAVING_WORDS)) {
            return evaluator.typeOf(first).shape() != Shape.STRING
                    || outlines.templates(first).stream()
                            .noneMatch(sql -> sql.pattern().matches("(?is)\\s*insert\\b.*"));
        }
        for (Value each = first;
                each instanceof Symbol result && result.is(Symbol.Kind.RESULT);
                each = result.call().receiver()) {
            if (evaluator.accesses(result.call()).stream().anyMatch(access -> !access.writes())) {
                return true;
            }
        }
        return false;
    }

    /** @param evicting the names of the methods that may evict */
    private boolean mayEvict(MethodDecl method, CachedRows cached, Set<String> evicting, int height) {
        return cached.evicting().contains(method)
                || hasUnreadAnnotation(method)
                || outlines.calls(method).stream().map(Point::call).anyMatch(call -> mayEvict(call, cached, evicting))
                || (height < MAX_CALLS_AWAY
                        && outlines.callers(method).stream()
                                .anyMatch(caller -> mayEvict(caller.flow().method(), cached, evicting, height + 1)));
    }

    private boolean mayEvict(Call call, CachedRows cached, Set<String> evicting) {
        return Words.hasAny(call.name(), EVICTING_WORDS)
                || (evicting.contains(call.name()) && !Collections.disjoint(outlines.bodies(call), cached.evicting()));
    }

    private boolean hasUnreadAnnotation(MethodDecl method) {
        return Stream.concat(method.header().annotations().stream(), method.owner().header().annotations().stream())
                .filter(annotation -> !Set.of("CacheConfig", "Caching").contains(annotation.name())
                        && Words.hasAny(annotation.name(), EVICTING_WORDS))
                .anyMatch(annotation -> SpringCaches.of(facts).operations().stream()
                        .noneMatch(operation -> operation.site().equals(new Site(method, annotation.span()))));
    }
}
