package dev.redlint.summary.lua;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LuaScriptFuzzTest {
    /** In these forms S is a statement and E an expression. */
    private static final List<String> STATEMENTS = List.of(
            "a = E",
            "a , b = E , E",
            "local a , b = E",
            "local b",
            "a [ E ] = E",
            "a . x = E",
            "redis . call ( E , E )",
            "table . insert ( a , E )",
            "if E then S elseif E then S else S end",
            "if E then return E end",
            "while E do S break end",
            "repeat S until E",
            "for a = E , E do S end",
            "for a , b in ipairs ( E ) do S end",
            "local function a ( b , ... ) S return E end",
            "function b ( ) S end",
            "function a . x : y ( ) S end",
            "do S S end");

    private static final List<String> EXPRESSIONS = List.of(
            "E .. E",
            "E == E",
            "E and E",
            "E * E",
            "- E",
            "not E",
            "( E ) [ E ]",
            "( E ) : format ( E )",
            "a ( E )",
            "b ( )",
            "a { }",
            "b 'text'",
            "{ E , x = E , [ 1 ] = E }",
            "unpack ( E )",
            "pcall ( E )",
            "assert ( )",
            "string . format ( )",
            "redis . pcall ( E , E )",
            "function ( a ) S end");

    private static final List<String> ATOMS = List.of(
            "a",
            "b",
            "nil",
            "true",
            "0",
            "1.5",
            "0x10",
            "1e99",
            "99999999999",
            "'%s%'",
            "''",
            "'é\\n\\65'",
            "KEYS",
            "ARGV [ 1 ]");

    private final Random random = new Random(20270102);

    @Test
    void findsTheCallThatEndsAnyScript() {
        for (int i = 0; i < 1500; i++) {
            String script = expand("do S S end", 4) + " redis.call('del', KEYS[1])";

            assertThat(LuaScriptTest.commands(script)).as(script).endsWith("del K1");
        }
    }

    @Test
    void damagedScriptsGiveWholeCallsOrNone() {
        int stillLua = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder script = new StringBuilder(expand("redis . call ( E ) S", 3));
            int at = random.nextInt(script.length());
            script.replace(at, at + random.nextInt(3), Character.toString(random.nextInt(160)));

            List<LuaCall> calls = LuaScript.calls(script.toString());

            assertThat(calls)
                    .as("%s", script)
                    .allSatisfy(
                            call -> assertThat(call.arguments()).isNotEmpty().noneMatch(List::isEmpty))
                    .isEqualTo(LuaScript.calls(script.toString()));
            stillLua += calls.isEmpty() ? 0 : 1;
        }
        assertThat(stillLua).isBetween(100, 2900);
    }

    private String expand(String form, int depth) {
        List<String> words = new ArrayList<>();
        for (String word : form.split(" ", -1)) {
            words.add(
                    switch (word) {
                        case "S" -> depth == 0 ? "a = b ;" : expand(pick(STATEMENTS), depth - 1) + " ;";
                        case "E" ->
                            depth == 0 || random.nextBoolean() ? pick(ATOMS) : expand(pick(EXPRESSIONS), depth - 1);
                        default -> word;
                    });
        }
        return String.join(" ", words);
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
