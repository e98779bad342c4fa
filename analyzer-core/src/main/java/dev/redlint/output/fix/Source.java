package dev.redlint.output.fix;

import com.github.javaparser.ParseResult;
import com.github.javaparser.Position;
import com.github.javaparser.Range;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.syntax.parse.JavaSourceParser;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A file's text beside its syntax tree, and the edits that keep its layout. */
@SuppressWarnings("ReferenceEquality") // Equal syntax in two places is two nodes.
final class Source {
    private final SourceFile file;

    private final String text;
    private final CompilationUnit tree;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private String lineEnd = "\n";

    Source(SourceFile file) {
        this.file = file;

        this.text = file.text();
        ParseResult<CompilationUnit> parsed = JavaSourceParser.syntaxTree(text);
        this.tree = parsed.isSuccessful() ? parsed.getResult().orElseThrow() : new CompilationUnit();
        for (Matcher end = Pattern.compile("\r\n|\r|\n").matcher(text); end.find(); lineStarts.add(end.end())) {
            lineEnd = lineStarts.size() == 1 ? end.group() : lineEnd;
        }
    }

    SourceFile file() {
        return file;
    }

    Optional<MethodCallExpr> callAt(Span span) {
        Range range = Range.range(span.line(), span.column(), span.endLine(), span.endColumn() - 1);
        return tree.findFirst(
                MethodCallExpr.class, call -> call.getRange().orElseThrow().equals(range));
    }

    String of(Node node) {
        return text.substring(start(node), end(node));
    }

    String between(int start, int end) {
        return text.substring(start, end);
    }

    int start(Node node) {
        return offset(node.getBegin().orElseThrow());
    }

    int end(Node node) {
        return offset(node.getEnd().orElseThrow()) + 1;
    }

    private int offset(Position position) {
        return lineStarts.get(position.line - 1) + position.column - 1;
    }

    private int lineOf(int offset) {
        int found = Collections.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    int startOfLine(int number) {
        return number <= lineStarts.size() ? lineStarts.get(number - 1) : text.length();
    }

    /** A line with its line end. */
    String line(int number) {
        return text.substring(startOfLine(number), startOfLine(number + 1));
    }

    int lineStart(int offset) {
        return lineStarts.get(lineOf(offset));
    }

    /** Where a node ends, with a comment that ends its line. */
    int endWithComment(Node node) {
        Matcher rest =
                Pattern.compile("[ \t]*(//[^\r\n]*)?(?=[\r\n]|$)").matcher(text).region(end(node), text.length());
        return rest.lookingAt() ? rest.end() : end(node);
    }

    String indent(Node node) {
        String line = text.substring(lineStart(start(node)), start(node));
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    /** One level of the file's indentation. */
    String step(Node node) {
        for (Node outer = node; outer != tree; outer = outer.getParentNode().orElseThrow()) {
            if (indent(outer).length() < indent(node).length()) {
                return indent(node).substring(indent(outer).length());
            }
        }
        return "    ";
    }

    /** Gives text that is written with {@code \n} and tabs the file's line ends and the node's indentation. */
    String lines(String written, Node beside) {
        return written.replace("\t", step(beside))
                .replaceAll("\n(?!\n)", "\n" + indent(beside))
                .replace("\n", lineEnd);
    }

    Edit edit(int start, int end, String replacement) {
        Span span =
                new Span(lineOf(start) + 1, start - lineStart(start) + 1, lineOf(end) + 1, end - lineStart(end) + 1);
        return new Edit(start, end, span, replacement);
    }

    Edit replace(Node node, String replacement) {
        return edit(start(node), end(node), replacement);
    }

    Edit after(Node node, String insertion) {
        return edit(endWithComment(node), endWithComment(node), insertion);
    }

    /** Removes a statement of a block, and its line where nothing else is on it. */
    Edit remove(Statement statement) {
        int start = start(statement);
        int end = end(statement);
        int nextLine = lineOf(end) + 1 < lineStarts.size() ? lineStarts.get(lineOf(end) + 1) : end;
        boolean alone = text.substring(lineStart(start), start).isBlank()
                && text.substring(end, nextLine).isBlank();
        return alone ? edit(lineStart(start), nextLine, "") : edit(start, end, "");
    }

    /** The name to write for a type; the import that it needs, if any, joins the edits. */
    String use(String qualifiedName, List<Edit> edits) {
        String simpleName = qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
        String wildcard = qualifiedName.substring(0, qualifiedName.lastIndexOf('.'));
        if (tree.getImports().stream()
                .anyMatch(each -> !each.isAsterisk()
                        && each.getName().getIdentifier().equals(simpleName)
                        && !each.getNameAsString().equals(qualifiedName))) {
            return qualifiedName;
        }
        ImportDeclaration before = null;
        for (ImportDeclaration each : tree.getImports()) {
            String name = each.getNameAsString();
            if (name.equals(each.isAsterisk() ? wildcard : qualifiedName)) {
                return simpleName;
            }
            before = before == null || (!each.isStatic() && name.compareTo(qualifiedName) < 0) ? each : before;
        }
        if (before == null
                || Pattern.compile("\\b" + simpleName + "\\b").matcher(text).find()) {
            return qualifiedName;
        }
        String line = "import " + qualifiedName + ";";
        boolean first = !before.isStatic() && before.getNameAsString().compareTo(qualifiedName) > 0;
        edits.add(first ? edit(start(before), start(before), line + lineEnd) : after(before, lineEnd + line));
        return simpleName;
    }
}
