package dev.redlint.output.report;

import static dev.redlint.output.report.Html.each;
import static dev.redlint.output.report.Html.text;

import dev.redlint.output.filter.Result;
import dev.redlint.project.source.SourceFile;
import dev.redlint.rule.RuleDescription;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** One page with an overview, the findings, the key map and the rules. It loads nothing, and reads without its script too. */
final class HtmlReport implements Report {
    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

    private record Section(String id, String title, String html) {}

    @Override
    public String render(Result result) {
        String script = Resources.text("report.js");
        String style = Resources.text("report.css");
        List<Section> sections = sections(result);
        Map<String, String> slots = Map.of(
                "policy",
                "default-src 'none'; script-src " + hash(script) + "; style-src " + hash(style),
                "script",
                script,
                "style",
                style,
                "project",
                text(Objects.toString(result.project().root().getFileName(), "project")),
                "summary",
                Wording.outcome(result) + ". " + Wording.coverage(result),
                "version",
                text(Version.current()),
                "problems",
                problems(result),
                "tabs",
                sections.size() < 2 ? "" : "<nav>" + each(sections, HtmlReport::tab) + "</nav>",
                "sections",
                each(sections, HtmlReport::section));
        return SLOT.matcher(Resources.text("report.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
    }

    /** Only those that have something to show. */
    private static List<Section> sections(Result result) {
        List<FindingGroup> groups = FindingGroup.of(result.findings());
        HtmlKeys keys = new HtmlKeys(result);
        HtmlFindings findings = new HtmlFindings(result, keys);
        List<Section> sections = new ArrayList<>();
        sections.add(new Section("overview", "Overview", new HtmlOverview(result, findings).render(groups)));
        if (!groups.isEmpty()) {
            sections.add(
                    new Section("findings", "Findings (" + result.findings().size() + ")", findings.render(groups)));
        }
        if (!result.keys().isEmpty()) {
            sections.add(new Section("keys", "Key map (" + result.keys().size() + ")", keys.render()));
        }
        if (!groups.isEmpty()) {
            sections.add(new Section("rules", "Rules", each(result.rules(), rule -> rule(rule, groups))));
        }
        return sections;
    }

    private static String tab(Section section) {
        return "<a href=\"#" + section.id() + "\">" + section.title() + "</a> ";
    }

    private static String section(Section section) {
        return "<section id=\"" + section.id() + "\">\n<h2 class=\"title\">" + section.title() + "</h2>\n"
                + section.html() + "</section>\n";
    }

    private static String hash(String inline) {
        return "'sha256-" + Base64.getEncoder().encodeToString(Fingerprints.sha256(inline)) + "'";
    }

    private static String problems(Result result) {
        return each(
                result.problems(),
                problem -> "<p class=\"problem\">" + text(Wording.problem(problem, SourceFile::name)) + "</p>\n");
    }

    private static String rule(RuleDescription rule, List<FindingGroup> groups) {
        if (groups.stream().noneMatch(group -> group.head().ruleId().equals(rule.id()))) {
            return "";
        }
        return "<article id=\"rule-" + rule.id() + "\" tabindex=\"-1\"><h2>" + rule.id() + ": " + text(rule.title())
                + "</h2>\n" + RulePage.html(rule) + "<p class=\"links\">"
                + Html.link("Its findings", "findings", "rule", rule.id()) + "</p></article>\n";
    }
}
