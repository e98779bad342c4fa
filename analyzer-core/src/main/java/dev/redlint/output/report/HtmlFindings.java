package dev.redlint.output.report;

import static dev.redlint.output.report.Html.each;
import static dev.redlint.output.report.Html.place;
import static dev.redlint.output.report.Html.text;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceLines;
import java.util.List;
import java.util.function.Function;

/** The report's list of findings: a card for each group, in which each call has an address of its own. */
final class HtmlFindings {
    private static final int CONTEXT_LINES = 2;
    private static final int ID_LENGTH = 12;

    private final Result result;
    private final HtmlKeys keys;
    private final Fingerprints fingerprints;
    private final SourceLines lines = new SourceLines();

    HtmlFindings(Result result, HtmlKeys keys) {
        this.result = result;
        this.keys = keys;
        fingerprints = new Fingerprints(result);
    }

    /** It stays the same from run to run, as the fingerprint does. */
    String id(Finding finding) {
        return "finding-" + fingerprints.of(finding).substring(0, ID_LENGTH);
    }

    String render(List<FindingGroup> groups) {
        String selects = Html.select("severity", "Severity", "Errors and warnings", values(HtmlFindings::severity))
                + Html.select("rule", "Rule", "All rules", values(Finding::ruleId))
                + Html.select("module", "Module", "All modules", values(Tally::module))
                + Html.select("key", "Key", "All keys", values(keys::rowOf));
        return Html.form("findings", "Key, file or code", selects) + each(groups, this::group);
    }

    private List<String> values(Function<Finding, String> facet) {
        return result.findings().stream()
                .map(facet)
                .filter(value -> !value.isEmpty())
                .distinct()
                .sorted()
                .toList();
    }

    private String group(FindingGroup group) {
        Finding head = group.head();
        return "<article class=\"" + severity(head) + "\">\n<h3>" + Html.badge(head) + text(head.message()) + "</h3>\n"
                + each(group.findings(), finding -> call(finding, head))
                + help(head)
                + "</article>\n";
    }

    private String call(Finding finding, Finding head) {
        String id = id(finding);
        String key = keys.rowOf(finding);
        Location location = finding.location();
        String words = String.join(" ", finding.ruleId(), finding.message(), finding.key(), location.method());
        return "<details class=\"item\" data-severity=\"" + severity(finding) + "\" data-rule=\""
                + text(finding.ruleId()) + "\" data-module=\"" + text(Tally.module(finding)) + "\" data-key=\""
                + text(key) + "\" data-words=\"" + text(words) + "\"" + (finding.equals(head) ? " open" : "") + ">\n"
                + "<summary id=\"" + id + "\">" + place(location) + "</summary>\n"
                + (finding.message().equals(head.message()) ? "" : "<p>" + text(finding.message()) + "</p>\n")
                + frame(location)
                + each(finding.chain(), step -> step("via", step))
                + each(finding.related(), step -> step("note", step))
                + (finding.help().equals(head.help()) ? "" : help(finding))
                + "<p class=\"links\"><a href=\"#" + id + "\">Link to this finding</a> "
                + (key.isEmpty() ? "" : Html.link("Key map", "keys", "key", key)) + "</p>\n"
                + "</details>\n";
    }

    private static String help(Finding finding) {
        return finding.help().isEmpty() ? "" : "<p class=\"help\"><b>help</b> " + text(finding.help()) + "</p>\n";
    }

    private String step(String label, Step step) {
        return "<details><summary><b>" + label + "</b> " + text(step.method() + " " + step.action()) + " "
                + place(step.location()) + "</summary>\n" + frame(step.location()) + "</details>\n";
    }

    /** Without the indent that its lines share, which a narrow screen has no room for. */
    private String frame(Location location) {
        List<CodeLine> frame = CodeLine.frame(location, lines, CONTEXT_LINES, result.passwords());
        int indent = frame.stream()
                .map(line -> Terminal.printable(line.before() + line.covered() + line.after()))
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        return "<pre class=\"frame\">" + each(frame, line -> line(line, indent)) + "</pre>\n";
    }

    private static String line(CodeLine line, int indent) {
        String code = line.covered().isEmpty()
                ? text(line.before() + line.after())
                : text(line.before()) + "<mark>" + text(line.covered()) + "</mark>" + text(line.after());
        int cut = Math.min(indent, code.length() - code.stripLeading().length());
        return "<i>" + line.number() + "</i><span>" + code.substring(cut) + "</span>";
    }

    private static String severity(Finding finding) {
        return Names.of(finding.severity());
    }
}
