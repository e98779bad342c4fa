package dev.redlint.output.report;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.filter.Result;
import dev.redlint.project.input.Names;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.Map;
import java.util.TreeMap;
import org.owasp.encoder.Encode;

/** Checkstyle's XML, which Jenkins and many other tools read. Paths are absolute, as Checkstyle's own are. */
final class CheckstyleReport implements Report {

    @Override
    public String render(Result result) {
        Map<String, StringBuilder> files = new TreeMap<>();
        for (Problem problem : result.problems()) {
            errors(files, problem.file())
                    .append(error(Math.max(1, problem.line()), 1, "error", problem.message(), Wording.PROBLEM_ID));
        }
        for (Gap gap : result.gaps()) {
            Location place = Wording.anchor(gap, result);
            errors(files, place.file())
                    .append(error(place.span().line(), 1, "info", Wording.gap(gap, SourceFile::name), Wording.GAP_ID));
        }
        for (Finding finding : result.findings()) {
            Span span = finding.location().span();
            errors(files, finding.location().file())
                    .append(error(
                            span.line(),
                            span.column(),
                            Names.of(finding.severity()),
                            Wording.inFull(finding, "; "),
                            finding.ruleId()));
        }
        StringBuilder xml =
                new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<checkstyle version=\"8.0\">\n");
        files.forEach((name, errors) ->
                xml.append("  <file name=\"" + Encode.forXmlAttribute(name) + "\">\n" + errors + "  </file>\n"));
        return xml.append("</checkstyle>\n").toString();
    }

    private static StringBuilder errors(Map<String, StringBuilder> files, SourceFile file) {
        return files.computeIfAbsent(
                file.library() ? file.name() : file.path().toString(), name -> new StringBuilder());
    }

    private static String error(int line, int column, String severity, String message, String ruleId) {
        return "    <error line=\"" + line + "\" column=\"" + column + "\" severity=\"" + severity + "\" message=\""
                + Encode.forXmlAttribute(message) + "\" source=\"redlint." + ruleId + "\"/>\n";
    }
}
