package dev.redlint.output.report;

import static dev.redlint.output.report.Json.array;
import static dev.redlint.output.report.Json.object;
import static java.util.stream.Collectors.joining;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Step;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.rule.RuleDescription;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.owasp.encoder.Encode;

/** SARIF 2.1.0, with paths from the top of the repository and each call chain as a code flow. */
final class SarifReport {
    private static final String ROOT = "PROJECTROOT";

    private final Result result;
    private final Path repository;

    SarifReport(Result result) {
        this.result = result;
        repository = ProjectRoot.repository(result.project().root());
    }

    String render() {
        Fingerprints fingerprints = new Fingerprints(result);
        List<Object> notifications = new ArrayList<>(array(result.problems(), this::notification));
        notifications.addAll(array(result.gaps(), this::notification));
        for (String notice : Wording.leftovers(result, SourceFile::name)) {
            notifications.add(object("level", "note", "message", message(notice)));
        }
        Object driver = object(
                "name", "redlint", "version", Version.current(), "rules", array(result.rules(), SarifReport::rule));
        Map<String, Object> run = object("tool", object("driver", driver), "columnKind", "utf16CodeUnits");
        run.put(
                "originalUriBaseIds",
                object(ROOT, object("uri", repository.toUri().toASCIIString())));
        run.put(
                "invocations",
                List.of(object(
                        "executionSuccessful",
                        result.problems().isEmpty(),
                        "toolExecutionNotifications",
                        notifications)));
        run.put("results", array(result.findings(), finding -> result(finding, fingerprints)));
        run.put("properties", JsonReport.totals(result));
        return Json.render(object(
                "$schema", "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0", "runs", List.of(run)));
    }

    private static Object rule(RuleDescription rule) {
        Map<String, Object> json = object("id", rule.id(), "shortDescription", object("text", rule.title()));
        json.put("fullDescription", object("text", rule.harm().strip()));
        json.put("help", object("text", rule.fix().strip(), "markdown", RulePage.markdown(rule)));
        json.put("defaultConfiguration", object("enabled", !rule.strict(), "level", Names.of(rule.severity())));
        json.put("properties", object("tags", List.of("redis", Names.of(rule.quality()))));
        return json;
    }

    private Object result(Finding finding, Fingerprints fingerprints) {
        Map<String, Object> json = object("ruleId", finding.ruleId(), "level", Names.of(finding.severity()));
        json.put("message", message(finding.message() + (finding.help().isEmpty() ? "" : "\nhelp: " + finding.help())));
        json.put("locations", List.of(location(finding.location())));
        json.put("properties", object("harm", Names.of(finding.harm())));
        json.put("partialFingerprints", object("redlint/v1", fingerprints.of(finding)));
        if (!finding.chain().isEmpty()) {
            List<Object> flow = new ArrayList<>();
            flow.add(object("location", location(finding.location(), finding.message()), "nestingLevel", 0));
            for (Step step : finding.chain()) {
                flow.add(object("location", location(step), "nestingLevel", flow.size()));
            }
            json.put("codeFlows", List.of(object("threadFlows", List.of(object("locations", flow)))));
        }
        if (!finding.related().isEmpty()) {
            json.put(
                    "relatedLocations",
                    array(finding.related().stream().distinct().toList(), this::location));
        }
        return json;
    }

    private Object notification(Problem problem) {
        Object place = physical(problem.file(), object("startLine", Math.max(1, problem.line())));
        return object("level", "error", "message", message(problem.message()), "locations", List.of(place));
    }

    private Object notification(Gap gap) {
        Map<String, Object> json = object("level", "warning", "message", message(gap.text()));
        json.put("locations", array(gap.places().stream().distinct().toList(), this::location));
        json.put("properties", object("kind", Names.of(gap.kind()), "count", gap.count()));
        return json;
    }

    private Object location(Step step) {
        return location(step.location(), (step.method() + " " + step.action()).strip());
    }

    private Object location(Location location, String text) {
        Map<String, Object> json = location(location);
        json.put("message", message(text));
        return json;
    }

    private Map<String, Object> location(Location location) {
        Span span = location.span();
        Map<String, Object> region = object("startLine", span.line(), "startColumn", span.column());
        region.putAll(object("endLine", span.endLine(), "endColumn", span.endColumn()));
        return physical(location.file(), region);
    }

    private Map<String, Object> physical(SourceFile file, Object region) {
        Object artifact = file.library()
                ? object("uri", uri(file.name()))
                : object("uri", uri(Discovery.nameOf(repository, file.path())), "uriBaseId", ROOT);
        return object("physicalLocation", object("artifactLocation", artifact, "region", region));
    }

    private static String uri(String name) {
        return Stream.of(name.split("/")).map(Encode::forUriComponent).collect(joining("/"));
    }

    /** SARIF reads {@code [text](target)} as a link and {@code {0}} as a placeholder, even in plain text. */
    private static Object message(String text) {
        String unlinked = text.contains("](") ? text.replaceAll("[\\\\\\[\\]]", "\\\\$0") : text;
        return object("text", unlinked.replace("{", "{{").replace("}", "}}"));
    }
}
