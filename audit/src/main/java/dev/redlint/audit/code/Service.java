package dev.redlint.audit.code;

import dev.redlint.finding.Finding;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What is known of one code base.
 *
 * @param problems what could not be analyzed, so that keys may be missing
 * @param gaps how many things that may reach Redis were not followed, which fails no run
 */
public record Service(List<Family> families, List<Suspicion> suspicions, List<String> problems, int gaps) {

    /** The project that was analyzed in this run. */
    public static Service of(Result result) {
        List<Family> families = KeyMapFile.families(result);
        Map<String, List<Family>> byKey = new HashMap<>();
        Map<String, List<Family>> byPlace = new HashMap<>();
        for (Family family : families) {
            byKey.computeIfAbsent(family.key(), unused -> new ArrayList<>()).add(family);
            family.calls()
                    .forEach(call -> byPlace.computeIfAbsent(call.place(), unused -> new ArrayList<>())
                            .add(family));
        }
        List<Suspicion> suspicions = new ArrayList<>();
        for (Finding finding : result.findings()) {
            String place = place(finding.location());
            // A line may use several keys, and a finding may name its key by another variable than the map does.
            List<Family> here = byPlace.getOrDefault(place, List.of());
            List<Family> named = byKey.getOrDefault(finding.key(), List.of());
            for (Family family : here.stream().anyMatch(named::contains) ? named : here) {
                family.calls().stream()
                        .filter(call -> call.place().equals(place))
                        .sorted(Comparator.comparing(
                                (Call call) -> !finding.message().contains(call.command())))
                        .findFirst()
                        .ifPresent(call -> suspicions.add(new Suspicion(finding.ruleId(), family.pattern(), call)));
            }
        }
        return new Service(
                families,
                suspicions.stream().distinct().toList(),
                result.problems().stream()
                        .map(problem -> Wording.problem(problem, SourceFile::name))
                        .toList(),
                result.gaps().size());
    }

    private static String place(Location location) {
        return location.file().name() + ":" + location.span().line();
    }
}
