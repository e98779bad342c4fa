package dev.redlint.output.report;

import static dev.redlint.output.report.Json.object;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** GitLab's Code Quality report, with paths from the top of the repository. */
final class GitlabReport implements Report {

    @Override
    public String render(Result result) {
        Path repository = ProjectRoot.repository(result.project().root());
        Fingerprints fingerprints = new Fingerprints(result);
        List<Object> issues = new ArrayList<>();
        for (Problem problem : result.problems()) {
            Object location = location(repository, problem.file(), Math.max(1, problem.line()));
            issues.add(issue(Wording.PROBLEM_ID, problem.message(), "blocker", Fingerprints.of(problem), location));
        }
        for (Gap gap : result.gaps()) {
            Location place = Wording.anchor(gap, result);
            Object location = location(repository, place.file(), place.span().line());
            issues.add(
                    issue(Wording.GAP_ID, Wording.gap(gap, SourceFile::name), "info", Fingerprints.of(gap), location));
        }
        for (Finding finding : result.findings()) {
            Object location = location(
                    repository,
                    finding.location().file(),
                    finding.location().span().line());
            String severity = finding.severity() == Severity.ERROR ? "critical" : "minor";
            issues.add(issue(
                    finding.ruleId(), Wording.inFull(finding, "; "), severity, fingerprints.of(finding), location));
        }
        return Json.render(issues);
    }

    private static Object issue(
            String check, String description, String severity, String fingerprint, Object location) {
        Map<String, Object> json = object("check_name", check, "description", description, "severity", severity);
        json.putAll(object("fingerprint", fingerprint, "location", location));
        return json;
    }

    private static Object location(Path repository, SourceFile file, int line) {
        String path = file.library() ? file.name() : Discovery.nameOf(repository, file.path());
        return object("path", path, "lines", object("begin", line));
    }
}
