package dev.redlint.audit.report;

import static dev.redlint.output.report.Terminal.printable;
import static dev.redlint.output.report.Wording.count;
import static dev.redlint.output.report.Wording.number;

import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Bytes;
import dev.redlint.audit.check.Check;
import dev.redlint.audit.check.Growth;
import dev.redlint.audit.check.Row;
import dev.redlint.audit.code.Call;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** The audit on a terminal. Long lists are cut, and say so. */
final class AuditText {
    private static final int MAX_ALERTS_OF_A_CHECK = 10;
    private static final int MAX_ROWS = 30;
    private static final int MAX_CALLS = 4;
    private static final int COLUMN = 12;
    private static final String REST = "; the other formats have them all";

    private final Terminal terminal;
    private final StringBuilder text = new StringBuilder();

    AuditText(Terminal terminal) {
        this.terminal = terminal;
    }

    String render(Audit audit) {
        alerts(audit.alerts());
        if (!audit.rows().isEmpty()) {
            rows(audit.rows());
        }
        audit.growth().ifPresent(this::growth);
        if (!audit.smallKeys().isEmpty()) {
            line(Phrases.CLEARED);
            Phrases.smallKeys(audit).forEach(each -> line("  " + each));
            line("");
        }
        Phrases.notices(audit).forEach(notice -> line("note: " + notice));
        line(Phrases.summary(audit));
        return text.toString();
    }

    String render(List<Alert> alerts) {
        alerts.forEach(this::alert);
        return text.toString();
    }

    private void alerts(List<Alert> alerts) {
        Map<Check, Integer> counts = new EnumMap<>(Check.class);
        for (Alert alert : alerts) {
            if (counts.merge(alert.check(), 1, Integer::sum) <= MAX_ALERTS_OF_A_CHECK) {
                alert(alert);
            }
        }
        counts.forEach((check, count) -> {
            if (count > MAX_ALERTS_OF_A_CHECK) {
                line("... and " + number(count - (long) MAX_ALERTS_OF_A_CHECK) + " more of " + Names.of(check) + REST);
                line("");
            }
        });
    }

    private void alert(Alert alert) {
        Style style = alert.severity() == Severity.ERROR ? Style.RED : Style.YELLOW;
        text.append(terminal.paint(style, Names.of(alert.severity()) + "[" + Names.of(alert.check()) + "]"));
        text.append(terminal.paint(Style.BOLD, ": " + alert.message())).append('\n');
        calls("  --> ", alert.calls());
        if (!alert.confirms().isEmpty()) {
            line("   = " + Phrases.confirmation(alert) + ": see \"redlint explain " + alert.confirms() + "\"");
        }
        line("   = help: " + alert.help());
        line("");
    }

    private void rows(List<Row> rows) {
        heading(columns("memory", "keys", "no TTL") + "pattern");
        String indent = " ".repeat(columns("", "", "").length() + 2);
        for (Row row : rows.subList(0, Math.min(rows.size(), MAX_ROWS))) {
            text.append(columns(Bytes.shown(row.bytes()), number(row.keys()), number(row.withoutTtl())));
            text.append(terminal.paint(Style.BOLD, row.pattern()));
            line((row.inCode() ? "" : " (shape)") + "  biggest " + Phrases.biggest(row));
            calls(indent, row.writers());
        }
        more(rows.size() - MAX_ROWS);
    }

    private void growth(List<Growth> changes) {
        List<Growth> grown = changes.stream()
                .filter(change -> change.bytes() > 0 || change.keys() > 0)
                .toList();
        heading(
                grown.isEmpty()
                        ? "Nothing grew since the earlier report."
                        : columns("memory", "keys") + "grew since the earlier report");
        grown.stream()
                .limit(MAX_ROWS)
                .forEach(change -> line(columns(Phrases.bytes(change), Phrases.keys(change)) + change.pattern()));
        more(grown.size() - MAX_ROWS);
    }

    private void calls(String indent, List<Call> calls) {
        calls.stream().limit(MAX_CALLS).forEach(call -> line(indent + Phrases.call(call)));
        if (calls.size() > MAX_CALLS) {
            line(" ".repeat(indent.length()) + "and " + count(calls.size() - (long) MAX_CALLS, "more call"));
        }
    }

    private void more(int patterns) {
        if (patterns > 0) {
            line("... and " + count(patterns, "more pattern") + REST);
        }
        line("");
    }

    private static String columns(String... cells) {
        StringBuilder line = new StringBuilder();
        for (String cell : cells) {
            line.append(" ".repeat(Math.max(1, COLUMN - cell.length()))).append(cell);
        }
        return line + "  ";
    }

    private void heading(String line) {
        text.append(terminal.paint(Style.BLUE, line)).append('\n');
    }

    private void line(String line) {
        text.append(printable(line)).append('\n');
    }
}
