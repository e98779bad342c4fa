package dev.redlint.output.report;

import static dev.redlint.output.report.Html.each;
import static dev.redlint.output.report.Html.text;
import static java.util.stream.Collectors.groupingBy;

import dev.redlint.finding.Finding;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.KeyUsage.Access;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Location;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The report's key map, and which of its rows each finding is about. */
final class HtmlKeys {
    static final String PERMANENT = "permanent";

    private static final Map<String, Long> UNIT_MILLIS =
            Map.of("ms", 1L, "s", 1000L, "min", 60_000L, "h", 3_600_000L, "d", 86_400_000L);

    private final List<KeyUsage> keys;
    private final Map<String, String> byText = new HashMap<>();
    private final Map<Location, String> byCall = new HashMap<>();
    private final Map<String, List<Finding>> findings;

    HtmlKeys(Result result) {
        keys = result.keys();
        for (KeyUsage row : keys) {
            byText.putIfAbsent(Finding.patternOf(row.key()), row.key());
            row.uses().forEach(use -> byCall.putIfAbsent(use.location(), row.key()));
        }
        findings = result.findings().stream().collect(groupingBy(this::rowOf));
    }

    /** The key of the finding's row; empty where it has none. */
    String rowOf(Finding finding) {
        String pattern = Finding.patternOf(finding.key());
        String ofCall = byCall.getOrDefault(finding.location(), "");
        return FindingGroup.namesAKey(pattern) ? byText.getOrDefault(pattern, ofCall) : ofCall;
    }

    /** A key that any writer leaves with no expiry is permanent. */
    static String lifetime(KeyUsage key) {
        return key.ttls().contains("none") ? PERMANENT : key.ttls().isEmpty() ? "unknown" : "expires";
    }

    String render() {
        List<String> lifetimes =
                keys.stream().map(HtmlKeys::lifetime).distinct().sorted().toList();
        String order = keys.size() < 2 ? "" : """
                <select name="sort" aria-label="Order"><option value="">Order by key</option>\
                <option value="longest">Longest TTL first</option><option value="shortest">Shortest TTL first</option></select>
                """;
        return Html.form("keys", "Real key, class or command", Html.select("ttl", "TTL", "Any TTL", lifetimes) + order)
                + "<table>\n<thead><tr><th>Key</th><th>Type</th><th>TTL</th><th>Written by</th><th>Read by</th>"
                + "<th>Deleted by</th></tr></thead>\n<tbody>\n" + each(keys, this::row) + "</tbody>\n</table>\n";
    }

    private String row(KeyUsage key) {
        int count = findings.getOrDefault(key.key(), List.of()).size();
        return "<tr class=\"item\" data-key=\"" + text(key.key()) + "\" data-ttl=\"" + lifetime(key)
                + "\" data-glob=\"" + text(key.pattern()) + "\" data-millis=\"" + longest(key) + "\"><th><code>"
                + text(key.key()) + "</code>"
                + (count == 0
                        ? ""
                        : "<div>" + Html.link(Wording.count(count, "finding"), "findings", "key", key.key()) + "</div>")
                + "</th>" + cell("Type", text(KeyMap.types(key))) + cell("TTL", text(KeyMap.ttls(key)))
                + cell("Written by", uses(key, Access.WRITE, Access.EXPIRE))
                + cell("Read by", uses(key, Access.READ))
                + cell("Deleted by", uses(key, Access.DELETE)) + "</tr>\n";
    }

    /** The longest TTL as a number for the script; empty where none is known. */
    private static String longest(KeyUsage key) {
        if (lifetime(key).equals(PERMANENT)) {
            return "Infinity";
        }
        return key.ttls().stream()
                .map(ttl -> ttl.split(" ", -1))
                .filter(words -> words.length == 2 && UNIT_MILLIS.containsKey(words[1]))
                .map(words -> Long.parseLong(words[0]) * UNIT_MILLIS.getOrDefault(words[1], 1L))
                .max(Long::compare)
                .map(String::valueOf)
                .orElse("");
    }

    private static String cell(String label, String html) {
        return "<td data-label=\"" + label + "\">" + html + "</td>";
    }

    private static String uses(KeyUsage key, Access... accesses) {
        return each(
                Stream.of(accesses)
                        .flatMap(access -> key.uses().stream().filter(use -> use.access() == access))
                        .toList(),
                use -> "<div><b>" + text(use.command()) + "</b> "
                        + text(use.method()).replace(".", "<wbr>.") + " " + Html.place(use.location()) + "</div>");
    }
}
