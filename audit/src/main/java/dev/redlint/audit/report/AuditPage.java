package dev.redlint.audit.report;

import static dev.redlint.output.report.Wording.number;
import static java.util.stream.Collectors.joining;

import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Bytes;
import dev.redlint.audit.check.Growth;
import dev.redlint.audit.check.Row;
import dev.redlint.audit.code.Call;
import dev.redlint.output.report.Resources;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Version;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.owasp.encoder.Encode;

/** The audit as one HTML file, which has no script and loads nothing. */
final class AuditPage {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final int MAX_BARS = 8;

    private AuditPage() {}

    static String render(Audit audit) {
        Map<String, String> slots = Map.of(
                "style", Resources.text(AuditPage.class, "audit.css"),
                "summary", text(Phrases.summary(audit)),
                "notices",
                        each(audit.code().problems(), problem -> "<p class=\"card error\">" + text(problem) + "</p>")
                                + each(
                                        Phrases.notices(audit),
                                        notice -> "<p class=\"faint\">Note: " + text(notice) + "</p>"),
                "bars", bars(audit),
                "findings", audit.alerts().isEmpty() ? "<p>None.</p>" : each(audit.alerts(), AuditPage::alert),
                "cleared",
                        audit.smallKeys().isEmpty()
                                ? ""
                                : "<h2>Cleared by the data</h2><p>" + Phrases.CLEARED + "</p><pre>"
                                        + each(Phrases.smallKeys(audit), AuditPage::text) + "</pre>",
                "growth", audit.growth().map(AuditPage::growth).orElse(""),
                "rows", each(audit.rows(), AuditPage::row),
                "version", text(Version.current()));
        return SLOT.matcher(Resources.text(AuditPage.class, "audit.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(slots.getOrDefault(slot.group(1), "")));
    }

    /** A bar for each of the largest patterns, in which the memory that will never expire stands out. */
    private static String bars(Audit audit) {
        List<Row> rows = audit.rows();
        List<Row> rest = rows.subList(Math.min(rows.size(), MAX_BARS), rows.size());
        long restBytes = rest.stream().mapToLong(Row::bytes).sum();
        long longest = Math.max(restBytes, rows.isEmpty() ? 0 : rows.get(0).bytes());
        return each(
                        rows.subList(0, rows.size() - rest.size()),
                        row -> bar(
                                "<code>" + text(row.pattern()) + "</code>",
                                row.bytes(),
                                lingering(row),
                                longest,
                                String.join(" ", row.owners())))
                + (rest.isEmpty()
                        ? ""
                        : bar(
                                number(rest.size()) + " more",
                                restBytes,
                                rest.stream().mapToLong(AuditPage::lingering).sum(),
                                longest,
                                ""));
    }

    private static long lingering(Row row) {
        return row.scaled(row.tally().lingeringBytes);
    }

    private static String bar(String label, long bytes, long lingering, long longest, String owners) {
        return "<div>" + label + "</div><div class=\"bar\">" + part("lingering", lingering, longest)
                + part("expiring", bytes - lingering, longest) + "</div><div>" + Bytes.shown(bytes)
                + " <span class=\"owner\">" + text(owners) + "</span></div>";
    }

    private static String part(String kind, long bytes, long longest) {
        return bytes <= 0
                ? ""
                : "<i class=\"" + kind + "\" style=\"width:" + Math.round(1000.0 * bytes / longest) / 10.0 + "%\"></i>";
    }

    private static String alert(Alert alert) {
        String severity = Names.of(alert.severity());
        return "<article class=\"card " + severity + "\"><h3><span class=\"badge\">" + severity + " "
                + Names.of(alert.check()) + "</span> " + text(alert.message())
                + " <span class=\"tag\">" + text(Phrases.confirmation(alert)) + "</span></h3>"
                + each(alert.calls(), AuditPage::call)
                + "<p class=\"faint\">" + text(alert.help()) + "</p></article>";
    }

    private static String call(Call call) {
        return "<div><code>" + text(call.place()) + "</code> <span class=\"faint\">" + text(Phrases.deed(call))
                + "</span> <span class=\"owner\">" + text(String.join(" ", call.owners())) + "</span></div>";
    }

    private static String row(Row row) {
        return "<tr><td><code>" + text(row.pattern()) + "</code>"
                + (row.inCode() ? "" : " <span class=\"tag\">shape</span>") + "</td>"
                + figures(Bytes.shown(row.bytes()), number(row.keys()), number(row.withoutTtl()))
                + "<td>" + text(Phrases.biggest(row)) + "</td><td>" + each(row.writers(), AuditPage::call)
                + "</td></tr>";
    }

    private static String growth(List<Growth> changes) {
        return "<h2>Since the earlier report</h2><table><tr><th>Pattern</th><th>Memory</th><th>Keys</th></tr>"
                + each(
                        changes,
                        change -> "<tr><td><code>" + text(change.pattern()) + "</code></td>"
                                + figures(Phrases.bytes(change), Phrases.keys(change)) + "</tr>")
                + "</table>";
    }

    private static String figures(String... cells) {
        return "<td class=\"figure\">" + String.join("</td><td class=\"figure\">", cells) + "</td>";
    }

    private static <T> String each(List<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(joining("\n"));
    }

    private static String text(String text) {
        return Encode.forHtml(Terminal.printable(text));
    }
}
