package dev.redlint.rule.script;

import dev.redlint.fact.Facts;
import dev.redlint.rule.Findings;
import dev.redlint.finding.Harm;
import dev.redlint.summary.lua.LuaInput;
import dev.redlint.summary.lua.LuaScript;
import org.jspecify.annotations.Nullable;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.fact.script.ScriptCalls;
import dev.redlint.summary.effect.ScriptSource;
import dev.redlint.finding.Severity;
import dev.redlint.project.source.SourceFile;
final class BrokenScript implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "broken-script",
            "A Lua script does not parse, or lacks an argument",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            10,
            """
            The compiler does not look into a script. One with a syntax error, such as two lines joined without a \
            space, fails on every call.

            An element of `KEYS` or `ARGV` that the call does not pass is nil. A command that is given it fails \
            halfway through the script, and keeps the writes before it. A comparison with it is always false, so a \
            script that releases a lock never does.""",
            """
            Mend the script, or pass what it reads.""",
            """
            A script that is put together at run time; keys or arguments whose number is not known; an element that \
            the script tests, or reads only after testing another; a table that it counts or goes through.""",
            """
            import redis.clients.jedis.Jedis;

            class Seats {
                Object take(Jedis jedis, String show, String seat) {
                    return jedis.eval("return redis.call('SREM', KEYS[1], ARGV[1])", 2, "free:" + show, seat);
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;

            class Seats {
                Object take(Jedis jedis, String show, String seat) {
                    return jedis.eval("return redis.call('SREM', KEYS[1], ARGV[1])", 1, "free:" + show, seat);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        ScriptCalls scripts = new ScriptCalls(facts);
        for (RedisCall call : facts.calls()) {
            String fault = fault(scripts, call);
            if (fault != null && !call.anyInner(inner -> fault(scripts, inner) != null)) {
                findings.ranked(Harm.HIGH).report(call, fault, "mend the script, or pass what it reads");
            }
        }
    }

    private static @Nullable String fault(ScriptCalls scripts, RedisCall call) {
        ScriptSource script = scripts.exactScript(call);
        if (script == null) {
            return null;
        }
        SourceFile file = script.file();
        String name = file == null ? "the script" : file.name();
        Integer line = LuaScript.syntaxError(script.text());
        if (line != null) {
            return name + " has a syntax error in its line " + line + ", so every call fails";
        }
        for (LuaInput input : LuaScript.requiredInputs(script.text())) {
            Integer passed = scripts.passed(call, input.table());
            if (passed != null && (input.index() > passed || input.index() < 1)) {
                return name + " reads " + input + ", which is nil: the call passes " + passed + " in " + input.table() + ", counted from 1";
            }
        }
        return null;
    }
}
