package dev.redlint.output.report;

import static dev.redlint.output.report.Json.array;
import static dev.redlint.output.report.Json.object;

import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.KeyUsage.Use;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Every key pattern that a project uses, for people and for scripts. */
public final class KeyMap {
    private KeyMap() {}

    public static String text(Result result, Terminal terminal) {
        StringBuilder text = new StringBuilder();
        for (KeyUsage key : result.keys()) {
            text.append(terminal.paint(Style.BOLD, key.key()))
                    .append(Terminal.printable("  " + types(key) + ", TTL " + ttls(key)))
                    .append('\n');
            int width = key.uses().stream()
                    .mapToInt(use -> use.command().length())
                    .max()
                    .orElse(0);
            for (Use use : uses(key)) {
                text.append("  ").append(terminal.paint(Style.BLUE, Terminal.padded(Names.of(use.access()), 8)));
                text.append(Terminal.printable(Terminal.padded(use.command(), width + 2) + use.method() + " ("
                        + Wording.place(use.location(), terminal.names()) + ")"));
                text.append('\n');
            }
            text.append('\n');
        }
        return text + Wording.count(result.keys().size(), "key pattern") + ". " + Wording.coverage(result) + "\n";
    }

    public static String json(Result result) {
        Map<String, Object> json = JsonReport.header();
        json.put("keys", array(result.keys(), KeyMap::key));
        json.put("problems", JsonReport.problems(result));
        json.put("gaps", JsonReport.gaps(result));
        return Json.render(json);
    }

    static String types(KeyUsage key) {
        return key.types().isEmpty() ? "type unknown" : String.join(" or ", key.types());
    }

    /** A key that the project only reads has no known lifetime. */
    static String ttls(KeyUsage key) {
        return key.ttls().isEmpty() ? "unknown" : String.join(" or ", key.ttls());
    }

    static List<Use> uses(KeyUsage key) {
        return key.uses().stream().sorted(Comparator.comparing(Use::access)).toList();
    }

    private static Object key(KeyUsage key) {
        Map<String, Object> json = object("pattern", key.pattern(), "key", key.key());
        json.putAll(object("types", key.types(), "ttls", key.ttls(), "uses", array(uses(key), KeyMap::use)));
        return json;
    }

    private static Object use(Use use) {
        Map<String, Object> json = object("access", Names.of(use.access()), "command", use.command());
        json.putAll(object("method", use.method(), "location", JsonReport.location(use.location())));
        return json;
    }
}
