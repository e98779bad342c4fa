package dev.redlint.syntax.parse;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites the valid Java that JavaParser rejects, keeping every line where it is. */
final class ParserGaps {
    private static final Pattern ENUM = Pattern.compile("\\benum\\s+\\w+[^{;()]*\\{");

    private ParserGaps() {}

    static String workAround(String text) {
        StringBuilder plain = new StringBuilder(text);
        Matcher declaration = ENUM.matcher(text);
        while (declaration.find()) {
            if (isInCode(text, declaration.start())) {
                blankBraces(plain, declaration.start());
            }
        }
        return plain.toString();
    }

    /** Whether the nearest open brace is that of a method, a statement or a lambda, not that of a type. */
    private static boolean isInCode(String text, int position) {
        int depth = 0;
        for (int i = position; i >= 0; i--) {
            depth += text.charAt(i) == '}' ? 1 : text.charAt(i) == '{' ? -1 : 0;
            if (depth < 0) {
                int start = Math.max(
                        text.lastIndexOf(';', i), Math.max(text.lastIndexOf('}', i), text.lastIndexOf("*/", i)));
                return !text.substring(start + 1, i).matches("(?s).*\\b(class|interface|enum|record)\\s+\\w[^{]*");
            }
        }
        return false;
    }

    private static void blankBraces(StringBuilder text, int start) {
        int depth = 0;
        for (int i = start; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c != '\n' && c != '\r') {
                text.setCharAt(i, ' ');
            }
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (c == '}' && depth == 0) {
                return;
            }
        }
    }
}
