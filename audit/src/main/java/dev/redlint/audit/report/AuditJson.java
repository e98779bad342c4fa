package dev.redlint.audit.report;

import static dev.redlint.output.report.Json.array;
import static dev.redlint.output.report.Json.object;

import dev.redlint.audit.census.DataType;
import dev.redlint.audit.census.Entry;
import dev.redlint.audit.census.Peak;
import dev.redlint.audit.check.Alert;
import dev.redlint.audit.check.Audit;
import dev.redlint.audit.check.Row;
import dev.redlint.audit.code.Call;
import dev.redlint.audit.code.JsonFile;
import dev.redlint.output.report.Json;
import dev.redlint.output.report.Version;
import dev.redlint.project.input.Names;
import java.util.Map;

/** The audit for scripts, and for a later {@code --since}. */
final class AuditJson {
    private AuditJson() {}

    static String render(Audit audit) {
        Audit.Totals totals = audit.totals();
        Map<String, Object> json = header();
        json.putAll(object("sources", audit.survey().sources(), "estimate", totals.isSample()));
        Map<String, Object> sums =
                object("keys", totals.keys(), "keysRead", totals.keysRead(), "bytes", totals.bytes());
        sums.putAll(object("withoutTtl", totals.withoutTtl(), "expired", totals.expired()));
        json.put("totals", sums);
        json.put("findings", array(audit.alerts(), AuditJson::alert));
        json.put("patterns", array(audit.rows(), AuditJson::row));
        audit.growth()
                .ifPresent(changes -> json.put(
                        "growth",
                        array(
                                changes,
                                change -> object(
                                        "pattern", change.pattern(), "keys", change.keys(), "bytes", change.bytes()))));
        json.putAll(
                object("smallKeys", audit.smallKeys(), "skipped", audit.survey().skipped()));
        json.put("problems", audit.code().problems());
        return Json.render(json);
    }

    static Map<String, Object> header() {
        return object("formatVersion", JsonFile.FORMAT_VERSION, "redlintVersion", Version.current());
    }

    static Object alert(Alert alert) {
        Map<String, Object> json = object("check", Names.of(alert.check()), "severity", Names.of(alert.severity()));
        json.putAll(object("subject", alert.subject(), "message", alert.message(), "help", alert.help()));
        if (!alert.confirms().isEmpty()) {
            json.put("confirms", alert.confirms());
        }
        json.putAll(object("calls", array(alert.calls(), AuditJson::call), "owners", alert.owners()));
        return json;
    }

    private static Object row(Row row) {
        Map<String, Object> json = object("pattern", row.pattern(), "inCode", row.inCode(), "keys", row.keys());
        json.putAll(object("bytes", row.bytes(), "withoutTtl", row.withoutTtl()));
        json.put("jdkSerialized", row.scaled(row.tally().jdkSerialized));
        json.put(
                "types",
                row.tally().types.stream()
                        .filter(type -> type != DataType.UNKNOWN)
                        .map(DataType::noun)
                        .toList());
        Peak key = row.tally().biggest;
        Map<String, Object> biggest = object("key", row.name(key), "database", key.database(), "bytes", key.bytes());
        if (key.length() != Entry.UNKNOWN) {
            biggest.putAll(object("type", key.type().noun(), "length", key.length()));
        }
        json.putAll(
                object("biggest", biggest, "writers", array(row.writers(), AuditJson::call), "owners", row.owners()));
        return json;
    }

    private static Object call(Call call) {
        Map<String, Object> json = call.service().isEmpty() ? object() : object("service", call.service());
        json.putAll(object("file", call.file(), "line", call.line(), "method", call.method()));
        json.putAll(object("command", call.command(), "owners", call.owners()));
        return json;
    }
}
