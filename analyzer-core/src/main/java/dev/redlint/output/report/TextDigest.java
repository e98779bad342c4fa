package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.stream.Stream;

/** The end of a long text report, which is the part that stays on the screen. */
record TextDigest(Terminal terminal) {
    private static final int FIRST_STEPS = 3;

    /** Tables of the counts by rule and, where there are several, by module. */
    String statistics(List<Finding> findings) {
        List<Tally> rules = Tally.byRule(findings);
        List<Tally> modules = Tally.byModule(findings);
        return table("rule", rules) + (modules.size() > 1 ? table("module", modules) : "");
    }

    String firstSteps(List<FindingGroup> groups) {
        StringBuilder text = new StringBuilder(terminal.paint(Style.BOLD, "Do first:") + "\n");
        for (int i = 0; i < Math.min(FIRST_STEPS, groups.size()); i++) {
            Finding head = groups.get(i).head();
            int others = groups.get(i).others().size();
            text.append(i + 1).append(". ").append(headline(head, terminal)).append('\n');
            Stream.of(
                            Wording.position(head.location(), terminal.names())
                                    + (others == 0 ? "" : " and " + Wording.count(others, "more call")),
                            head.help())
                    .filter(line -> !line.isEmpty())
                    .forEach(line ->
                            text.append("   ").append(Terminal.printable(line)).append('\n'));
        }
        return text.append('\n').toString();
    }

    static String headline(Finding finding, Terminal terminal) {
        return terminal.paint(Style.of(finding.severity()), Names.of(finding.severity()) + "[" + finding.ruleId() + "]")
                + terminal.paint(Style.BOLD, ": " + finding.message());
    }

    private String table(String subject, List<Tally> rows) {
        if (rows.isEmpty()) {
            return "";
        }
        StringBuilder text = new StringBuilder(terminal.paint(Style.BOLD, "errors  warnings  " + subject) + "\n");
        for (Tally row : rows) {
            text.append(cell(row.errors(), 6)).append(cell(row.warnings(), 10));
            text.append("  ").append(Terminal.printable(row.name())).append('\n');
        }
        return text.append('\n').toString();
    }

    private static String cell(int count, int width) {
        String digits = Integer.toString(count);
        return " ".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
