package dev.redlint.output.report;

import static dev.redlint.output.report.Json.array;
import static dev.redlint.output.report.Json.object;

import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Step;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.Map;

/** redlint's own JSON, for scripts. A change that could break a reader raises {@code formatVersion}. */
final class JsonReport implements Report {
    private static final int FORMAT_VERSION = 1;

    @Override
    public String render(Result result) {
        Fingerprints fingerprints = new Fingerprints(result);
        Map<String, Object> json = header();
        json.put("findings", array(result.findings(), finding -> finding(finding, fingerprints)));
        json.put("problems", problems(result));
        json.put("gaps", gaps(result));
        json.put("notices", Wording.notices(result, SourceFile::name));
        json.put("totals", totals(result));
        return Json.render(json);
    }

    static Map<String, Object> header() {
        return object("formatVersion", FORMAT_VERSION, "redlintVersion", Version.current());
    }

    static Object problems(Result result) {
        return array(
                result.problems(),
                problem -> object("file", problem.file().name(), "line", problem.line(), "message", problem.message()));
    }

    static Object gaps(Result result) {
        return array(result.gaps(), gap -> {
            Map<String, Object> json = object("kind", Names.of(gap.kind()), "count", gap.count(), "text", gap.text());
            json.put("places", array(gap.places(), JsonReport::location));
            return json;
        });
    }

    static Object totals(Result result) {
        Analysis.Totals totals = result.totals();
        Result.Hidden hidden = result.hidden();
        Map<String, Object> json = object("modules", totals.modules(), "files", totals.files());
        json.putAll(object("filesParsed", totals.filesParsed(), "redisCalls", totals.redisCalls()));
        json.putAll(object(
                "suppressed",
                hidden.suppressed(),
                "baselined",
                hidden.baselined().size()));
        json.put("unchanged", hidden.unchanged().size());
        return json;
    }

    static Object location(Location location) {
        Span span = location.span();
        Map<String, Object> json = object(
                "file",
                location.file().name(),
                "module",
                location.file().module().name());
        json.putAll(object("line", span.line(), "column", span.column()));
        json.putAll(object("endLine", span.endLine(), "endColumn", span.endColumn()));
        return json;
    }

    private static Object finding(Finding finding, Fingerprints fingerprints) {
        Map<String, Object> json = object("rule", finding.ruleId(), "severity", Names.of(finding.severity()));
        json.put("harm", Names.of(finding.harm()));
        json.put("fingerprint", fingerprints.of(finding));
        json.put("location", location(finding.location()));
        json.putAll(object("key", finding.key(), "message", finding.message(), "help", finding.help()));
        json.put("chain", array(finding.chain(), JsonReport::step));
        json.put("related", array(finding.related(), JsonReport::step));
        return json;
    }

    private static Object step(Step step) {
        return object("method", step.method(), "action", step.action(), "location", location(step.location()));
    }
}
