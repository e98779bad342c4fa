package dev.redlint.cli.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import dev.redlint.finding.Finding;
import dev.redlint.output.filter.Result;
import dev.redlint.output.fix.Fix;
import dev.redlint.output.fix.Fixes;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** What the editor can do about the findings in one document. */
record QuickFixes(Document document, Diagnostics diagnostics) {
    /** The protocol cannot ask for text, so an edit leaves a placeholder and this command selects it. */
    static final String SELECT = "redlint.select";

    private static final String REASON = Suppression.REASON_TO_GIVE;

    List<CodeAction> within(Range range, Result result) {
        List<CodeAction> actions = new ArrayList<>();
        for (Finding finding : result.findings()) {
            if (finding.location().file().path().equals(document.path())) {
                Diagnostic diagnostic = diagnostics.of(finding);
                if (shareALine(diagnostic.getRange(), range)) {
                    fixes(finding).forEach(fix -> actions.add(action(fix, diagnostic)));
                    suppression(finding, diagnostic).ifPresent(actions::add);
                }
            }
        }
        return actions;
    }

    static ShowDocumentParams selection(ExecuteCommandParams command) {
        return new Gson().fromJson((JsonElement) command.getArguments().get(0), ShowDocumentParams.class);
    }

    /** A fix is made for the analyzed text, so it would damage any other. */
    private List<Fix> fixes(Finding finding) {
        SourceFile file = finding.location().file();
        return document.isHalfTyped() || !Discovery.isJava(file.name()) ? List.of() : new Fixes(file).of(finding);
    }

    private Optional<CodeAction> suppression(Finding finding, Diagnostic diagnostic) {
        Position start = diagnostic.getRange().getStart();
        String line = document.text().lines().skip(start.getLine()).findFirst().orElse("");
        String before = line.substring(0, Math.min(start.getCharacter(), line.length()));
        // Where a text block or a comment may end on the line, a new line above would become part of it.
        if (before.contains("\"\"\"") || before.contains("*/")) {
            return Optional.empty();
        }
        String indent = line.substring(0, line.length() - line.stripLeading().length());
        String marker = Discovery.isJava(finding.location().file().name()) ? "//" : "#";
        String comment = indent + marker + " redlint:ignore " + finding.ruleId() + " ";
        Position above = new Position(start.getLine(), 0);
        TextEdit edit = new TextEdit(new Range(above, above), comment + REASON + lineEnd());

        ShowDocumentParams reason = new ShowDocumentParams(document.uri());
        reason.setTakeFocus(true);
        reason.setSelection(new Range(
                new Position(start.getLine(), comment.length()),
                new Position(start.getLine(), comment.length() + REASON.length())));
        CodeAction action = action("Suppress " + finding.ruleId() + " with a reason", diagnostic, List.of(edit));
        action.setCommand(new Command("Select the reason", SELECT, List.of(reason)));
        return Optional.of(action);
    }

    private CodeAction action(Fix fix, Diagnostic diagnostic) {
        List<TextEdit> edits = fix.edits().stream()
                .map(edit -> new TextEdit(Diagnostics.range(edit.span()), edit.text()))
                .toList();
        CodeAction action = action(fix.title(), diagnostic, edits);
        action.setIsPreferred(fix.certain());
        return action;
    }

    private CodeAction action(String title, Diagnostic diagnostic, List<TextEdit> edits) {
        CodeAction action = new CodeAction(title);
        action.setKind(CodeActionKind.QuickFix);
        action.setDiagnostics(List.of(diagnostic));
        action.setEdit(new WorkspaceEdit(Map.of(document.uri(), edits)));
        return action;
    }

    private String lineEnd() {
        String text = document.text();
        return text.contains("\r\n") ? "\r\n" : text.contains("\r") ? "\r" : "\n";
    }

    private static boolean shareALine(Range one, Range other) {
        return one.getStart().getLine() <= other.getEnd().getLine()
                && other.getStart().getLine() <= one.getEnd().getLine();
    }
}
