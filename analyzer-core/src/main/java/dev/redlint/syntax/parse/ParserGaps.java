package dev.redlint.syntax.parse;

import java.util.ArrayDeque;
import java.util.Deque;

/** Rewrites the valid Java that JavaParser rejects, keeping every line where it is. */
final class ParserGaps {
    private ParserGaps() {}

    /** Blanks each enum that is declared in a method, a statement or a lambda. */
    static String workAround(String text) {
        StringBuilder plain = new StringBuilder(text);
        Deque<Boolean> inCode = new ArrayDeque<>();
        boolean declaresType = false;
        for (Lexer tokens = new Lexer(text); tokens.advance(); ) {
            if (tokens.is("enum") && tokens.isBeforeWord() && Boolean.TRUE.equals(inCode.peek())) {
                int start = tokens.start();
                tokens.skipBlock();
                blank(plain, start, tokens.end());
            } else if (tokens.is('{')) {
                inCode.push(!declaresType);
                declaresType = false;
            } else if (tokens.is('}')) {
                inCode.poll();
            } else {
                declaresType = !tokens.is(';') && (declaresType || tokens.startsType());
            }
        }
        return plain.toString();
    }

    /** Puts spaces in the place of all but the line ends. */
    static void blank(StringBuilder text, int start, int end) {
        for (int i = start; i < end; i++) {
            if (text.charAt(i) != '\n' && text.charAt(i) != '\r') {
                text.setCharAt(i, ' ');
            }
        }
    }
}
