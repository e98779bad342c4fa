package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Span;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds two subclasses of one cache class that give it the same prefix, where their siblings each give their own. */
public final class SharedPrefixes {
    /** The constructors or methods that give the prefix, and the base class's write. */
    public record Pair(String prefix, Site earlier, Site later, RedisCall write) {}

    private final Evaluator evaluator;

    private SharedPrefixes(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    public static List<Pair> in(Facts facts) {
        SharedPrefixes prefixes = new SharedPrefixes(facts.evaluator());
        Set<TypeDecl> bases = new HashSet<>();
        List<Pair> pairs = new ArrayList<>();
        for (RedisCall write : facts.calls()) {
            TypeDecl base = write.method().owner();
            if (write.command().is("SET", "HSET") && base.header().is(Modifier.ABSTRACT) && bases.add(base)) {
                pairs.addAll(prefixes.among(write));
            }
        }
        return pairs;
    }

    private List<Pair> among(RedisCall write) {
        TypeDecl base = write.method().owner();
        Index index = evaluator.resolver().index();
        Value key = write.command().argument(Role.KEY);
        List<IndexedFile> files = index.extending(base.name());
        List<Symbol> parts = key == null || files.isEmpty() ? List.of() : partsOfSubclass(key, base);
        if (parts.size() != 1) {
            return List.of();
        }
        Map<String, Site> first = new HashMap<>();
        List<Pair> pairs = new ArrayList<>();
        for (Unit unit : index.units(files)) {
            for (MethodDecl giver : unit.methods()) {
                String prefix = givesPart(giver, base, parts.get(0)) ? prefix(giver, parts.get(0)) : null;
                Site site = new Site(giver, new Span(giver.line(), 1, giver.line(), 1));
                Site earlier = prefix == null || !Key.hasWord(prefix) ? null : first.putIfAbsent(prefix, site);
                if (prefix != null && earlier != null && earlier.method().owner() != giver.owner()) {
                    pairs.add(new Pair(prefix, earlier, site, write));
                }
            }
        }
        // Where many share a prefix, something else tells them apart.
        return pairs.size() < first.size() ? pairs : List.of();
    }

    /** The texts in a key that a subclass decides: fields that a constructor fills, and abstract methods. */
    private List<Symbol> partsOfSubclass(Value key, TypeDecl base) {
        return evaluator.sources(key).stream()
                .flatMap(source -> source instanceof Symbol part && isPartOfSubclass(part, base)
                        ? Stream.of(part)
                        : Stream.<Symbol>of())
                .distinct()
                .toList();
    }

    private static boolean isPartOfSubclass(Symbol part, TypeDecl base) {
        boolean field = part.is(Symbol.Kind.FIELD);
        return (field || part.is(Symbol.Kind.RESULT))
                && part.operands().size() == 1
                && part.call().receiver().is(Symbol.Kind.THIS)
                && base.methods().stream()
                        .anyMatch(method -> field
                                ? method.name().equals(MethodDecl.CONSTRUCTOR) && method.assigns(part.name())
                                : method.name().equals(part.name()) && method.code() == null);
    }

    private boolean givesPart(MethodDecl method, TypeDecl base, Symbol part) {
        return method.name().equals(part.is(Symbol.Kind.FIELD) ? MethodDecl.CONSTRUCTOR : part.name())
                && method.owner() != base
                && evaluator.resolver().hierarchy().isSubtype(Type.of(method.owner()), base);
    }

    private @Nullable String prefix(MethodDecl giver, Symbol part) {
        if (!part.is(Symbol.Kind.FIELD)) {
            return giver.code() == null
                    ? null
                    : Constant.string(evaluator.force(evaluator.interpreter().result(giver)));
        }
        return evaluator.interpreter().assignments(giver).entrySet().stream()
                .filter(assignment -> assignment.getKey().name().equals(part.name()))
                .findFirst()
                .map(assignment -> Constant.string(evaluator.force(assignment.getValue())))
                .orElse(null);
    }
}
