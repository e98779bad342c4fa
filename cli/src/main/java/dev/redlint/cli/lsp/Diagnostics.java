package dev.redlint.cli.lsp;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.project.source.Suppression;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticCodeDescription;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** A check's outcome in the protocol's terms, placed in the text that the editor holds now. */
final class Diagnostics {
    private static final String SOURCE = "redlint";

    private final Map<Path, Document> documents;
    private final RulePages pages;

    Diagnostics(Map<Path, Document> documents, RulePages pages) {
        this.documents = documents;
        this.pages = pages;
    }

    Map<Path, List<Diagnostic>> of(OpenProject project, List<Document> open) {
        Map<Path, List<Diagnostic>> all = new HashMap<>();
        BiConsumer<Path, Diagnostic> add = (path, diagnostic) ->
                all.computeIfAbsent(path, first -> new ArrayList<>()).add(diagnostic);
        project.result().ifPresent(result -> collect(result, add));
        for (Document document : open) {
            project.failure().ifPresent(failure -> add.accept(document.path(), notAnalyzed(range(line(1)), failure)));
            for (Problem error : document.savedSyntaxErrors()) {
                String message = error.message() + "; redlint is showing the last version that it could read";
                add.accept(document.path(), notAnalyzed(range(line(error.line())), message));
            }
        }
        return all;
    }

    Diagnostic of(Finding finding) {
        Diagnostic diagnostic = new Diagnostic(
                rangeOf(finding.location()),
                finding.message() + (finding.help().isEmpty() ? "" : "\nhelp: " + finding.help()),
                finding.severity() == Severity.ERROR ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning,
                SOURCE,
                finding.ruleId());
        pages.of(finding.ruleId())
                .ifPresent(page -> diagnostic.setCodeDescription(new DiagnosticCodeDescription(page)));
        diagnostic.setRelatedInformation(Stream.concat(finding.chain().stream(), finding.related().stream())
                .map(step -> new DiagnosticRelatedInformation(
                        new org.eclipse.lsp4j.Location(
                                uriOf(step.location().file().path()), rangeOf(step.location())),
                        (step.method() + " " + step.action()).strip()))
                .toList());
        return diagnostic;
    }

    /** An open file keeps the editor's own spelling, which may lead through a link. */
    String uriOf(Path path) {
        Document document = documents.get(path);
        return document != null ? document.uri() : path.toUri().toString();
    }

    static Range range(Span span) {
        return new Range(position(span.line(), span.column()), position(span.endLine(), span.endColumn()));
    }

    private void collect(Result result, BiConsumer<Path, Diagnostic> add) {
        for (Finding finding : result.findings()) {
            add.accept(finding.location().file().path(), of(finding));
        }
        for (Problem problem : result.problems()) {
            add.accept(
                    problem.file().path(),
                    notAnalyzed(rangeOf(problem.file(), line(problem.line())), problem.message()));
        }
        for (Suppression unused : result.leftovers().unusedSuppressions()) {
            Diagnostic hint = new Diagnostic(
                    rangeOf(unused.file(), line(unused.line())),
                    "this suppression of " + unused.ruleId() + " silences nothing; remove it",
                    DiagnosticSeverity.Hint,
                    SOURCE);
            add.accept(unused.file().path(), hint);
        }
    }

    private Range rangeOf(Location location) {
        return rangeOf(location.file(), location.span());
    }

    private Range rangeOf(SourceFile file, Span span) {
        Document document = documents.get(file.path());
        return document != null ? document.rangeOf(span) : range(span);
    }

    private static Diagnostic notAnalyzed(Range range, String message) {
        return new Diagnostic(range, message, DiagnosticSeverity.Warning, SOURCE, "not-analyzed");
    }

    private static Span line(int number) {
        return new Span(number, 1, number + 1, 1);
    }

    private static Position position(int line, int column) {
        return new Position(Math.max(0, line - 1), Math.max(0, column - 1));
    }
}
