package dev.redlint.summary.lua;

import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luaj.vm2.ast.Block;
import org.luaj.vm2.parser.LuaParser;
import org.luaj.vm2.parser.ParseException;
import org.luaj.vm2.parser.TokenMgrError;

/** Reads the text of a script that is given to EVAL. */
public final class LuaScript {
    private LuaScript() {}

    /** The commands that the script may send, in the order in which it reaches them; none if the text is not Lua. */
    public static List<LuaCall> calls(String text) {
        // Most texts are digests or file names, which need not load the parser.
        return text.contains("call") ? Reader.calls(text) : List.of();
    }

    /** The elements of {@code KEYS} and {@code ARGV} that it reads whatever the others are, and never tests for nil. */
    public static List<LuaInput> requiredInputs(String text) {
        return Reader.read(text, Inputs::required);
    }

    /** The line at which the text stops being Lua; null where it is Lua, or where this parser cannot tell. */
    public static @Nullable Integer syntaxError(String text) {
        // Redis has Lua 5.1, in which "goto" is a name like any other.
        return text.contains("goto") ? null : Reader.syntaxError(text);
    }

    private static final class Reader {
        static List<LuaCall> calls(String text) {
            return read(text, script -> new Interpreter().run(script));
        }

        static <T> List<T> read(String text, Function<Block, List<T>> walk) {
            try {
                return walk.apply(parser(text).Chunk().block);
            } catch (ParseException | TokenMgrError | RuntimeException | StackOverflowError notLua) {
                return List.of();
            }
        }

        static @Nullable Integer syntaxError(String text) {
            LuaParser parser = parser(text);
            try {
                parser.Chunk();
                return null;
            } catch (ParseException error) {
                return (int) Math.max(1, Math.min(text.lines().count(), parser.getToken(1).beginLine));
            } catch (TokenMgrError error) {
                return Math.max(1, parser.token.endLine);
            } catch (RuntimeException | StackOverflowError beyondTheParser) {
                return null;
            }
        }

        private static LuaParser parser(String text) {
            // Redis reads a first line that starts with "#!" itself.
            String source = text.replaceFirst("^\uFEFF?(#!.*)?", "");
            // The parser takes each character for one byte.
            String bytes = new String(source.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            return new LuaParser(new StringReader(bytes.concat("\n")));
        }
    }
}
