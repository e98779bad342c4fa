package dev.redlint.maven;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.List;
import java.util.function.Consumer;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.logging.Log;

/** Writes results to Maven's log, with places in the compiler's form, which IDEs and CI servers turn into links. */
record BuildLog(Log log) {

    void findings(Result result, FailOn level) {
        // Keeps the findings of modules that are built in parallel apart.
        synchronized (BuildLog.class) {
            for (Finding finding : result.findings()) {
                Consumer<String> line = level.includes(finding.severity()) ? log::error : log::warn;
                Span span = finding.location().span();
                line.accept(Terminal.printable(name(finding.location().file()) + ":[" + span.line() + ","
                        + span.column() + "] [" + finding.ruleId() + "] " + finding.message()));
                Wording.details(finding, BuildLog::name)
                        .forEach(detail -> line.accept("    " + Terminal.printable(detail)));
            }
        }
    }

    /** What concerns the whole project, and so is said once. */
    void overview(Result result) {
        caveats(result);
        if (!result.leftovers().staleEntries().isEmpty()) {
            log.warn("To drop the stale entries, run redlint:baseline -Dredlint.prune");
        }
        log.info(Wording.coverage(result) + " " + Wording.outcome(result) + " in the whole project.");
    }

    void caveats(Result result) {
        result.problems().forEach(problem -> log.error(Terminal.printable(Wording.problem(problem, BuildLog::name))));
        Wording.notices(result, BuildLog::name).forEach(notice -> log.warn(Terminal.printable(notice)));
    }

    void gaps(List<Gap> gaps) {
        gaps.forEach(gap -> log.warn(Terminal.printable(Wording.gap(gap, BuildLog::name))));
    }

    static void requireComplete(Result result) throws MojoExecutionException {
        if (!result.problems().isEmpty()) {
            throw new MojoExecutionException("the analysis is incomplete: "
                    + Terminal.printable(Wording.problem(result.problems().get(0), BuildLog::name)));
        }
    }

    private static String name(SourceFile file) {
        return file.library() ? file.name() : file.path().toString();
    }
}
