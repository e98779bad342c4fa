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
                blankDeclaration(tokens, plain);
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

    private static void blankDeclaration(Lexer tokens, StringBuilder text) {
        int start = tokens.start();
        int depth = 0;
        while (tokens.advance() && !(tokens.is('}') && depth == 1)) {
            depth += tokens.is('{') ? 1 : tokens.is('}') ? -1 : 0;
        }
        for (int i = start; i < tokens.end(); i++) {
            if (text.charAt(i) != '\n' && text.charAt(i) != '\r') {
                text.setCharAt(i, ' ');
            }
        }
    }
}
