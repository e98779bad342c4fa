package dev.redlint.spotbugs;

import static java.util.stream.Collectors.joining;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import edu.umd.cs.findbugs.BugInstance;
import edu.umd.cs.findbugs.Detector2;
import edu.umd.cs.findbugs.Priorities;
import edu.umd.cs.findbugs.SourceLineAnnotation;
import edu.umd.cs.findbugs.StringAnnotation;
import java.util.List;

/** Makes SpotBugs's bugs. Each starts with a class, a message and its details, as the long descriptions expect. */
record Bugs(Detector2 detector) {

    /** A finding in a method of the class, or outside any method. */
    BugInstance of(Finding finding, String className) {
        // SpotBugs fails a build on whatever it shows, and by default shows all but low priority.
        int priority = finding.severity() == Severity.ERROR ? Priorities.HIGH_PRIORITY : Priorities.LOW_PRIORITY;
        String details = Wording.details(finding, SourceFile::name).stream()
                .map(detail -> "; " + detail)
                .collect(joining());
        BugInstance bug = bug(BugType.nameOf(finding.ruleId()), priority, className, finding.message(), details);
        Location location = finding.location();
        bug.add(line(location.type().isEmpty() ? "" : className, location));
        addSteps(bug, finding.chain(), "SOURCE_LINE_INVOKED");
        addSteps(bug, finding.related(), "SOURCE_LINE_PATH_CONTINUES");
        return bug;
    }

    BugInstance about(BugType type, String className, String message) {
        int priority = type.equals(BugType.NOTICE) ? Priorities.LOW_PRIORITY : Priorities.HIGH_PRIORITY;
        return bug(type.name(), priority, className, message, "");
    }

    private BugInstance bug(String type, int priority, String className, String message, String details) {
        return new BugInstance(detector, type, priority)
                .addClass(className)
                .addString(Terminal.printable(message))
                .describe(StringAnnotation.STRING_MESSAGE)
                .add(new Details(Terminal.printable(details)))
                .describe(StringAnnotation.STRING_MESSAGE);
    }

    private static void addSteps(BugInstance bug, List<Step> steps, String role) {
        steps.forEach(
                step -> bug.add(line(step.location().type(), step.location())).describe(role));
    }

    /** SpotBugs puts the class's package before the file's name, so a file with no class goes by its whole path. */
    private static SourceLineAnnotation line(String className, Location location) {
        String name = location.file().name();
        int line = location.span().line();
        String file = className.isEmpty() ? name : name.substring(name.lastIndexOf('/') + 1);
        return new SourceLineAnnotation(className, file, line, line, -1, -1);
    }

    /** Text with line numbers in it. It stays out of the bug's hash, which SpotBugs's own baselines go by. */
    private static final class Details extends StringAnnotation {
        private static final long serialVersionUID = 1;

        Details(String text) {
            super(text);
        }

        @Override
        public boolean isSignificant() {
            return false;
        }
    }
}
