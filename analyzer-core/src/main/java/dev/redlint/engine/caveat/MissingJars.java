package dev.redlint.engine.caveat;

import dev.redlint.finding.Analysis;
import dev.redlint.finding.Gap;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.UnreadLibrary;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Names the dependencies that may reach Redis and could not be found or read. */
public final class MissingJars {
    private MissingJars() {}

    /** A problem in decompiled code becomes a gap too. It fails no run, since the user cannot mend that code. */
    public static Analysis addTo(Analysis analysis, Project project) {
        List<UnreadLibrary> unread = new ArrayList<>(project.unread());
        List<Problem> problems = new ArrayList<>();
        for (Problem problem : analysis.problems()) {
            if (problem.file().isDecompiled()) {
                String reason = problem.file().name() + " " + problem.message() + "; publish a sources jar";
                unread.add(new UnreadLibrary(problem.file().module().name(), reason));
            } else {
                problems.add(problem);
            }
        }
        Map<String, List<String>> byReason = new LinkedHashMap<>();
        for (UnreadLibrary library : unread) {
            byReason.computeIfAbsent(library.reason(), key -> new ArrayList<>()).add(library.name());
        }
        List<Gap> gaps = new ArrayList<>(analysis.gaps());
        byReason.forEach((reason, names) -> gaps.add(new Gap(
                Gap.Kind.LIBRARY,
                names.size(),
                "calls into " + String.join(", ", names) + " may reach Redis, and are not checked: " + reason,
                List.of())));
        return new Analysis(
                analysis.findings(),
                problems,
                analysis.suppressions(),
                analysis.keys(),
                gaps,
                analysis.totals(),
                analysis.passwords(),
                analysis.sight());
    }
}
