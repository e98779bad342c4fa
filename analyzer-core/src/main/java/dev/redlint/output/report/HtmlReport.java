package dev.redlint.output.report;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.owasp.encoder.Encode.forHtml;

import dev.redlint.finding.Finding;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.KeyUsage.Access;
import dev.redlint.finding.Step;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceLines;
import dev.redlint.rule.RuleDescription;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One page with the findings, the key map and their rules. It loads nothing, and reads without its script too. */
final class HtmlReport implements Report {
    private static final int CONTEXT_LINES = 2;
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private final SourceLines lines = new SourceLines();
    private Set<String> passwords = Set.of();

    @Override
    public String render(Result result) {
        passwords = result.passwords();
        String script = Resources.text("report.js");
        String style = Resources.text("report.css");
        List<Finding> findings = result.findings();
        Map<String, String> slots = Map.ofEntries(
                Map.entry("policy", "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style)),
                Map.entry("script", script),
                Map.entry("style", style),
                Map.entry(
                        "project",
                        forHtml(Objects.toString(result.project().root().getFileName(), "project"))),
                Map.entry("summary", Wording.outcome(result) + ". " + Wording.coverage(result)),
                Map.entry("version", forHtml(Version.current())),
                Map.entry("remarks", remarks(result)),
                Map.entry("ruleOptions", options(findings, Finding::ruleId)),
                Map.entry("moduleOptions", options(findings, HtmlReport::module)),
                Map.entry("findingCount", Integer.toString(findings.size())),
                Map.entry("findings", each(findings, this::finding)),
                Map.entry("keyCount", Integer.toString(result.keys().size())),
                Map.entry("keys", each(result.keys(), HtmlReport::key)),
                Map.entry("rules", each(result.rules(), rule -> rule(rule, findings))));
        return SLOT.matcher(Resources.text("report.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    private static String hash(String inline) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Fingerprints.sha256(inline)) + "'";
    }

    private static String remarks(Result result) {
        return each(
                        result.problems(),
                        (Problem problem) -> "<p class=\"problem\">"
                                + forHtml(Wording.problem(problem, SourceFile::name)) + "</p>\n")
                + each(
                        Wording.notices(result, SourceFile::name),
                        text -> "<p class=\"notice\">" + forHtml(text) + "</p>\n");
    }

    private static String options(List<Finding> findings, Function<Finding, String> facet) {
        Map<String, Long> counts = findings.stream().collect(groupingBy(facet, TreeMap::new, counting()));
        return each(
                List.copyOf(counts.keySet()),
                name -> "<option value=\"" + forHtml(name) + "\">" + forHtml(name) + " (" + counts.get(name)
                        + ")</option>");
    }

    private static String module(Finding finding) {
        return finding.location().file().module().name();
    }

    private String finding(Finding finding) {
        String severity = Names.of(finding.severity());
        String rule = forHtml(finding.ruleId());
        return "<article class=\"" + severity + "\" data-rule=\"" + rule + "\" data-module=\""
                + forHtml(module(finding)) + "\">\n"
                + "<h3><a class=\"badge\" href=\"#rule-" + rule + "\">" + severity + " " + rule + "</a> "
                + forHtml(finding.message()) + "</h3>\n"
                + "<p class=\"place\">" + place(finding.location()) + "</p>\n"
                + frame(finding.location())
                + each(finding.chain(), step -> step("via", step))
                + each(finding.related(), step -> step("note", step))
                + (finding.help().isEmpty()
                        ? ""
                        : "<p class=\"help\"><b>help</b> " + forHtml(finding.help()) + "</p>\n")
                + "</article>\n";
    }

    private String step(String label, Step step) {
        return "<details><summary><b>" + label + "</b> " + forHtml(step.method() + " " + step.action())
                + " <span class=\"place\">" + place(step.location()) + "</span></summary>\n"
                + frame(step.location()) + "</details>\n";
    }

    private String frame(Location location) {
        return "<pre class=\"frame\">"
                + each(
                        CodeLine.frame(location, lines, CONTEXT_LINES, passwords),
                        line -> "<i>" + line.number() + "</i>" + code(line.before())
                                + (line.covered().isEmpty() ? "" : "<mark>" + code(line.covered()) + "</mark>")
                                + code(line.after()) + "\n")
                + "</pre>\n";
    }

    private static String code(String text) {
        return forHtml(Terminal.printable(text));
    }

    private static String place(Location location) {
        return forHtml(Wording.place(location, SourceFile::name));
    }

    private static String key(KeyUsage key) {
        return "<tr><th><code>" + forHtml(key.key()) + "</code></th><td>" + forHtml(KeyMap.types(key)) + "</td><td>"
                + forHtml(KeyMap.ttls(key)) + "</td>"
                + uses(key, Access.WRITE, Access.EXPIRE) + uses(key, Access.READ) + uses(key, Access.DELETE)
                + "</tr>\n";
    }

    private static String uses(KeyUsage key, Access... accesses) {
        return Stream.of(accesses)
                .flatMap(access -> key.uses().stream().filter(use -> use.access() == access))
                .map(use -> "<div title=\"" + place(use.location()) + "\"><b>" + forHtml(use.command()) + "</b> "
                        + forHtml(use.method()).replace(".", "<wbr>.") + ":"
                        + use.location().span().line() + "</div>")
                .collect(joining("", "<td>", "</td>"));
    }

    private static String rule(RuleDescription rule, List<Finding> findings) {
        if (findings.stream().noneMatch(finding -> finding.ruleId().equals(rule.id()))) {
            return "";
        }
        return "<article id=\"rule-" + rule.id() + "\"><h2>" + rule.id() + ": " + forHtml(rule.title()) + "</h2>\n"
                + RulePage.html(rule) + "</article>\n";
    }

    private static <T> String each(List<T> items, Function<T, String> html) {
        return items.stream().map(html).collect(joining());
    }
}
