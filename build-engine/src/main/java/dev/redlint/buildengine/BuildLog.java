package dev.redlint.buildengine;

import dev.redlint.bridge.Job;
import dev.redlint.bridge.Report;
import dev.redlint.bridge.Report.Level;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.List;

/** Words results for a build's log, with places in its compiler's form, which IDEs and CI servers turn into links. */
record BuildLog(Report report, Job.Tool tool) {

    void warn(String line) {
        add(Level.WARNING, line);
    }

    void info(String line) {
        add(Level.INFO, line);
    }

    void findings(Result result, FailOn failOn) {
        for (Finding finding : result.findings()) {
            Level level = failOn.includes(finding.severity()) ? Level.ERROR : Level.WARNING;
            Span span = finding.location().span();
            String place = tool == Job.Tool.MAVEN
                    ? "[" + span.line() + "," + span.column() + "]"
                    : span.line() + (level == Level.ERROR ? ": error:" : ": warning:");
            add(
                    level,
                    name(finding.location().file()) + ":" + place + " [" + finding.ruleId() + "] " + finding.message());
            Wording.details(finding, BuildLog::name).forEach(detail -> add(level, "    " + detail));
        }
    }

    /** What concerns the whole project, and so is said once. */
    void overview(Result result) {
        caveats(result);
        if (!result.leftovers().staleEntries().isEmpty()) {
            String prune = tool == Job.Tool.MAVEN ? "redlint:baseline -Dredlint.prune" : "redlintBaseline --prune";
            add(Level.WARNING, "To drop the stale entries, run " + prune);
        }
        info(Wording.coverage(result) + " " + Wording.outcome(result) + " in the whole project.");
    }

    void caveats(Result result) {
        result.problems().forEach(problem -> add(Level.ERROR, Wording.problem(problem, BuildLog::name)));
        Wording.notices(result, BuildLog::name).forEach(notice -> add(Level.WARNING, notice));
    }

    void gaps(List<Gap> gaps) {
        gaps.forEach(gap -> add(Level.WARNING, Wording.gap(gap, BuildLog::name)));
    }

    void requireComplete(Result result) {
        if (!result.problems().isEmpty()) {
            report.error = "the analysis is incomplete: "
                    + Terminal.printable(Wording.problem(result.problems().get(0), BuildLog::name));
        }
    }

    private void add(Level level, String line) {
        report.add(level, Terminal.printable(line));
    }

    private static String name(SourceFile file) {
        return file.library() ? file.name() : file.path().toString();
    }
}
