package dev.redlint.output.filter;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Applies the suppressions of one analysis, and remembers which of them silenced something. */
final class Suppressions {
    private final List<Suppression> all;
    private final Map<SourceFile, List<Suppression>> byFile = new HashMap<>();
    private final Set<Suppression> used = new HashSet<>();

    Suppressions(List<Suppression> all) {
        this.all = all;
        for (Suppression suppression : all) {
            byFile.computeIfAbsent(suppression.file(), file -> new ArrayList<>())
                    .add(suppression);
        }
    }

    boolean silence(Finding finding) {
        boolean silenced = silence(finding.ruleId(), finding.location());
        for (Step step : finding.chain()) {
            silenced |= silence(finding.ruleId(), step.location());
        }
        return silenced;
    }

    private boolean silence(String ruleId, Location location) {
        boolean silenced = false;
        Span span = location.span();
        for (Suppression suppression : byFile.getOrDefault(location.file(), List.of())) {
            if (suppression.ruleId().equals(ruleId)
                    && suppression.firstLine() <= span.line()
                    && span.line() <= suppression.lastLine()) {
                used.add(suppression);
                silenced = true;
            }
        }
        return silenced;
    }

    /** Those in the project's own files that have silenced nothing so far. */
    List<Suppression> unused() {
        return all.stream()
                .filter(suppression ->
                        !used.contains(suppression) && !suppression.file().library())
                .toList();
    }
}
