package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.syntax.index.Index;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds where Spring's Redis cache is left on JDK serialization, which is its default. */
public final class CacheSerializers {
    private CacheSerializers() {}

    /** The first such place of each module. */
    public static Collection<Location> onJdk(Facts facts) {
        Evaluator evaluator = facts.evaluator();
        Inspector inspector = new Inspector(evaluator);
        Index index = evaluator.resolver().index();
        List<Call> choices = inspector.calls("serializeValuesWith");
        List<Location> places = new ArrayList<>();
        choices.stream()
                .filter(call -> choosesJdk(evaluator, call))
                .forEach(call -> places.add(call.site().location()));
        for (Location place : defaults(facts, inspector, index)) {
            SourceModule module = place.file().module();
            if (choices.stream()
                    .noneMatch(call ->
                            AppProperties.runTogether(module, call.site().file().module()))) {
                places.add(place);
            }
        }
        Map<String, Location> first = new LinkedHashMap<>();
        places.forEach(place -> first.putIfAbsent(place.file().module().name(), place));
        return first.values();
    }

    private static boolean choosesJdk(Evaluator evaluator, Call call) {
        return call.arguments().size() == 1
                && call.argument(0) instanceof Symbol pair
                && pair.name().equals("fromSerializer")
                && pair.operands().size() == 2
                && Serializer.of(evaluator, pair.operands().get(1)) == Serializer.JDK;
    }

    private static List<Location> defaults(Facts facts, Inspector inspector, Index index) {
        List<Location> places = new ArrayList<>();
        inspector
                .calls("defaultCacheConfig")
                .forEach(call -> places.add(call.site().location()));
        if (index.mentioning("RedisCacheConfiguration").isEmpty()) {
            inspector.calls(index.mentioning("RedisCacheManager"), Set.of("create", "builder")::contains).stream()
                    .filter(call -> call.receiver() instanceof TypeName type
                            && type.type().simpleName().equals("RedisCacheManager"))
                    .forEach(call -> places.add(call.site().location()));
        }
        if (!index.mentioning("EnableCaching").isEmpty()
                && index.mentioning("CacheManager").isEmpty()
                && index.mentioning("RedisCacheManager").isEmpty()) {
            facts.properties().find("spring.cache.type").stream()
                    .filter(type -> type.is("redis"))
                    .forEach(type -> places.add(type.location()));
        }
        return places;
    }
}
