package dev.redlint.output.report;

import static java.util.stream.Collectors.joining;

import dev.redlint.config.Config;
import dev.redlint.config.Preset;
import dev.redlint.finding.Severity;
import dev.redlint.output.report.Terminal.Style;
import dev.redlint.project.input.Names;
import dev.redlint.rule.RuleDescription;
import java.util.List;
import java.util.stream.Stream;
import org.owasp.encoder.Encode;

/** A rule's one description, as a docs page, as terminal text and as HTML. */
public final class RulePage {
    private static final int WIDTH = 100;

    private RulePage() {}

    private record Section(String heading, String body, boolean code) {}

    private static List<Section> sections(RuleDescription rule) {
        return Stream.of(
                        new Section("Why it matters", rule.harm(), false),
                        new Section("Faulty", rule.faulty(), true),
                        new Section("How to fix it", rule.fix(), false),
                        new Section("Corrected", rule.corrected(), true),
                        new Section("When it stays silent", rule.silent(), false))
                .filter(section -> !section.body().isBlank())
                .toList();
    }

    public static String markdown(RuleDescription rule) {
        StringBuilder page = new StringBuilder("# " + rule.id() + "\n\n" + headline(rule) + "\n");
        for (Section section : sections(rule)) {
            String body = section.body().strip();
            page.append("\n## " + section.heading() + "\n\n");
            page.append(section.code() ? "```" + language(body) + "\n" + body + "\n```\n" : body + "\n");
        }
        return page.toString();
    }

    /** The Markdown table of all rules, each linked to its page. */
    public static String index(List<RuleDescription> rules) {
        return rules.stream()
                .map(rule -> "| [" + rule.id() + "](" + rule.id() + ".md) | " + Names.of(rule.severity()) + " | "
                        + preset(rule) + " | " + rule.title().replace("|", "\\|") + " |\n")
                .collect(joining("", "# Rules\n\n| rule | severity | preset | reports |\n|---|---|---|---|\n", ""));
    }

    /** One line for each rule, with the severity that a project gives it. */
    public static String list(Config config, Terminal terminal) {
        int width = config.rules().stream()
                        .mapToInt(rule -> rule.id().length())
                        .max()
                        .orElse(0)
                + 2;
        StringBuilder text = new StringBuilder();
        for (RuleDescription rule : config.rules()) {
            Severity severity = config.severity(rule);
            text.append(terminal.paint(Style.BOLD, Terminal.padded(rule.id(), width)));
            text.append(terminal.paint(Style.of(severity), Terminal.padded(Names.of(severity), 9)));
            text.append(rule.title()).append(rule.strict() ? " (strict)\n" : "\n");
        }
        return text.toString();
    }

    public static String text(RuleDescription rule, Terminal terminal) {
        StringBuilder page = new StringBuilder(terminal.paint(Style.BOLD, rule.id()) + "\n" + wrapped(headline(rule)));
        for (Section section : sections(rule)) {
            page.append("\n" + terminal.paint(Style.BOLD, section.heading()) + "\n");
            page.append(
                    section.code()
                            ? section.body().strip().indent(4).replaceAll("(?m) +$", "")
                            : paragraphs(section.body()).map(RulePage::wrapped).collect(joining("\n")));
        }
        return page.toString();
    }

    /** The whole description as an HTML fragment that is also well-formed XML. It leaves the title to the host. */
    public static String html(RuleDescription rule) {
        return sections(rule).stream()
                .map(section -> "<h3>" + section.heading() + "</h3>\n"
                        + (section.code() ? codeHtml(section.body()) : proseHtml(section.body())))
                .collect(joining());
    }

    /** One prose field of a description, for a host with sections of its own. */
    public static String proseHtml(String prose) {
        return paragraphs(prose)
                .map(text -> "<p>" + Encode.forHtmlContent(text).replaceAll("`([^`]+)`", "<code>$1</code>") + "</p>\n")
                .collect(joining());
    }

    public static String codeHtml(String code) {
        return "<pre>" + Encode.forHtmlContent(code.strip()) + "</pre>\n";
    }

    private static String headline(RuleDescription rule) {
        return rule.title() + ". Severity: " + Names.of(rule.severity()) + ". Preset: " + preset(rule) + ".";
    }

    private static String preset(RuleDescription rule) {
        return Names.of(rule.strict() ? Preset.STRICT : Preset.RECOMMENDED);
    }

    private static String language(String code) {
        return code.endsWith("}") ? "java" : "";
    }

    private static Stream<String> paragraphs(String prose) {
        return Stream.of(prose.strip().split("\n\\s*\n")).map(paragraph -> paragraph.replaceAll("\\s+", " "));
    }

    private static String wrapped(String paragraph) {
        return paragraph.replaceAll("(.{1," + (WIDTH - 2) + "}|\\S+)(?: |$)", "  $1\n");
    }
}
