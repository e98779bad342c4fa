package dev.redlint.output.filter;

import dev.redlint.finding.Gap;
import dev.redlint.finding.Sight;
import dev.redlint.output.baseline.Entry;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Suppression;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Keeps a run that saw less than another from calling a suppression or a baseline entry unused. */
final class Doubts {
    private final Sight sight;
    private final SettingGaps settings;
    private final Map<String, Set<Location>> unseen = new TreeMap<>();

    Doubts(Sight sight, SettingGaps settings) {
        this.sight = sight;
        this.settings = settings;
    }

    boolean about(Suppression suppression) {
        return settings.mayHide(suppression.ruleId(), suppression.file().name())
                || note(sight.between(suppression.file(), suppression.firstLine(), suppression.lastLine()));
    }

    boolean about(Entry entry) {
        return settings.mayHide(entry.ruleId(), entry.file()) || note(sight.inMethod(entry.method()));
    }

    /** A gap for each type that has caused a doubt. */
    List<Gap> gaps() {
        return unseen.entrySet().stream()
                .map(type -> new Gap(
                        Gap.Kind.LIBRARY,
                        1,
                        type.getKey() + " has no source in sight, so the suppressions and baseline entries that may"
                                + " need it are kept: give its sources with --library, or delete those that are done with",
                        List.copyOf(type.getValue())))
                .toList();
    }

    private boolean note(Optional<Sight.Unseen> cause) {
        cause.ifPresent(each -> unseen.computeIfAbsent(each.type(), first -> new LinkedHashSet<>())
                .add(each.method()));
        return cause.isPresent();
    }
}
