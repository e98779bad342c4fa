package dev.redlint.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.owasp.encoder.Encode.forHtml;

import dev.redlint.finding.Finding;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import java.net.URLEncoder;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** The pieces that the sections of the HTML report share. Each gives markup, and escapes the text that it takes. */
final class Html {
    private Html() {}

    static <T> String each(Collection<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(joining());
    }

    static String text(String text) {
        return forHtml(Terminal.printable(text));
    }

    static String place(Location location) {
        return "<span class=\"place\">"
                + text(Wording.place(location, SourceFile::name)).replace("/", "/<wbr>") + "</span>";
    }

    static String badge(Finding finding) {
        String rule = text(finding.ruleId());
        return "<a class=\"badge\" href=\"#rule-" + rule + "\">" + Names.of(finding.severity()) + " " + rule + "</a> ";
    }

    /** A link to a section with some of its filters set, given as names and values in turn. */
    static String link(String label, String section, String... filters) {
        StringBuilder address = new StringBuilder(section);
        for (int i = 0; i < filters.length; i += 2) {
            address.append(i == 0 ? "?" : "&amp;").append(filters[i]).append('=');
            address.append(URLEncoder.encode(Terminal.printable(filters[i + 1]), UTF_8));
        }
        return "<a href=\"#" + address + "\">" + text(label) + "</a>";
    }

    /** A filter on the items' {@code data-} attribute of that name; nothing where there is no choice to make. */
    static String select(String name, String label, String all, List<String> values) {
        if (values.size() < 2) {
            return "";
        }
        return "<select name=\"" + name + "\" aria-label=\"" + label + "\"><option value=\"\">" + all + "</option>"
                + each(values, value -> "<option value=\"" + text(value) + "\">" + text(value) + "</option>")
                + "</select>\n";
    }

    /** A section's controls, which its script shows. */
    static String form(String section, String hint, String selects) {
        return "<form hidden>\n<input name=\"q\" type=\"search\" placeholder=\"" + hint + "\" aria-label=\"Search: "
                + hint
                + "\">\n" + selects + "<output></output> <a class=\"clear\" href=\"#" + section
                + "\">Clear</a>\n</form>\n"
                + "<p class=\"nothing\" role=\"status\" hidden>Nothing matches these filters.</p>\n";
    }
}
