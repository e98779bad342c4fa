package dev.redlint.sonar;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.sonar.api.batch.fs.InputFile;
import org.sonar.api.batch.fs.TextRange;
import org.sonar.api.batch.rule.ActiveRule;
import org.sonar.api.batch.sensor.SensorContext;
import org.sonar.api.batch.sensor.issue.NewIssue;
import org.sonar.api.batch.sensor.issue.NewIssueLocation;

/** Saves findings as issues. */
final class Issues {
    private final SensorContext context;
    private final ScannedFiles files;
    private final List<RuleDescription> rules = Rules.descriptions();

    Issues(SensorContext context, ScannedFiles files) {
        this.context = context;
        this.files = files;
    }

    void raise(Finding finding) {
        Location location = finding.location();
        NewIssue issue = context.newIssue().forRule(RuleRepository.keyOf(finding.ruleId()));
        grade(issue, finding);
        String help = finding.help().isEmpty() ? "" : ". Fix: " + finding.help();
        issue.at(primary(issue, location.file(), location.span(), finding.message() + help));

        if (!finding.chain().isEmpty()) {
            String call = "calls " + finding.chain().get(0).method();
            List<Step> chain = new ArrayList<>(List.of(new Step(location, methodAt(location), call)));
            chain.addAll(finding.chain());
            // SonarQube takes a flow with its last step first.
            Collections.reverse(chain);
            List<NewIssueLocation> flow = inFiles(issue, chain);
            if (flow.size() > 1) {
                issue.addFlow(flow);
            }
        }
        inFiles(issue, finding.related()).forEach(issue::addLocation);
        issue.save();
    }

    /** The finding's own severity holds, unless the profile has changed its rule's. */
    private void grade(NewIssue issue, Finding finding) {
        ActiveRule active = context.activeRules().find(RuleRepository.keyOf(finding.ruleId()));
        for (RuleDescription rule : rules) {
            if (rule.id().equals(finding.ruleId())
                    && finding.severity() != rule.severity()
                    && active != null
                    && Grade.of(rule, rule.severity()).severity().name().equals(active.severity())) {
                Grade grade = Grade.of(rule, finding.severity());
                issue.overrideSeverity(grade.severity()).overrideImpact(grade.quality(), grade.impact());
            }
        }
    }

    /** Any problem may hide a finding elsewhere, so it is raised even where findings are not wanted. */
    void raise(Problem problem) {
        NewIssue issue = context.newIssue().forRule(RuleRepository.keyOf(RuleRepository.NOT_ANALYZED.id()));
        Span line = new Span(problem.line(), 1, problem.line(), Integer.MAX_VALUE);
        issue.at(primary(issue, problem.file(), line, problem.message())).save();
    }

    static void raiseFailure(SensorContext context, String message) {
        NewIssue issue = context.newIssue().forRule(RuleRepository.keyOf(RuleRepository.NOT_ANALYZED.id()));
        issue.at(issue.newLocation().on(context.project()).message(storable(message)))
                .save();
    }

    private NewIssueLocation primary(NewIssue issue, SourceFile file, Span span, String message) {
        return inFile(issue, file, span, message)
                .orElseGet(() -> issue.newLocation()
                        .on(context.project())
                        .message(storable(files.nameOf(file.path()) + ":" + span.line() + ": " + message)));
    }

    private List<NewIssueLocation> inFiles(NewIssue issue, List<Step> steps) {
        List<NewIssueLocation> locations = new ArrayList<>();
        for (Step step : steps) {
            String message = (step.method() + " " + step.action()).strip();
            inFile(issue, step.location().file(), step.location().span(), message)
                    .ifPresent(locations::add);
        }
        return locations;
    }

    private Optional<NewIssueLocation> inFile(NewIssue issue, SourceFile file, Span span, String message) {
        return files.at(file.path()).map(input -> {
            NewIssueLocation location = issue.newLocation().on(input).message(storable(message));
            return span.line() < 1 ? location : location.at(range(input, span));
        });
    }

    /** The scanner rejects a range beyond its own view of the text, which it may have decoded differently. */
    private static TextRange range(InputFile file, Span span) {
        int line = Math.min(span.line(), file.lines());
        int endLine = Math.min(span.endLine(), file.lines());
        int start = Math.min(span.column() - 1, length(file, line));
        int end = Math.min(span.endColumn() - 1, length(file, endLine));
        return line < endLine || start < end ? file.newRange(line, start, endLine, end) : file.selectLine(line);
    }

    private static int length(InputFile file, int line) {
        return file.selectLine(line).end().lineOffset();
    }

    private static String methodAt(Location location) {
        return location.type().replaceFirst(".*[.$]", "") + "." + location.method();
    }

    /** A key may hold the one character that the scanner rejects. */
    private static String storable(String message) {
        return message.replace("\0", "\\0");
    }
}
