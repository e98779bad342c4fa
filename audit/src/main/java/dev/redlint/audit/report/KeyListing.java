package dev.redlint.audit.report;

import static dev.redlint.output.report.Json.array;
import static dev.redlint.output.report.Json.object;
import static dev.redlint.output.report.Terminal.padded;
import static dev.redlint.output.report.Terminal.printable;

import dev.redlint.audit.check.Alert;
import dev.redlint.audit.code.Call;
import dev.redlint.audit.code.Family;
import dev.redlint.output.report.Json;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import java.util.List;
import java.util.Map;

/** Rows from the key maps of any services, and the patterns on which those collide. */
public record KeyListing(List<Family> families, List<Alert> collisions) {

    public String text(Terminal terminal) {
        StringBuilder text = new StringBuilder();
        for (Family family : families) {
            text.append(terminal.paint(Style.BOLD, family.key()));
            text.append(printable("  " + either(family.types(), "type unknown") + ", TTL "
                            + either(family.ttls(), "unknown")))
                    .append('\n');
            for (Call call : family.calls()) {
                text.append("  ").append(terminal.paint(Style.BLUE, padded(Names.of(call.access()), 8)));
                text.append(printable(Phrases.call(call))).append('\n');
            }
            text.append('\n');
        }
        return text + new AuditText(terminal).render(collisions);
    }

    /** In the shape of one project's key map, with each row's service. */
    public String json() {
        Map<String, Object> json = AuditJson.header();
        json.put("keys", array(families, KeyListing::family));
        json.put("collisions", array(collisions, AuditJson::alert));
        return Json.render(json);
    }

    private static Object family(Family family) {
        Map<String, Object> json =
                object("service", family.service(), "pattern", family.pattern(), "key", family.key());
        json.putAll(
                object("types", family.types(), "ttls", family.ttls(), "uses", array(family.calls(), KeyListing::use)));
        return json;
    }

    private static Object use(Call call) {
        Map<String, Object> json =
                object("access", Names.of(call.access()), "command", call.command(), "method", call.method());
        json.putAll(object("location", object("file", call.file(), "line", call.line()), "owners", call.owners()));
        return json;
    }

    private static String either(List<String> choices, String none) {
        return choices.isEmpty() ? none : String.join(" or ", choices);
    }
}
