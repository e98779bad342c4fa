package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.nio.file.Path;

/** The workflow commands that GitHub Actions shows as annotations, with paths from the top of the repository. */
final class GithubReport implements Report {

    @Override
    public String render(Result result) {
        Path repository = ProjectRoot.repository(result.project().root());
        StringBuilder text = new StringBuilder();
        for (Problem problem : result.problems()) {
            String place = problem.file().library()
                    ? ""
                    : file(repository, problem.file()) + ",line=" + Math.max(1, problem.line()) + ",";
            text.append(
                    command("error", place, Wording.PROBLEM_ID, problem.file().name() + ": " + problem.message()));
        }
        for (Finding finding : result.findings()) {
            Span span = finding.location().span();
            // GitHub takes columns only within one line.
            String columns =
                    span.line() == span.endLine() ? ",col=" + span.column() + ",endColumn=" + span.endColumn() : "";
            String place = file(repository, finding.location().file()) + ",line=" + span.line() + ",endLine="
                    + span.endLine() + columns + ",";
            text.append(command(Names.of(finding.severity()), place, finding.ruleId(), Wording.inFull(finding, "\n")));
        }
        for (Gap gap : result.gaps()) {
            text.append(command("notice", "", Wording.GAP_ID, Wording.gap(gap, SourceFile::name)));
        }
        Wording.leftovers(result, SourceFile::name)
                .forEach(notice -> text.append(command("notice", "", "note", notice)));
        return text.toString();
    }

    private static String file(Path repository, SourceFile file) {
        return "file="
                + data(Discovery.nameOf(repository, file.path()))
                        .replace(":", "%3A")
                        .replace(",", "%2C");
    }

    private static String command(String level, String place, String title, String message) {
        return "::" + level + " " + place + "title=redlint " + title + "::" + data(message) + "\n";
    }

    private static String data(String text) {
        return Terminal.printable(text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"));
    }
}
