package dev.redlint.engine;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Gap;
import dev.redlint.program.model.Role;
import dev.redlint.project.source.Location;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.trace.Trace;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Names the Redis calls that the analysis reached and could not see through. No rule reports on what they hide. */
final class Unknowns {
    private Unknowns() {}

    static List<Gap> gaps(Facts facts) {
        Set<Location> scripts = new LinkedHashSet<>();
        Set<Location> keys = new LinkedHashSet<>();
        for (RedisCall call : facts.calls()) {
            if (call.command().is("EVAL") && call.isOutermost() && !call.forwards() && !isRead(facts, call)) {
                scripts.add(call.site().location());
            } else if (call.choosesKey()
                    && call.command().access() != null
                    && !call.key().isSpecific()) {
                keys.add(call.site().location());
            }
        }
        List<Gap> gaps = new ArrayList<>();
        add(
                gaps,
                Gap.Kind.SCRIPT,
                scripts,
                "the text of a script was not found or cannot be read as Lua, so the commands in it are not checked");
        add(
                gaps,
                Gap.Kind.UNKNOWN_KEY,
                keys,
                "a key could not be worked out, so it is not compared with the project's other keys");
        limits(facts)
                .forEach((limit, places) -> add(
                        gaps,
                        Gap.Kind.LIMIT,
                        places,
                        "a call has " + limit + ", so what it does to Redis is unknown to its caller"));
        return gaps;
    }

    /** A script may also send no command at all. */
    private static boolean isRead(Facts facts, RedisCall eval) {
        Value text = eval.command().argument(Role.SCRIPT);
        return eval.trace().calls().stream()
                        .anyMatch(other -> other.command().script() != null
                                && other.node().call() == eval.node().call())
                || (text != null
                        && facts.evaluator().sources(text).stream()
                                .map(Constant::string)
                                .anyMatch(source ->
                                        source != null && source.contains("return ") && !source.contains("call")));
    }

    private static Map<Limit, Set<Location>> limits(Facts facts) {
        Map<Limit, Set<Location>> places = new EnumMap<>(Limit.class);
        for (Trace trace : facts.traces()) {
            for (Node node : trace.flow().nodes()) {
                Limit limit = node.limit();
                if (limit != null) {
                    places.computeIfAbsent(limit, unused -> new LinkedHashSet<>())
                            .add(Objects.requireNonNull(node.call()).site().location());
                }
            }
            // A method that passes up no command at all has no caller in which the limit would show.
            if (trace.calls().stream().allMatch(call -> call.outers().isEmpty())) {
                for (RedisCall call : trace.calls()) {
                    Limit limit = call.cutOff();
                    if (limit != null && !trace.isEntryPoint()) {
                        places.computeIfAbsent(limit, unused -> new LinkedHashSet<>())
                                .add(call.site().location());
                    }
                }
            }
        }
        return places;
    }

    private static void add(List<Gap> gaps, Gap.Kind kind, Set<Location> places, String text) {
        List<Location> own =
                places.stream().filter(place -> !place.file().library()).toList();
        if (!own.isEmpty()) {
            gaps.add(new Gap(kind, own.size(), text, own));
        }
    }
}
