package dev.redlint.syntax.parse;

import com.github.javaparser.ParseResult;
import com.github.javaparser.Position;
import com.github.javaparser.ast.DataKey;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.stmt.BlockStmt;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** JavaParser takes twice as long for each lambda's block around a statement, so deep blocks are parsed on their own. */
final class NestedLambdas {
    /** Marks a block whose tokens are a chain of their own. */
    static final DataKey<Boolean> APART = new DataKey<>() {};

    private static final int DEEPEST = 4;

    private NestedLambdas() {}

    /** Parses a text; {@code blocks} parses one of its blocks, given at its own line and column. */
    static <N extends Node> ParseResult<N> parse(
            String text, Function<String, ParseResult<N>> parser, Function<String, ParseResult<BlockStmt>> blocks) {
        Map<Position, String> deep = new HashMap<>();
        ParseResult<N> result = parser.apply(mayNestDeeply(text) ? withoutDeepBlocks(text, deep) : text);
        if (!deep.isEmpty() && result.getResult().isPresent()) {
            for (BlockStmt blank : result.getResult().get().findAll(BlockStmt.class)) {
                String cut = deep.get(blank.getBegin().orElse(null));
                if (cut != null) {
                    ParseResult<BlockStmt> block = blocks.apply(cut);
                    result.getProblems().addAll(block.getProblems());
                    block.getResult().filter(blank::replace).ifPresent(own -> own.setData(APART, true));
                }
            }
        }
        return result;
    }

    private static boolean mayNestDeeply(String text) {
        int arrows = 0;
        for (int at = text.indexOf("->"); at >= 0 && arrows <= DEEPEST; at = text.indexOf("->", at + 1)) {
            arrows++;
        }
        return arrows > DEEPEST;
    }

    private static String withoutDeepBlocks(String text, Map<Position, String> deep) {
        StringBuilder rest = new StringBuilder(text);
        Deque<Integer> lambdas = new ArrayDeque<>(List.of(0));
        for (Lexer tokens = new Lexer(text); tokens.advance(); ) {
            int depth = lambdas.getFirst() + (tokens.isAfterArrow() ? 1 : 0);
            if (tokens.is('{') && depth > DEEPEST) {
                Lexer opening = tokens.copy();
                tokens.skipBlock();
                deep.put(
                        new Position(opening.line(), opening.column()),
                        Skeleton.placed(
                                text.substring(opening.start(), tokens.end()), opening.line(), opening.column()));
                ParserGaps.blank(rest, /* start= */ opening.end(), /* end= */ tokens.start());
            } else if (tokens.is('{')) {
                lambdas.push(depth);
            } else if (tokens.is('}') && lambdas.size() > 1) {
                lambdas.pop();
            }
        }
        return rest.toString();
    }
}
