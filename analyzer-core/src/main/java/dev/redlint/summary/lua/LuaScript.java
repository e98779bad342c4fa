package dev.redlint.summary.lua;

import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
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

    private static final class Reader {
        static List<LuaCall> calls(String text) {
            try {
                Block script = parse(text);
                return script == null ? List.of() : new Interpreter().run(script);
            } catch (StackOverflowError nestedDeeperThanLuaAllows) {
                return List.of();
            }
        }

        private static @Nullable Block parse(String text) {
            String source = text.startsWith("\uFEFF") ? text.substring(1) : text;
            // The parser takes each character for one byte.
            String bytes = new String(source.getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
            try {
                return new LuaParser(new StringReader(bytes.concat("\n"))).Chunk().block;
            } catch (ParseException | TokenMgrError | RuntimeException notLua) {
                return null;
            }
        }
    }
}
