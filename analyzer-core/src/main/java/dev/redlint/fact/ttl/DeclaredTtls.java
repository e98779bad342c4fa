package dev.redlint.fact.ttl;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.project.source.Location;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Finds the TTLs that a framework is told once, and sends with commands of its own. */
public final class DeclaredTtls {
    /** A TTL, and the annotation or method that takes it, as messages show that. */
    public record Declared(String taker, Expiry expiry, Location location) {}

    /** The member of each annotation that takes a TTL: in seconds, unless {@code timeUnit} says otherwise. */
    private static final Map<String, String> ANNOTATIONS = new TreeMap<>(Map.of(
            "RedisHash", "timeToLive",
            "EnableRedisHttpSession", "maxInactiveIntervalInSeconds",
            "EnableRedisIndexedHttpSession", "maxInactiveIntervalInSeconds",
            "EnableRedisWebSession", "maxInactiveIntervalInSeconds",
            "Cached", "expire"));

    private final Facts facts;
    private final Outlines outlines;
    private final List<Declared> found = new ArrayList<>();

    private DeclaredTtls(Facts facts) {
        this.facts = facts;
        this.outlines = SharedOutlines.of(facts);
    }

    public static List<Declared> all(Facts facts) {
        DeclaredTtls search = new DeclaredTtls(facts);
        Index index = facts.evaluator().resolver().index();
        ANNOTATIONS.forEach((name, member) -> index.units(Index.mentioning(member, index.mentioning(name)))
                .forEach(unit -> search.addAnnotations(unit, name, member)));
        search.outlines.calls(index.mentioning("entryTtl"), "entryTtl"::equals).forEach(search::addEntryTtl);
        return search.found;
    }

    private void addAnnotations(Unit unit, String name, String member) {
        if (name.equals("Cached")
                && unit.imports().stream().noneMatch(each -> each.name().contains(".jetcache."))) {
            return;
        }
        for (TypeDecl type : unit.types()) {
            // An annotation of a class is evaluated as if on a method of it.
            add(new MethodDecl(type, type.header(), List.of(), TypeRef.INFERRED, null), name, member);
            type.methods().forEach(method -> add(method, name, member));
        }
    }

    private void add(MethodDecl method, String name, String member) {
        Annotation annotation = method.header().annotation(name);
        if (annotation == null) {
            return;
        }
        long unit = outlines.values(method, annotation, "timeUnit").stream()
                .mapToLong(each -> Durations.unitMillis(facts.evaluator(), each))
                .findFirst()
                .orElse(Durations.unitMillis("SECONDS"));
        for (Value amount : outlines.values(method, annotation, member)) {
            add("@" + name, amount, unit, new Site(method, annotation.span()));
        }
    }

    private void addEntryTtl(Point point) {
        for (Value argument : point.call().arguments()) {
            if (facts.evaluator().force(argument) instanceof Period period) {
                long unit = Durations.unitMillis(facts.evaluator(), period.unit());
                add("entryTtl(...)", period.amount(), unit, point.call().site());
            }
        }
    }

    private void add(String taker, Value amount, long unit, Site site) {
        found.add(new Declared(taker, new Expiry(Expiry.Kind.TTL, amount, unit), site.location()));
    }
}
