package dev.redlint.fact.cache;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Entities;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Says which rows of the database a key holds a copy of. */
final class CacheContents {
    /** The words of keys that are no copy of a row, whatever went into them. */
    private static final Set<String> TRANSIENT_WORDS = Set.of(
            "token",
            "tokens",
            "captcha",
            "session",
            "sessions",
            "online",
            "lock",
            "limit",
            "nonce",
            "otp",
            "sms",
            "verify",
            "verification",
            "login",
            "code",
            "attempt",
            "attempts",
            "retry",
            "idempotent",
            "ticket");

    private static final Set<String> SERIALIZING_WORDS =
            Set.of("json", "jsonstring", "serialize", "string", "str", "bytes", "encode");
    private static final Set<String> STOCK_WORDS = Set.of("stock", "inventory", "quota");

    /** What the fills of a family tell. */
    private static final class Content {
        /** The rows that went into its values in any way. */
        final Set<String> entities = new HashSet<>();
        /** The rows that a fill after a miss stores. */
        final Set<String> fetched = new HashSet<>();
        /** The project's classes of which its values are objects. */
        final Set<String> objects = new HashSet<>();

        boolean written;
        boolean fromDatabase;
        boolean readThrough;
        /** Whether the method that chooses the key also reads the rows for its value. */
        boolean assembled;
        /** Whether some write is no answer to a miss. */
        boolean writtenUnasked;

        /** A "code" may as well be a column that real rows are looked up by; a "session" needs a table of its own. */
        boolean fetchesRowsNamed(String word) {
            return !fetched.isEmpty()
                    && (Set.of("code", "limit", "login").contains(word)
                            || fetched.stream().anyMatch(row -> row.contains(Entities.name(word))));
        }

        /** An object of another kind, such as a task or the state of a call, may take an id from a row and is no copy. */
        boolean isStateApartFrom(Set<String> rows) {
            return !objects.isEmpty()
                    && !assembled
                    && writtenUnasked
                    && Collections.disjoint(lastWords(objects), lastWords(rows));
        }
    }

    private final Facts facts;
    private final Evaluator evaluator;
    private final IdentityHashMap<List<RedisCall>, Content> contents = new IdentityHashMap<>();

    CacheContents(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
    }

    boolean holds(RedisCall call, Set<String> rows) {
        Content content = contents.computeIfAbsent(facts.family(call), this::content);
        Set<String> words = new HashSet<>(Words.of(call.key().family()));
        if (isNoCopy(call, words, content) || content.isStateApartFrom(rows)) {
            return false;
        }
        if (Entities.overlap(content.entities, rows)) {
            return true;
        }
        boolean named = !Collections.disjoint(words, lastWords(rows));
        if (content.fromDatabase) {
            Set<String> inKey = new HashSet<>();
            call.key().holes().forEach(hole -> addTypes(hole.value(), inKey));
            return Entities.overlap(inKey, rows) || rows.isEmpty() || (named && content.entities.isEmpty());
        }
        // Nothing in sight fills it: an annotation or another service does.
        return !content.written && named;
    }

    private static List<String> lastWords(Set<String> names) {
        return names.stream()
                .map(name -> name.substring(name.lastIndexOf(' ') + 1))
                .toList();
    }

    private boolean isNoCopy(RedisCall call, Set<String> words, Content content) {
        boolean counts = isCounter(call.command());
        // Stock is reserved in Redis on purpose, by a counter or by a script that checks it first.
        boolean reserves = (counts || call.command().script() != null) && !Collections.disjoint(words, STOCK_WORDS);
        boolean isTransient =
                words.stream().anyMatch(word -> TRANSIENT_WORDS.contains(word) && !content.fetchesRowsNamed(word));
        return reserves || (counts ? !content.readThrough : isTransient) || isQueue(call, content);
    }

    /** A list or sorted set of messages names rows, but is popped, or filled from no read of the database. */
    private boolean isQueue(RedisCall call, Content content) {
        return Set.of("list", "sorted set").contains(call.command().dataType())
                && (!content.fromDatabase
                        || facts.family(call).stream()
                                .anyMatch(use -> use.command().name().contains("POP")));
    }

    private static boolean isCounter(Command command) {
        return command.name().contains("INCR") || command.name().contains("DECR");
    }

    private Content content(List<RedisCall> family) {
        Content content = new Content();
        for (RedisCall fill : family) {
            content.written |= fill.command().writes();
            Value value = fill.command().argument(Role.VALUE);
            if (value != null && fill.command().writes() && !isCounter(fill.command())) {
                add(fill, value, content);
            }
        }
        return content;
    }

    private void add(RedisCall fill, Value value, Content content) {
        List<DatabaseAccess> reads = Caches.of(facts).readsAfterMiss(fill);
        content.readThrough |= !reads.isEmpty();
        content.writtenUnasked |= reads.isEmpty() && fill.isOutermost();
        if (!isId(value)) {
            List<DatabaseAccess> stored = readsBehind(value);
            stored.stream().filter(reads::contains).forEach(read -> content.fetched.addAll(read.entities()));
            content.assembled |= !stored.isEmpty() && fill.choosesKey();
            reads.addAll(stored);
            addTypes(value, content.entities);
            addObject(value, content.objects);
        }
        content.fromDatabase |= !reads.isEmpty();
        reads.forEach(read -> content.entities.addAll(read.entities()));
    }

    /** An id refers to a row, and is no copy of it. */
    private boolean isId(Value value) {
        return evaluator.force(value) instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.FIELD)
                        || (symbol.is(Symbol.Kind.RESULT)
                                && symbol.call().arguments().isEmpty()))
                && Words.hasAny(symbol.name(), Set.of("id", "uid"));
    }

    private List<DatabaseAccess> readsBehind(Value value) {
        List<DatabaseAccess> reads = new ArrayList<>();
        for (Value source : value.provenance()) {
            if (source instanceof Symbol symbol && symbol.is(Symbol.Kind.RESULT)) {
                reads.addAll(evaluator.reads(symbol.call()));
            }
        }
        return reads;
    }

    /** Adds the classes of the data that went into a value; services and mappers are no data. */
    private void addTypes(Value value, Set<String> entities) {
        for (Value source : value.provenance()) {
            if (source instanceof TypeName
                    || source.is(Symbol.Kind.THIS)
                    || source instanceof Handle
                    || source.is(Symbol.Kind.FIELD)) {
                continue;
            }
            Type type = source == value ? evaluator.typeOf(source) : source.type();
            for (Type each : type.arguments().isEmpty() ? List.of(type) : type.arguments()) {
                if (each.shape() == Shape.OTHER) {
                    entities.add(Entities.name(each.simpleName()));
                }
            }
        }
    }

    private void addObject(Value value, Set<String> objects) {
        Value stored = value;
        while (stored instanceof Symbol result
                && result.is(Symbol.Kind.RESULT)
                && Words.hasAny(result.name(), SERIALIZING_WORDS)) {
            stored = result.call().arguments().isEmpty()
                    ? result.call().receiver()
                    : result.call().argument(0);
        }
        Type type = evaluator.typeOf(stored);
        Type object = type.shape().holdsMany() ? type.element() : type;
        if (evaluator.resolver().names().mayBeDeclared(object)) {
            objects.add(Entities.name(object.simpleName()));
        }
    }
}
