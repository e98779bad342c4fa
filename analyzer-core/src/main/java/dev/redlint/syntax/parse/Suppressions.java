package dev.redlint.syntax.parse;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Node;
import dev.redlint.project.source.Span;
import dev.redlint.project.source.Suppression;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code // redlint:ignore RULE reason} and {@code @SuppressWarnings("redlint:RULE")}. */
final class Suppressions {
    private static final String PREFIX = "redlint:";
    private static final Pattern COMMENT =
            Pattern.compile("(?:^/[/*]+|//)\\s*" + Suppression.DIRECTIVE, Pattern.CASE_INSENSITIVE);

    private Suppressions() {}

    static void fromAnnotation(Annotation annotation, Node declaration, Unit unit) {
        if (!annotation.name().equals("SuppressWarnings")) {
            return;
        }
        Span covered = Syntax.span(declaration);
        for (String value : annotation.strings("value")) {
            if (value.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
                add(
                        unit,
                        value.substring(PREFIX.length()),
                        annotation.span().line(),
                        covered.line(),
                        covered.endLine());
            }
        }
    }

    /** A comment after code covers its own line; one that stands alone covers the next line of code. */
    static void fromComments(CompilationUnit tree, Unit unit) {
        tree.findAll(Node.class, node -> node instanceof CompilationUnit || node.containsData(NestedLambdas.APART))
                .forEach(part -> fromTokens(part, unit));
    }

    private static void fromTokens(Node tree, Unit unit) {
        List<JavaToken> waiting = new ArrayList<>();
        int lastCodeLine = 0;
        JavaToken token = tree.getTokenRange().orElseThrow().getBegin().findFirstToken();
        for (; token != null; token = token.getNextToken().orElse(null)) {
            if (token.getCategory().isComment()) {
                if (line(token) == lastCodeLine) {
                    fromComment(token, lastCodeLine, unit);
                } else {
                    waiting.add(token);
                }
            } else if (!token.getCategory().isWhitespace()) {
                lastCodeLine = token.getRange().orElseThrow().end.line;
                for (JavaToken comment : waiting) {
                    fromComment(comment, line(token), unit);
                }
                waiting.clear();
            }
        }
    }

    private static void fromComment(JavaToken comment, int coveredLine, Unit unit) {
        Matcher matcher = COMMENT.matcher(comment.getText());
        if (!comment.getText().startsWith("/**") && matcher.find()) {
            for (String ruleId : matcher.group(1).split(",", -1)) {
                add(unit, ruleId, line(comment), coveredLine, coveredLine);
            }
        }
    }

    private static int line(JavaToken token) {
        return token.getRange().orElseThrow().begin.line;
    }

    private static void add(Unit unit, String ruleId, int line, int firstLine, int lastLine) {
        String id = ruleId.strip().toLowerCase(Locale.ROOT);
        unit.suppressions().add(new Suppression(unit.file(), id, line, firstLine, lastLine));
    }
}
