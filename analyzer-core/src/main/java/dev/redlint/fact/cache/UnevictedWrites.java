package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.DatabaseAccess.Kind;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Database;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the writes of cached columns from which some path leads out with no eviction or rewrite of the copy. */
public final class UnevictedWrites {

    /** Data that lives no longer is meant to be left to its TTL. */
    private static final Duration BRIEF = Duration.ofMinutes(5);

    /** The same, where the project never evicts it. */
    private static final Duration TOLERATED = Duration.ofHours(1);

    /** The words of the columns that count or date what happens to a row, and are left to go stale on purpose. */
    private static final Set<String> BOOKKEEPING = Set.of(
            "browse",
            "sales",
            "stock",
            "count",
            "counts",
            "num",
            "times",
            "view",
            "views",
            "hit",
            "hits",
            "click",
            "clicks",
            "visit",
            "visits",
            "like",
            "likes",
            "last",
            "login",
            "heartbeat",
            "update",
            "updated",
            "updater",
            "modified",
            "modify",
            "version");

    /**
     * A write that leaves a copy stale.
     *
     * @param sibling where a method that writes the same table evicts; null where nothing ever does
     * @param skipped an eviction in the write's own method that some path misses; else null
     */
    public record Stale(
            Call write,
            String table,
            CachedCopy copy,
            @Nullable Site sibling,
            @Nullable Site skipped) {}

    private final Facts facts;
    private final Database database;
    private final Outlines outlines;
    private final Map<String, List<Point>> statements = new HashMap<>();
    private final List<Search> searches = new ArrayList<>();

    public UnevictedWrites(Facts facts) {
        this.facts = facts;
        this.database = facts.evaluator().database();
        this.outlines = SharedOutlines.of(facts);
    }

    public List<Stale> all() {
        for (CachedCopy copy : CachedCopy.all(facts)) {
            if (!copy.content().expiresWithin(BRIEF)
                    && !Content.tables(copy.content().loaded()).isEmpty()) {
                Evictors evictors = new Evictors(facts, copy);
                for (String table :
                        evictors.watchAllWrites() ? Set.<String>of() : tablesToWatch(copy.content(), evictors)) {
                    searches.add(new Search(copy, evictors, table));
                }
            }
        }
        List<Stale> found = new ArrayList<>();
        for (Search search : searches) {
            statements
                    .computeIfAbsent(search.table, this::statements)
                    .forEach(statement -> found.addAll(search.from(statement)));
        }
        return found;
    }

    /** Those whose writers evict elsewhere. A copy that nothing evicts counts where it is of one table, and lives long. */
    private static Set<String> tablesToWatch(Content content, Evictors evictors) {
        Set<String> tables = new TreeSet<>();
        evictors.siblings().forEach(sibling -> tables.add(sibling.write().table()));
        Set<String> read = Content.tables(content.loaded());
        // A ranking or a statistic is left to its TTL.
        boolean plain = read.size() == 1
                && (content.neverExpires() || content.loaded().stream().allMatch(each -> each.kind() == Kind.LOOKUP));
        return evictors.exist() || !plain || content.expiresWithin(TOLERATED) ? tables : read;
    }

    /** The calls that write a table from outside its mappers and their generic base classes. */
    private List<Point> statements(String table) {
        List<Point> found = new ArrayList<>();
        for (MethodDecl method : database.mayWrite(table)) {
            for (Point point : isPartOfGateway(method) ? List.<Point>of() : outlines.calls(method)) {
                if (database.statementOrWrapper(point.call()).stream()
                        .anyMatch(access -> access.writes() && access.table().equals(table))) {
                    found.add(point);
                }
            }
        }
        return found;
    }

    /** A save of an object whose id the method never looks at is taken for an insert. */
    private static boolean inserts(DatabaseAccess write, MethodDecl method) {
        return write.kind() == Kind.INSERT
                || (write.kind() == Kind.SAVE && !method.called().contains("getId"));
    }

    /** In a web application, a service's method that nothing calls is left over from a generator. */
    private boolean mayBeCalledFromOutside(MethodDecl method) {
        Index index = facts.evaluator().resolver().index();
        boolean isService = method.owner().header().annotation("Service") != null
                && method.header().annotations().stream()
                        .allMatch(each -> Set.of("Override", "Transactional").contains(each.name()));
        return !method.header().is(Modifier.PRIVATE)
                && !(isService
                        && !index.mentioning("RequestMapping").isEmpty()
                        && index.mentioning("dubbo").isEmpty());
    }

    private static boolean isPartOfGateway(MethodDecl method) {
        return method.owner().kind() == TypeDecl.Kind.INTERFACE
                || !method.owner().header().typeParameters().isEmpty();
    }

    /** The search for the unevicted writes of one table of one copy. */
    private final class Search {
        private final CachedCopy copy;
        private final Evictors evictors;
        private final String table;
        private final List<Evictors.Sibling> siblings;
        private final List<DatabaseAccess> reads;
        private final Map<MethodDecl, Boolean> leavesStale = new HashMap<>();

        Search(CachedCopy copy, Evictors evictors, String table) {
            this.copy = copy;
            this.evictors = evictors;
            this.table = table;
            this.siblings = evictors.siblings().stream()
                    .filter(each -> each.write().table().equals(table))
                    .toList();
            this.reads = copy.content().loaded().stream()
                    .filter(each -> each.table().equals(table))
                    .toList();
        }

