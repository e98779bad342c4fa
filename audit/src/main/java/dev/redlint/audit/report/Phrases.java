package dev.redlint.audit.report;

import static dev.redlint.output.report.Wording.count;

import dev.redlint.audit.census.Entry;
import dev.redlint.audit.census.Peak;
import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Bytes;
import dev.redlint.audit.check.Growth;
import dev.redlint.audit.check.Row;
import dev.redlint.audit.code.Call;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Json;
import dev.redlint.output.report.Wording;
import java.util.ArrayList;
import java.util.List;

/** The sentences that the audit's formats share. */
public final class Phrases {
    static final String CLEARED =
            "These collections are small in this data. If they stay so by design, add to redlint.yml:";

    private Phrases() {}

    public static String summary(Audit audit) {
        Audit.Totals totals = audit.totals();
        long confirmed = audit.alerts().stream()
                .filter(alert -> !alert.confirms().isEmpty())
                .count();
        return (totals.isSample() ? "Estimate from a sample of " + count(totals.keysRead(), "key") + ": " : "")
                + count(totals.keys(), "key") + " (" + Bytes.shown(totals.bytes()) + ") in "
                + count(audit.rows().size(), "pattern")
                + ", from " + String.join(", ", audit.survey().sources()) + ". "
                + (audit.alerts().isEmpty()
                        ? "No findings"
                        : count(audit.count(Severity.ERROR), "error") + " and "
                                + count(audit.count(Severity.WARNING), "warning"))
                + (confirmed == 0 ? "" : "; the data confirms " + count(confirmed, "static finding"))
                + (audit.survey().skipped().isEmpty()
                        ? ""
                        : "; " + count(audit.survey().skipped().size(), "check") + " skipped")
                + (audit.code().problems().isEmpty() ? "." : "; the analysis of the code is incomplete.");
    }

    /** What a reader must know to trust the rest. */
    public static List<String> notices(Audit audit) {
        List<String> notices = new ArrayList<>();
        audit.survey().skipped().forEach(check -> notices.add("skipped " + check));
        if (audit.code().isEmpty()) {
            notices.add(
                    "no source was read, so keys are grouped by their shapes; run this in the project's folder, or give --project or --keys");
        } else if (audit.code().mayHideWriters()
                && audit.rows().stream().anyMatch(row -> row.writers().isEmpty())) {
            notices.add(
                    "some keys in the code could not be worked out, so a writer may be missing here; \"redlint keys\" names the places");
        }
        return notices;
    }

    /** As in {@code src/Cart.java:24  Cart.save sends SET}. */
    static String call(Call call) {
        return call.place() + "  " + deed(call)
                + (call.owners().isEmpty() ? "" : "  " + String.join(" ", call.owners()));
    }

    static String deed(Call call) {
        return call.method() + " sends " + call.command();
    }

    static String confirmation(Alert alert) {
        return alert.confirms().isEmpty() ? "" : "confirms " + alert.confirms();
    }

    /** As in {@code 12.5 MB, a hash of 512,000 fields}. */
    static String biggest(Row row) {
        Peak key = row.tally().biggest;
        return Bytes.shown(key.bytes())
                + (key.length() == Entry.UNKNOWN ? "" : ", " + key.describe())
                + (row.view().fullKeys() ? ": " + row.name(key) : "");
    }

    static String keys(Growth growth) {
        return (growth.keys() < 0 ? "-" : "+") + Wording.number(Math.abs(growth.keys()));
    }

    static String bytes(Growth growth) {
        return (growth.bytes() < 0 ? "" : "+") + Bytes.shown(growth.bytes());
    }

    /** A JSON string is one of YAML too. */
    static List<String> smallKeys(Audit audit) {
        List<String> lines = new ArrayList<>(List.of("small-keys:"));
        audit.smallKeys()
                .forEach(pattern -> lines.add("  - " + Json.render(pattern).strip()));
        return lines;
    }
}
