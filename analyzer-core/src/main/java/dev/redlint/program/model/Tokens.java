package dev.redlint.program.model;

import java.util.ArrayList;
import java.util.List;

/** A cursor over the words and signs of a model's text, one line at a time. */
final class Tokens {
    private final String text;
    private final String origin;
    private int position;
    private int line;

    Tokens(String text, String origin, int firstLine) {
        this.text = text;
        this.origin = origin;
        this.line = firstLine;
        take("\uFEFF");
        skipEmptyLines();
    }

    int line() {
        return line;
    }

    boolean atEnd() {
        return position == text.length();
    }

    boolean atLineEnd() {
        while (!atEnd() && !isLineBreak(text.charAt(position)) && Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return atEnd() || isLineBreak(text.charAt(position)) || text.charAt(position) == '#';
    }

    /** Moves to the next line that says something. Nothing but a comment may be left on this one. */
    void endLine() {
        if (!atLineEnd()) {
            throw expected("the end of the line");
        }
        skipEmptyLines();
    }

    boolean take(String sign) {
        if (atLineEnd() || !text.startsWith(sign, position)) {
            return false;
        }
        position += sign.length();
        return true;
    }

    void require(String sign) {
        if (!take(sign)) {
            throw expected("\"" + sign + "\"");
        }
    }

    /** Whether this keyword is next, and not a method that has its name, as {@code type(key)} does. */
    boolean atKeyword(String keyword) {
        int start = position;
        boolean found = take(keyword) && wordEnd() == position && !take("(") && !take("|") && !take("*");
        position = start;
        return found;
    }

    boolean takeKeyword(String keyword) {
        return atKeyword(keyword) && take(keyword);
    }

    boolean atWord() {
        return !atLineEnd() && wordEnd() > position;
    }

    /** A Java name, which may be qualified. */
    String word(String what) {
        if (!atWord()) {
            throw expected(what);
        }
        int start = position;
        position = wordEnd();
        return text.substring(start, position);
    }

    /** One or more words, up to a sign or {@code extends}. */
    List<String> words(String what) {
        List<String> words = new ArrayList<>();
        do {
            words.add(word(what));
        } while (atWord() && !atKeyword("extends"));
        return List.copyOf(words);
    }

    String restOfLine(String what) {
        if (atLineEnd()) {
            throw expected(what);
        }
        int start = position;
        while (!atLineEnd()) {
            position++;
        }
        return text.substring(start, position).strip();
    }

    String upToSpace(String what) {
        if (atLineEnd()) {
            throw expected(what);
        }
        int start = position;
        while (!atEnd() && !Character.isWhitespace(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    /** The rest of the line after one space, with its indentation and any {@code #}. */
    String verbatim() {
        int start = text.startsWith(" ", position) ? position + 1 : position;
        while (!atEnd() && !isLineBreak(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position).stripTrailing();
    }

    ModelException expected(String what) {
        return error("expected " + what + ", found " + (atLineEnd() ? "nothing" : "\"" + restOfLine(what) + "\""));
    }

    ModelException error(String cause) {
        return error(line, cause);
    }

    ModelException error(int atLine, String cause) {
        return new ModelException(origin, atLine, cause);
    }

    private int wordEnd() {
        int end = position;
        while (isNamePart(end) || (end > position && text.startsWith(".", end) && isNamePart(end + 1))) {
            end++;
        }
        return end;
    }

    private boolean isNamePart(int index) {
        return index < text.length() && Character.isJavaIdentifierPart(text.charAt(index));
    }

    private void skipEmptyLines() {
        while (atLineEnd() && !atEnd()) {
            while (!atEnd() && !isLineBreak(text.charAt(position))) {
                position++;
            }
            if (!atEnd()) {
                position += text.startsWith("\r\n", position) ? 2 : 1;
                line++;
            }
        }
    }

    private static boolean isLineBreak(char c) {
        return c == '\n' || c == '\r';
    }
}
