package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceLines;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The report that people read. Its parts are public, for hosts that send them to different places. */
public final class TextReport implements Report {
    /** So many blocks no longer fit on a screen. */
    private static final int LONG_REPORT = 6;

    private final Terminal terminal;
    private final SourceLines lines = new SourceLines();

    public TextReport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String render(Result result) {
        return findings(result) + problems(result) + notices(result) + summary(result);
    }

    /** A block for each group, the worst first. A long report ends with its counts and what to do first. */
    public String findings(Result result) {
        List<FindingGroup> groups = FindingGroup.of(result.findings());
        StringBuilder text = new StringBuilder();
        groups.forEach(group -> block(text, group, result.passwords()));
        if (groups.size() >= LONG_REPORT) {
            text.append(statistics(result)).append(new TextDigest(terminal).firstSteps(groups));
        }
        return text.toString();
    }

    /** The counts by rule and module. */
    public String statistics(Result result) {
        return new TextDigest(terminal).statistics(result.findings());
    }

    public String problems(Result result) {
        StringBuilder text = new StringBuilder();
        for (Problem problem : result.problems()) {
            text.append(labelled(Style.RED, "error", Wording.problem(problem, terminal.names())));
        }
        return text.toString();
    }

    public String notices(Result result) {
        StringBuilder text = new StringBuilder();
        Wording.notices(result, terminal.names()).forEach(notice -> text.append(labelled(Style.BLUE, "note", notice)));
        return text.toString();
    }

    public String gaps(List<Gap> gaps) {
        StringBuilder text = new StringBuilder();
        gaps.forEach(gap -> text.append(labelled(Style.BLUE, "note", Wording.gap(gap, terminal.names()))));
        return text.toString();
    }

    /** Each place of each gap, of which the notices name only the first few. */
    public String uncheckedPlaces(Result result) {
        StringBuilder text = new StringBuilder();
        for (Gap gap : result.gaps()) {
            gap.places()
                    .forEach(place -> text.append(labelled(
                            Style.BLUE, "not checked", Wording.place(place, terminal.names()) + ": " + gap.text())));
        }
        return text.toString();
    }

    public String summary(Result result) {
        boolean bad = !result.problems().isEmpty() || result.count(Severity.ERROR) > 0;
        Style style =
                bad ? Style.RED : result.findings().isEmpty() && result.gaps().isEmpty() ? Style.GREEN : Style.YELLOW;
        return terminal.paint(style, Wording.outcome(result) + ".") + " " + Wording.coverage(result) + "\n";
    }

    private String labelled(Style style, String label, String message) {
        return terminal.paint(style, label) + ": " + Terminal.printable(message) + "\n";
    }

    private void block(StringBuilder text, FindingGroup group, Set<String> passwords) {
        Finding finding = group.head();
        Style style = Style.of(finding.severity());
        List<CodeLine> frame = CodeLine.frame(finding.location(), lines, 0, passwords);
        int digits = frame.isEmpty()
                ? 1
                : Integer.toString(frame.get(frame.size() - 1).number()).length();
        String margin = " ".repeat(digits);
        String bar = terminal.paint(Style.BLUE, margin + " |");

        text.append(TextDigest.headline(finding, terminal)).append('\n');
        text.append(margin)
                .append(terminal.paint(Style.BLUE, "--> "))
                .append(position(finding))
                .append('\n');
        text.append(bar).append('\n');
        for (CodeLine line : frame) {
            String number = Integer.toString(line.number());
            text.append(terminal.paint(Style.BLUE, " ".repeat(digits - number.length()) + number + " |"));
            text.append((" " + Terminal.printable(line.before() + line.covered() + line.after())).stripTrailing());
            text.append('\n');
            if (!line.covered().isEmpty()) {
                text.append(bar).append(" ".repeat(1 + Terminal.width(line.before())));
                text.append(terminal.paint(style, "^".repeat(Terminal.width(line.covered()))))
                        .append('\n');
            }
        }
        String bullet = terminal.paint(Style.BLUE, margin + " = ");
        List<String> details = new ArrayList<>(Wording.details(finding, terminal.names()));
        details.addAll(otherCalls(group));
        for (String detail : details) {
            text.append(bullet).append(Terminal.printable(detail)).append('\n');
        }
        text.append('\n');
    }

    private List<String> otherCalls(FindingGroup group) {
        List<String> calls = new ArrayList<>();
        for (Finding other : group.others()) {
            String key =
                    other.key().isEmpty() || other.key().equals(group.head().key())
                            ? ""
                            : " with \"" + other.key() + "\"";
            calls.add((group.isOneCommand() ? "called from: " : "also at: ") + position(other) + key);
            other.related().stream()
                    .filter(step -> !group.head().related().contains(step))
                    .forEach(step -> calls.add("  note: " + Wording.step(step, terminal.names())));
            if (group.hasOwnHelp(other)) {
                calls.add("  help: " + other.help());
            }
        }
        return calls;
    }

    private String position(Finding finding) {
        return Terminal.printable(Wording.position(finding.location(), terminal.names()));
    }
}
