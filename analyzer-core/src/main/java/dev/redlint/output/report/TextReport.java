package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceLines;
import dev.redlint.project.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The report that people read. Its parts are public, for hosts that send them to different places. */
public final class TextReport implements Report {
    private static final String KEYS_RULE = "keys-command";

    private final Terminal terminal;
    private final SourceLines lines = new SourceLines();

    public TextReport(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public String render(Result result) {
        return findings(result) + problems(result) + notices(result) + summary(result);
    }

    /** A block for each finding, in which the callers of one KEYS call stand under that call. */
    public String findings(Result result) {
        List<Finding> findings = result.findings();
        Map<Place, List<Finding>> callers = new HashMap<>();
        for (Finding finding : findings) {
            if (finding.ruleId().equals(KEYS_RULE) && finding.chain().isEmpty()) {
                callers.put(Place.ofCommand(finding), new ArrayList<>());
            }
        }
        List<Finding> heads = new ArrayList<>();
        for (Finding finding : findings) {
            boolean caller =
                    finding.ruleId().equals(KEYS_RULE) && !finding.chain().isEmpty();
            (caller ? callers.getOrDefault(Place.ofCommand(finding), heads) : heads).add(finding);
        }
        StringBuilder text = new StringBuilder();
        for (Finding head : heads) {
            List<Finding> group = head.ruleId().equals(KEYS_RULE) ? callers.get(Place.ofCommand(head)) : null;
            block(text, head, group == null ? List.of() : group, result.passwords());
        }
        return text.toString();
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

    public String summary(Result result) {
        boolean bad = !result.problems().isEmpty() || result.count(Severity.ERROR) > 0;
        Style style =
                bad ? Style.RED : result.findings().isEmpty() && result.gaps().isEmpty() ? Style.GREEN : Style.YELLOW;
        return terminal.paint(style, Wording.outcome(result) + ".") + " " + Wording.coverage(result) + "\n";
    }

    private String labelled(Style style, String label, String message) {
        return terminal.paint(style, label) + ": " + Terminal.printable(message) + "\n";
    }

    private void block(StringBuilder text, Finding finding, List<Finding> callers, Set<String> passwords) {
        Style style = Style.of(finding.severity());
        List<CodeLine> frame = CodeLine.frame(finding.location(), lines, 0, passwords);
        int digits = frame.isEmpty()
                ? 1
                : Integer.toString(frame.get(frame.size() - 1).number()).length();
        String margin = " ".repeat(digits);
        String bar = terminal.paint(Style.BLUE, margin + " |");

        text.append(terminal.paint(style, Names.of(finding.severity()) + "[" + finding.ruleId() + "]"));
        text.append(terminal.paint(Style.BOLD, ": " + finding.message())).append('\n');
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
        for (Finding caller : callers) {
            String pattern = caller.key().isEmpty() ? "" : " with \"" + Terminal.printable(caller.key()) + "\"";
            text.append(bullet)
                    .append("called from: ")
                    .append(position(caller))
                    .append(pattern)
                    .append('\n');
        }
        for (String detail : Wording.details(finding, terminal.names())) {
            text.append(bullet).append(Terminal.printable(detail)).append('\n');
        }
        text.append('\n');
    }

    private String position(Finding finding) {
        Location location = finding.location();
        return Terminal.printable(Wording.place(location, terminal.names())) + ":"
                + location.span().column();
    }

    private record Place(SourceFile file, Span span) {
        /** Where the client call is, at the end of the finding's chain. */
        static Place ofCommand(Finding finding) {
            List<Step> chain = finding.chain();
            Location call = chain.isEmpty()
                    ? finding.location()
                    : chain.get(chain.size() - 1).location();
            return new Place(call.file(), call.span());
        }
    }
}
