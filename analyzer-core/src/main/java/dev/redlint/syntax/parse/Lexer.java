package dev.redlint.syntax.parse;

import org.jspecify.annotations.Nullable;

/** Steps through Java text by words, literals and single signs, and skips comments. It checks nothing. */
final class Lexer {
    private final String text;
    private int start;
    private int end;
    private int previousStart;
    private int previousEnd;
    private int line = 1;
    private int column = 1;
    private int endLine = 1;
    private int endLineStart;
    private boolean repeats;

    Lexer(String text) {
        this.text = text;
    }

    Lexer copy() {
        Lexer copy = new Lexer(text);
        copy.moveTo(this);
        return copy;
    }

    void moveTo(Lexer other) {
        start = other.start;
        end = other.end;
        previousStart = other.previousStart;
        previousEnd = other.previousEnd;
        line = other.line;
        column = other.column;
        endLine = other.endLine;
        endLineStart = other.endLineStart;
    }

    /** Has the next {@link #advance} give the current token again. */
    void retreat() {
        repeats = true;
    }

    boolean advance() {
        if (repeats) {
            repeats = false;
            return true;
        }
        previousStart = start;
        previousEnd = end;
        start = nextStart();
        countLines(end, start);
        line = endLine;
        column = start - endLineStart + 1;
        end = start < text.length() ? tokenEnd() : start;
        countLines(start, at(start) == '"' ? end : start);
        return start < text.length();
    }

    private char at(int index) {
        return index >= 0 && index < text.length() ? text.charAt(index) : 0;
    }

    private int nextStart() {
        int i = end;
        while (i < text.length()) {
            char c = text.charAt(i);
            if (c == '/' && at(i + 1) == '/') {
                while (i < text.length() && at(i) != '\n' && at(i) != '\r') {
                    i++;
                }
            } else if (c == '/' && at(i + 1) == '*' && text.indexOf("*/", i + 2) > 0) {
                i = text.indexOf("*/", i + 2) + 2;
            } else if (c == ' ' || c == '\n' || c == '\r' || c == '\t' || c == '\f') {
                i++;
            } else {
                break;
            }
        }
        return i;
    }

    private int tokenEnd() {
        char first = text.charAt(start);
        int i = start + 1;
        if (isWordPart(first)) {
            while (isWordPart(at(i))) {
                i++;
            }
        } else if (first == '"' || first == '\'') {
            String closing = text.startsWith("\"\"\"", start) ? "\"\"\"" : first == '"' ? "\"" : "'";
            for (i = start + closing.length(); i < text.length() && !text.startsWith(closing, i); ) {
                i += at(i) == '\\' ? 2 : 1;
            }
            i = Math.min(text.length(), i + closing.length());
        }
        return i;
    }

    private static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || (c >= '0' && c <= '9')
                || c == '_'
                || c == '$'
                || c >= 128;
    }

    private void countLines(int from, int to) {
        for (int i = from; i < to; i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && at(i + 1) != '\n')) {
                endLine++;
                endLineStart = i + 1;
            }
        }
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    int line() {
        return line;
    }

    int column() {
        return column;
    }

    int endLine() {
        return endLine;
    }

    int endColumn() {
        return end - endLineStart + 1;
    }

    String token() {
        return text.substring(start, end);
    }

    boolean is(char sign) {
        return at(start) == sign;
    }

    boolean is(String word) {
        return end - start == word.length() && text.startsWith(word, start);
    }

    boolean isWord() {
        return isWordPart(at(start));
    }

    boolean isBefore(String signs) {
        return text.startsWith(signs, nextStart());
    }

    boolean isBeforeWord() {
        return isWordPart(at(nextStart()));
    }

    boolean isBeforeAssignment() {
        int next = nextStart();
        char first = at(next);
        char second = at(next + 1);
        if (first == '=') {
            return second != '=';
        }
        return "+-*/%&|^".indexOf(first) >= 0 && (second == '=' || (second == first && (first == '+' || first == '-')));
    }

    boolean isAfter(char sign) {
        return at(previousStart) == sign;
    }

    boolean isAfterArrow() {
        return text.startsWith("->", previousStart - 1);
    }

    boolean isAfterDoubleColon() {
        return text.startsWith("::", previousStart - 1);
    }

    boolean isAfterIncrement() {
        return text.startsWith("++", previousStart - 1) || text.startsWith("--", previousStart - 1);
    }

    @Nullable
    String wordBefore() {
        return isWordPart(at(previousStart)) ? text.substring(previousStart, previousEnd) : null;
    }

    boolean startsType() {
        return (is("class") || is("interface") || is("enum") || is("record")) && isBeforeWord() && !isAfter('.');
    }

    /** Goes on to the brace that closes the next one to open, which may be the current token. */
    void skipBlock() {
        int depth = is('{') ? 1 : 0;
        while (advance() && !(is('}') && depth == 1)) {
            depth += is('{') ? 1 : is('}') ? -1 : 0;
        }
    }
}
