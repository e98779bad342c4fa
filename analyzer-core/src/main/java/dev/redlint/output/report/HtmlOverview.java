package dev.redlint.output.report;

import static dev.redlint.output.report.Html.each;
import static dev.redlint.output.report.Html.link;
import static dev.redlint.output.report.Html.text;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.SourceFile;
import java.util.List;

/** What the report opens on: the worst findings, the counts, and what was not checked. */
record HtmlOverview(Result result, HtmlFindings findings) {
    private static final int WORST_SHOWN = 5;

    String render(List<FindingGroup> groups) {
        return "<div class=\"figures\">" + figures() + "</div>\n"
                + (groups.isEmpty() ? "" : "<div class=\"columns\">" + worst(groups) + counts() + "</div>\n")
                + list("Not checked", each(result.gaps(), HtmlOverview::gap))
                + list(
                        "No longer needed",
                        each(Wording.leftovers(result, SourceFile::name), note -> "<li>" + text(note) + "</li>\n"));
    }

    private String figures() {
        long permanent = result.keys().stream()
                .filter(key -> HtmlKeys.lifetime(key).equals(HtmlKeys.PERMANENT))
                .count();
        return figure(result.count(Severity.ERROR), "error", "findings", "severity", "error")
                + figure(result.count(Severity.WARNING), "warning", "findings", "severity", "warning")
                + figure(result.keys().size(), "key pattern", "keys")
                + figure(permanent, "permanent key", "keys", "ttl", HtmlKeys.PERMANENT);
    }

    private static String figure(long count, String noun, String section, String... filters) {
        return count == 0
                ? ""
                : "<div class=\"" + noun.split(" ", -1)[0] + "\">" + link(Wording.count(count, noun), section, filters)
                        + "</div>";
    }

    private String worst(List<FindingGroup> groups) {
        return "<div id=\"worst\"><h2>Fix first</h2>\n"
                + each(groups.subList(0, Math.min(WORST_SHOWN, groups.size())), this::teaser) + "</div>\n";
    }

    private String teaser(FindingGroup group) {
        Finding head = group.head();
        int others = group.others().size();
        return "<article class=\"" + Names.of(head.severity()) + "\"><h3>" + Html.badge(head)
                + link(head.message(), findings.id(head)) + "</h3>\n<p>" + Html.place(head.location())
                + (others == 0 ? "" : " and " + Wording.count(others, "more call")) + "</p></article>\n";
    }

    private String counts() {
        List<Tally> modules = Tally.byModule(result.findings());
        return "<div>" + table("rule", Tally.byRule(result.findings()))
                + (modules.size() > 1 ? table("module", modules) : "") + "</div>";
    }

    private static String table(String facet, List<Tally> rows) {
        return "<h2>By " + facet + "</h2>\n<table class=\"counts\" id=\"by-" + facet + "\">"
                + "<thead><tr><td></td><th>Errors</th><th>Warnings</th></tr></thead><tbody>\n"
                + each(
                        rows,
                        row -> "<tr><th>" + link(row.name(), "findings", facet, row.name()) + "</th>"
                                + count(row.errors(), facet, row, "error")
                                + count(row.warnings(), facet, row, "warning") + "</tr>\n")
                + "</tbody></table>\n";
    }

    private static String count(int count, String facet, Tally row, String severity) {
        return "<td>" + (count == 0 ? "0" : link(count + "", "findings", "severity", severity, facet, row.name()))
                + "</td>";
    }

    private static String gap(Gap gap) {
        String places = each(gap.places(), place -> "<div>" + Html.place(place) + "</div>");
        return "<li>" + text(gap.text())
                + (gap.places().size() > 1
                        ? "<details><summary>" + Wording.count(gap.places().size(), "place") + "</summary>" + places
                                + "</details>"
                        : places)
                + "</li>\n";
    }

    private static String list(String heading, String items) {
        return items.isEmpty() ? "" : "<h2>" + heading + "</h2>\n<ul>\n" + items + "</ul>\n";
    }
}
