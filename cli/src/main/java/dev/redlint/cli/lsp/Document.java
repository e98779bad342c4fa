package dev.redlint.cli.lsp;

import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.syntax.parse.JavaSourceParser;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.jspecify.annotations.Nullable;

/** A file that is open in the editor. While it is half typed, the last text that parsed stands in for it. */
final class Document {
    private final String uri;
    private final Path path;
    private int version;
    private String text;
    private boolean saved = true;

    private @Nullable String tried;
    private @Nullable String parsed;
    private List<Problem> syntaxErrors = List.of();
    private LineShift shift = LineShift.NONE;

    Document(String uri, Path path, int version, String text) {
        this.uri = uri;
        this.path = path;
        this.version = version;
        this.text = text;
    }

    String uri() {
        return uri;
    }

    Path path() {
        return path;
    }

    int version() {
        return version;
    }

    String text() {
        return text;
    }

    void edit(int newVersion, String newText) {
        version = newVersion;
        text = newText;
        saved = false;
    }

    void save() {
        saved = true;
    }

    /** The file with the text to analyze. */
    SourceFile standIn(SourceFile file) {
        if (!text.equals(tried)) {
            tried = text;
            syntaxErrors = Discovery.isJava(file.name())
                    ? JavaSourceParser.parse(file.withUnsavedText(text), false, true)
                            .problems()
                    : List.of();
            if (syntaxErrors.isEmpty()) {
                parsed = text;
            }
            shift = parsed != null && isHalfTyped() ? LineShift.between(parsed, text) : LineShift.NONE;
        }
        return file.withUnsavedText(parsed != null ? parsed : text);
    }

    boolean isHalfTyped() {
        return parsed != null && !syntaxErrors.isEmpty();
    }

    /** Why an earlier text stands in. While the user types, the editor's own compiler says so. */
    List<Problem> savedSyntaxErrors() {
        return saved && isHalfTyped() ? syntaxErrors : List.of();
    }

    /** Where a span of the analyzed text is now. */
    Range rangeOf(Span span) {
        Range range = Diagnostics.range(span);
        Position start = range.getStart();
        Position end = range.getEnd();
        start.setLine(shift.of(start.getLine()));
        end.setLine(shift.of(end.getLine()));
        if (start.getLine() == end.getLine()) {
            end.setCharacter(Math.max(start.getCharacter(), end.getCharacter()));
        }
        return range;
    }
}