        /** The finding stays at the statement, unless some callers do evict: then it goes to those that do not. */
        List<Stale> from(Point statement) {
            MethodDecl method = statement.flow().method();
            if (!outdates(statement)) {
                return List.of();
            }
            if (evictors.include(method)) {
                Site skipped = SkippedEvictions.find(facts, statement.call(), table, evictors::changes);
                return skipped != null ? List.of(stale(statement, skipped)) : List.of();
            }
            if (evictsOtherCopyOnPurpose(statement)) {
                return List.of();
            }
            List<Point> callers = outlines.callers(method);
            if (callers.stream()
                    .noneMatch(caller -> evictors.include(caller.flow().method()))) {
                return hasStalePath(method, 0) ? List.of(stale(statement, null)) : List.of();
            }
            return callers.stream()
                    .filter(caller -> isStale(caller, 1))
                    .map(caller -> stale(caller, null))
                    .toList();
        }

        private boolean isStale(Point call, int height) {
            return outdates(call)
                    && !evictors.include(call.flow().method())
                    && !evictsOtherCopyOnPurpose(call)
                    && hasStalePath(call.flow().method(), height);
        }

        /** A method that evicts another copy of the table has told them apart, unless a like write evicts both, or this copy names the very column that it changes. */
        private boolean evictsOtherCopyOnPurpose(Point write) {
            boolean named = database.accesses(write.call()).stream()
                    .anyMatch(own -> own.writes()
                            && own.table().equals(table)
                            && reads.stream().anyMatch(read -> !Collections.disjoint(read.columns(), own.columns())));
            TypeDecl owner = write.call().site().method().owner();
            return !(named && siblings.stream().anyMatch(each -> each.method().owner() == owner))
                    && searches.stream()
                            .filter(other -> other.table.equals(table)
                                    && other.evictors.include(write.flow().method())
                                    && outlines.bodies(write.call()).stream().noneMatch(other.evictors::include))
                            .anyMatch(other -> siblings.stream()
                                    .noneMatch(each -> other.evictors.contain(each.method()) && isAlike(each, write)));
        }

        private boolean isAlike(Evictors.Sibling sibling, Point write) {
            return database.accesses(write.call()).stream()
                    .anyMatch(own -> own.kind() == sibling.write().kind()
                            && own.sharesTableWith(sibling.write())
                            && (own.kind() == Kind.DELETE
                                    || !Collections.disjoint(
                                            own.columns(), sibling.write().columns())));
        }

        private boolean hasStalePath(MethodDecl method, int height) {
            if (height > Limit.CALLS_ABOVE_A_WRITE.size() || leavesStale.putIfAbsent(method, false) != null) {
                return leavesStale.getOrDefault(method, false);
            }
            List<Point> callers = outlines.callers(method);
            boolean stale = callers.isEmpty()
                    ? mayBeCalledFromOutside(method)
                    : callers.stream().anyMatch(caller -> isStale(caller, height + 1));
            leavesStale.put(method, stale);
            return stale;
        }

        private boolean outdates(Point point) {
            return database.accesses(point.call()).stream()
                    .anyMatch(write -> write.writes() && write.table().equals(table) && outdates(write, point));
        }

        private boolean outdates(DatabaseAccess write, Point point) {
            if (inserts(write, point.call().site().method())) {
                return reads.stream().anyMatch(read -> read.kind() == Kind.SEARCH)
                        && !followsInsert(point)
                        && (!copy.varies() || siblings.stream().anyMatch(each -> inserts(each.write(), each.method())));
            }
            boolean holdsRows = copy.content().rows().contains(table);
            boolean deletes = write.kind() == Kind.DELETE;
            // Of a table that is only joined, the project shows which kinds of write matter.
            if (!holdsRows
                    && Content.tables(copy.content().loaded()).size() > 1
                    && siblings.stream()
                            .noneMatch(each -> deletes == (each.write().kind() == Kind.DELETE))) {
                return false;
            }
            if (deletes) {
                // Old records go on showing the name of a row that is gone, which does no harm.
                boolean onlyName = reads.stream()
                        .allMatch(read -> read.kind() == Kind.LOOKUP
                                && !read.columns().isEmpty()
                                && read.columns().stream()
                                        .allMatch(column -> column.equals("id")
                                                || Words.of(column).contains("name")));
                return holdsRows || (!siblings.isEmpty() && !onlyName);
            }
            if (write.columns().isEmpty()) {
                return reads.stream().anyMatch(read -> read.columns().isEmpty());
            }
            return write.columns().stream()
                    .filter(column -> !Words.hasAny(column, BOOKKEEPING))
                    .anyMatch(column -> reads.stream()
                            .anyMatch(read ->
                                    read.columns().isEmpty() || read.columns().contains(column)));
        }

        /** The rows that follow a new one belong to it, and it has no entry yet. */
        private boolean followsInsert(Point point) {
            return point.workBefore().stream()
                    .flatMap(earlier -> database.statementOrWrapper(earlier.call()).stream())
                    .anyMatch(access ->
                            access.kind() == Kind.INSERT && !access.table().equals(table));
        }

        private Stale stale(Point write, @Nullable Site skipped) {

            Site sibling = siblings.stream()
                    .min(Comparator.comparing(each -> !isAlike(each, write)))
                    .map(Evictors.Sibling::eviction)
                    .orElse(null);
            return new Stale(write.call(), table, copy, sibling, skipped);
        }
    }
}
