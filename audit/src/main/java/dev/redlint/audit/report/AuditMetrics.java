package dev.redlint.audit.report;

import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Check;
import dev.redlint.audit.check.Row;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Terminal;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.function.ToLongFunction;

/** The audit in Prometheus's text format. No label holds a real key. */
final class AuditMetrics {
    private final StringBuilder text = new StringBuilder();
    private String metric = "";

    private AuditMetrics() {}

    static String render(Audit audit) {
        AuditMetrics metrics = new AuditMetrics();
        metrics.single("keys", "Keys in all databases.", audit.totals().keys());
        metrics.single("memory_bytes", "Memory of all keys.", audit.totals().bytes());
        metrics.single(
                "estimate",
                "1 where the figures come from a sample.",
                audit.totals().isSample() ? 1 : 0);
        metrics.single(
                "skipped_checks",
                "Checks that could not be made.",
                audit.survey().skipped().size());
        metrics.single(
                "problems",
                "Source files that could not be analyzed.",
                audit.code().problems().size());
        metrics.byPattern("pattern_keys", "Keys of a pattern.", audit.rows(), Row::keys);
        metrics.byPattern("pattern_memory_bytes", "Memory of a pattern's keys.", audit.rows(), Row::bytes);
        metrics.byPattern(
                "pattern_keys_without_ttl", "Keys of a pattern that have no TTL.", audit.rows(), Row::withoutTtl);
        metrics.byPattern(
                "pattern_biggest_key_bytes",
                "Memory of a pattern's biggest key.",
                audit.rows(),
                row -> row.tally().biggest.bytes());
        metrics.findings(audit);
        return metrics.text.toString();
    }

    private void findings(Audit audit) {
        begin("findings", "Findings of a check.");
        for (Check check : Check.values()) {
            for (Severity severity : List.of(Severity.ERROR, Severity.WARNING)) {
                sample(
                        "{" + label("check", Names.of(check)) + "," + label("severity", Names.of(severity)) + "}",
                        audit.alerts().stream()
                                .filter(alert -> alert.check() == check && alert.severity() == severity)
                                .count());
            }
        }
    }

    private void single(String name, String help, long value) {
        begin(name, help);
        sample("", value);
    }

    private void byPattern(String name, String help, List<Row> rows, ToLongFunction<Row> value) {
        begin(name, help);
        for (Row row : rows) {
            String labels = String.join(
                    ",",
                    label("pattern", row.pattern()),
                    label("from", row.inCode() ? "code" : "shape"),
                    label("owners", String.join(" ", row.owners())));
            sample("{" + labels + "}", value.applyAsLong(row));
        }
    }

    private void begin(String name, String help) {
        metric = "redlint_audit_" + name;
        text.append("# HELP " + metric + " " + help + "\n# TYPE " + metric + " gauge\n");
    }

    private void sample(String labels, long value) {
        text.append(metric + labels + " " + value + "\n");
    }

    private static String label(String name, String value) {
        return name + "=\"" + Terminal.printable(value).replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
    }
}
