package dev.redlint.rule.script;

import dev.redlint.fact.Facts;
import dev.redlint.fact.script.ScriptCalls;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.ScriptSource;
import dev.redlint.summary.lua.LuaInput;
import dev.redlint.summary.lua.LuaScript;
import dev.redlint.summary.trace.RedisCall;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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
            Fault fault = fault(scripts, call);
            if (fault != null && !call.anyInner(inner -> fault(scripts, inner) != null)) {
                findings.ranked(Harm.HIGH)
                        .report(call, fault.message(), "mend the script, or pass what it reads", fault.steps());
            }
        }
    }

    private record Fault(String message, @Nullable SourceFile file, int line) {
        /** A script in a string has no lines of its own to point at. */
        Step[] steps() {
            return Stream.ofNullable(file)
                    .map(script -> new Step(
                            new Location(script, new Span(line, 1, line, 1), "", ""), "the script", "fails here"))
                    .toArray(Step[]::new);
        }
    }

    private static @Nullable Fault fault(ScriptCalls scripts, RedisCall call) {
        ScriptSource script = scripts.exactScript(call);
        if (script == null) {
            return null;
        }
        SourceFile file = script.file();
        String name = file == null ? "the script" : file.name();
        Integer line = LuaScript.syntaxError(script.text());
        if (line != null) {
            return new Fault(name + " has a syntax error in its line " + line + ", so every call fails", file, line);
        }
        for (LuaInput input : LuaScript.requiredInputs(script.text())) {
            Integer passed = scripts.passed(call, input.table());
            if (passed != null && (input.index() > passed || input.index() < 1)) {
                int read = (int) script.text()
                        .substring(0, script.text().indexOf(input.toString()) + 1)
                        .lines()
                        .count();
                return new Fault(
                        name + " reads " + input + ", which is nil: the call passes " + passed + " in " + input.table()
                                + ", counted from 1",
                        file,
                        Math.max(1, read));
            }
        }
        return null;
    }
}
