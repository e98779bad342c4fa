package dev.redlint.engine.caveat;

import dev.redlint.finding.Analysis;
import dev.redlint.finding.Gap;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.UnreadLibrary;
import java.util.ArrayList;
import java.util.List;

/** Names the dependencies that may reach Redis and could not be found or read. */
public final class MissingJars {
    private MissingJars() {}

    /** A problem in decompiled code becomes a gap too. It fails no run, since the user cannot mend that code. */
    public static Analysis addTo(Analysis analysis, Project project) {
        List<Gap> gaps = new ArrayList<>(analysis.gaps());
        for (UnreadLibrary library : project.unread()) {
            gaps.add(gap(library.name() + " " + library.reason()));
        }
        List<Problem> problems = new ArrayList<>();
        for (Problem problem : analysis.problems()) {
            if (problem.file().isDecompiled()) {
                gaps.add(gap(problem.file().name() + " " + problem.message() + ". Give the library a sources jar"));
            } else {
                problems.add(problem);
            }
        }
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

    private static Gap gap(String text) {
        return new Gap(Gap.Kind.LIBRARY, 1, text, List.of());
    }
}
