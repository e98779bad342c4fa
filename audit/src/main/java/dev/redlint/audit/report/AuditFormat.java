package dev.redlint.audit.report;

import dev.redlint.audit.check.Audit;
import dev.redlint.output.report.Terminal;

/** The formats of an audit. */
public enum AuditFormat {
    TEXT("txt"),
    HTML("html"),
    JSON("json"),
    PROMETHEUS("prom"),
    CSV("csv");

    private final String ending;

    AuditFormat(String ending) {
        this.ending = ending;
    }

    public String fileName() {
        return "audit." + ending;
    }

    public String render(Audit audit, Terminal terminal) {
        return switch (this) {
            case TEXT -> new AuditText(terminal).render(audit);
            case HTML -> AuditPage.render(audit);
            case JSON -> AuditJson.render(audit);
            case PROMETHEUS -> AuditMetrics.render(audit);
            case CSV -> AuditCsv.render(audit);
        };
    }
}
