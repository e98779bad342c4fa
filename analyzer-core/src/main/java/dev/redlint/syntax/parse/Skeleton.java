package dev.redlint.syntax.parse;

import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A file without its comments, imports and method bodies, with all else at its own line and column. Most files are
 * needed for their declarations and for a method or two, and parsing the rest would take most of a run's time.
 */
final class Skeleton {
    /** A body that was cut out, with the names that it may call and assign. */
    record Body(String text, int line, int column, Set<String> called, Set<String> assigned) {}

    private static final Set<String> BEFORE_STATEMENT = Set.of("else", "return", "do", "yield");

    private final String source;
    private final Lexer tokens;
    private final StringBuilder text = new StringBuilder();
    private final List<Unit.Import> imports = new ArrayList<>();
    private final Map<Long, Body> bodies = new HashMap<>();
    private int line = 1;
    private int column = 1;

    Skeleton(String source) {
        this.source = source;
        this.tokens = new Lexer(source);
        while (tokens.advance()) {
            if (tokens.is("import")) {
                readImport();
            } else {
                member(false);
            }
        }
    }

    String text() {
        return text.toString();
    }

    List<Unit.Import> imports() {
        return imports;
    }

    /** The body that was cut out of the braces that open here. */
    @Nullable
    Body bodyAt(int atLine, int atColumn) {
        return bodies.get(position(atLine, atColumn));
    }

    private static long position(int atLine, int atColumn) {
        return (long) atLine << 32 | atColumn;
    }

    private void readImport() {
        StringBuilder name = new StringBuilder();
        boolean isStatic = false;
        while (tokens.advance() && !tokens.is(';')) {
            if (name.isEmpty() && tokens.is("static")) {
                isStatic = true;
            } else {
                // What is no name is left for the parser to refuse.
                name.append(tokens.token());
                text.append(tokens.isWord() || tokens.is('.') || tokens.is('*') ? "" : "#");
            }
        }
        boolean wildcard = name.toString().endsWith(".*");
        imports.add(new Unit.Import(name.substring(0, name.length() - (wildcard ? 2 : 0)), isStatic, wildcard));
    }

    /** Copies one declaration, from the current token to its semicolon or closing brace. */
    private void member(boolean amongEnumConstants) {
        String declares = "";
        boolean hasParameters = false;
        boolean hasValue = amongEnumConstants;
        int depth = 0;
        for (boolean more = true; more; more = tokens.advance()) {
            if (depth == 0 && tokens.is('{') && !hasValue) {
                if (!declares.isEmpty()) {
                    typeBody(declares.equals("enum"));
                    return;
                }
                if (hasParameters && cutBody()) {
                    return;
                }
            }
            if (depth == 0 && tokens.is('}')) {
                tokens.retreat();
                return;
            }
            copy();
            hasParameters |= tokens.is('(');
            hasValue |= depth == 0 && tokens.is('=');
            depth += tokens.is('(') || tokens.is('{') ? 1 : tokens.is(')') || tokens.is('}') ? -1 : 0;
            if (depth == 0 && (tokens.is(';') || (tokens.is('}') && !hasValue))) {
                return;
            }
            if (depth == 0 && declares.isEmpty() && tokens.startsType()) {
                declares = tokens.token();
            }
        }
    }

    private void typeBody(boolean isEnum) {
        copy();
        for (boolean first = true; tokens.advance(); first = false) {
            if (tokens.is('}')) {
                copy();
                return;
            }
            member(isEnum && first);
        }
    }

    /** A body stays where it declares a type or calls another constructor, as neither can be parsed alone. */
    private boolean cutBody() {
        Lexer body = tokens.copy();
        Set<String> called = new HashSet<>();
        Set<String> assigned = new HashSet<>();
        for (int depth = 1; depth > 0; ) {
            if (!body.advance()) {
                return false;
            }
            depth += body.is('{') ? 1 : body.is('}') ? -1 : 0;
            if (body.isWord() && !noteWord(body, called, assigned)) {
                return false;
            }
        }
        String cut = source.substring(tokens.start(), body.end());
        bodies.put(
                position(tokens.line(), tokens.column()),
                new Body(cut, tokens.line(), tokens.column(), called, assigned));
        copy();
        tokens.moveTo(body);
        copy();
        return true;
    }

    private static boolean noteWord(Lexer at, Set<String> called, Set<String> assigned) {
        if (at.is("try") && at.isBefore("(")) {
            called.add(MethodDecl.CLOSE);
        }
        if (at.isBefore("(") || at.isBefore("<") || at.isBefore("::") || at.isAfterDoubleColon()) {
            called.add(at.token());
            return !at.isBefore("(") || !(at.is("this") || at.is("super"));
        }
        if (at.isBeforeAssignment() || at.isAfterIncrement()) {
            String before = at.wordBefore();
            if (before == null ? !at.isAfter('>') || at.isAfterArrow() : BEFORE_STATEMENT.contains(before)) {
                assigned.add(at.token());
            }
        }
        return !at.startsType();
    }

    /** Appends the current token at its own place. A comment stands for the gap, as the parser pays for each space. */
    private void copy() {
        int lines = tokens.line() - line;
        if (lines > 0) {
            text.append(lines > 2 ? "/*" + "\n".repeat(lines - 1) + "*/\n" : "\n".repeat(lines));
            column = 1;
        }
        text.append(" ".repeat(tokens.column() - column)).append(source, tokens.start(), tokens.end());
        line = tokens.endLine();
        column = tokens.endColumn();
    }

    /** A piece of a file after as much space as keeps it at its line and column. */
    static String placed(String piece, int line, int column) {
        return (line > 1 ? "/*" + "\n".repeat(line - 2) + "*/\n" : "") + " ".repeat(column - 1) + piece;
    }
}
