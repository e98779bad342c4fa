package dev.redlint.summary.lua;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.summary.lua.LuaCall.ArgumentAt;
import dev.redlint.summary.lua.LuaCall.KeyAt;
import dev.redlint.summary.lua.LuaCall.Literal;
import dev.redlint.summary.lua.LuaCall.Piece;
import dev.redlint.summary.lua.LuaCall.Unknown;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LuaScriptTest {

    @Test
    void givesEachArgumentAsPieces() {
        assertThat(LuaScript.calls("return redis.call('set', 'user:' .. KEYS[1] .. ':' .. 'name', ARGV[2])"))
                .containsExactly(new LuaCall(
                        List.of(
                                List.of(new Literal("set")),
                                List.of(new Literal("user:"), new KeyAt(1), new Literal(":name")),
                                List.of(new ArgumentAt(2))),
                        false));
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            return redis.call('set', KEYS[1], ARGV[2])                              => [KEYS[1], ARGV[2]]
            local unused = ARGV[3] local n = tonumber(ARGV[1]) return n + 1         => [ARGV[1]]
            if redis.call('get', KEYS[1]) == ARGV[1] then return KEYS[2] end        => [KEYS[1], ARGV[1], KEYS[2]]
            local n = ARGV[1] if n then return n end                                => []
            if ARGV[1] == 'long' then return ARGV[2] end                            => []
            if #ARGV > 1 then return ARGV[2] end return KEYS[1]                     => [KEYS[1]]
            """)
    void requiresOnlyTheInputsThatNoTestMakesOptional(String script, String inputs) {
        assertThat(LuaScript.requiredInputs(script)).hasToString(inputs);
    }

    @Test
    void findsTheLineOfASyntaxErrorButNoneInWhatRedisTakes() {
        assertThat(LuaScript.syntaxError("local a = 1\nif a != 2 then return 1 end"))
                .isEqualTo(2);
        assertThat(LuaScript.syntaxError("if true then\nreturn 1")).isEqualTo(2);
        assertThat(LuaScript.syntaxError("\uFEFF#!lua flags=no-writes\r\n-- 注释\r\nreturn 'a\\/b' -- end"))
                .isNull();
        assertThat(LuaScript.syntaxError("local goto = 1 return goto")).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            redis.pcall("DEL", KEYS[1])                                                   => DEL K1
            server.call([[del]], KEYS[1])                                                 => del K1
            local call = redis.call call('del', KEYS[1])                                  => del K1
            redis['call']('del', KEYS[1])                                                 => del K1
            pcall(redis.call, 'del', KEYS[1])                                             => del K1
            pcall(function() redis.call('del', KEYS[1]) end)                              => del K1
            local k, t = KEYS[1], tonumber(ARGV[1]); redis.call('expire', k, t)           => expire K1 A1
            k = KEYS[2] k = k .. ':n' redis.call('incr', k)                               => incr K2:n
            local k = 'a' do local k = 'b' end redis.call('get', k)                       => get a
            redis.call('lrange', KEYS[1], 0, -1)                                          => lrange K1 0 -1
            redis.call('expire', KEYS[1], 2 * 60 + 1)                                     => expire K1 121
            redis.call('expire', KEYS[1], ARGV[1] * 60)                                   => expire K1 ?
            redis.call('get', string.format('a:%s:%d', ARGV[1], 7))                       => get a:A1:7
            redis.call('get', ('%s:b'):format(KEYS[1]))                                   => get K1:b
            redis.call('get', string.format('%05d', ARGV[1]))                             => get ?
            redis.call('get', '用户:' .. ARGV[1]) -- 注释                                   => get 用户:A1
            redis.call('del', unpack(KEYS))                                               => del K0
            for i = 1, #KEYS do redis.call('set', KEYS[i], ARGV[i]) end                   => set K0 A0
            for _, k in ipairs(KEYS) do redis.call('del', k) end                          => del K0
            for _, k in pairs(redis.call('keys', ARGV[1])) do redis.call('del', k) end    => keys A1; del ?
            repeat local r = redis.call('scan', 0) until redis.call('get', r[1])          => scan 0; get ?
            local a = {'set', KEYS[1], 1} redis.call(unpack(a))                           => set K1 1
            local a = {'set', KEYS[1], 1} table.insert(a, 'EX') redis.call(unpack(a))     => set K1 1 ?
            local a = {'set', KEYS[1], 1} a[#a + 1] = 'EX' redis.call(unpack(a))          => set K1 1 ?
            return {n = redis.call('hlen', KEYS[1]), redis.call('hgetall', KEYS[1])}      => hlen K1; hgetall K1
            local function k(n) return 'a:' .. n end redis.call('del', k(1), k(ARGV[1]))  => del a:1 a:A1
            function drop(k) redis.call('del', k) drop(k) end drop(KEYS[1])               => del K1
            local k = 'a' if ARGV[1] then k = 'b' end redis.call('get', k)                => get ?
            local k = 'a' if ARGV[1] then k = 'b' else redis.call('get', k) end           => get a
            """)
    void followsValuesToTheCall(String script, String commands) {
        assertThat(commands(script)).isEqualTo(commands);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if GET == ARGV[1] then return DEL else return 0 end",
                "if ARGV[1] ~= GET then return 0 else return DEL end",
                "if GET ~= ARGV[1] then return 0 end return DEL",
                "local v = GET if not v then return 1 elseif v == ARGV[1] then DEL end",
                "local v = GET if v then if v ~= ARGV[1] then return 0 end end DEL",
                "return GET == ARGV[1] and DEL or 0",
                "local mine = GET == ARGV[1] if mine then DEL end",
                "local mine = false if GET == ARGV[1] then mine = true end if mine then DEL end",
                "local function mine() return GET == ARGV[1] end if mine() then DEL end",
                "local function mine() if GET == ARGV[1] then return true end end if mine() then DEL end",
                "if cjson.decode(GET).owner == ARGV[1] then DEL end",
                "if string.find(GET, ARGV[1]) then DEL end",
                "if redis.call('hexists', KEYS[1], ARGV[1]) == 0 then return nil end DEL",
                "assert(GET == ARGV[1]) DEL",
                "if GET ~= ARGV[1] then error('not yours') end DEL"
            })
    void aDeleteUnderAComparisonIsChecked(String script) {
        assertThat(checksOf(script)).containsExactly(false, true);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "GET DEL",
                "if GET then DEL end",
                "if GET ~= false then DEL end",
                "if redis.call('EXISTS', KEYS[1]) == 1 then DEL end",
                "GET if ARGV[1] == 'force' then DEL end",
                "if GET == ARGV[1] then redis.log(1, 'mine') end DEL",
                "if ARGV[2] then if GET ~= ARGV[1] then return end else DEL end",
                "local function mine() if GET == ARGV[1] then return true end end mine() DEL"
            })
    void anyOtherDeleteIsNot(String script) {
        assertThat(checksOf(script)).containsExactly(false, false);
    }

    @Test
    void unknownValuesAreEqualOnlyWhereTheyAreTheSame() {
        List<LuaCall> calls = LuaScript.calls("local t = f() redis.call('del', t[1], t[1], t[2], f())");

        List<List<Piece>> arguments = calls.get(0).arguments();
        assertThat(arguments.get(1)).isEqualTo(arguments.get(2));
        assertThat(arguments.subList(2, 5)).doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFredis.call('del', KEYS[1])",
                "#!lua flags=allow-oom\nredis.call('del', KEYS[1])",
                "-- redis.call('keys', '*')\r\n\r\nredis.call('del', KEYS[1])\r\n",
                "-- first\rredis.call('del', KEYS[1])\r",
                "--[[ redis.call('keys', '*') ]] redis.call('del', KEYS[1]); -- the end"
            })
    void readsFilesAsTheyAreSaved(String script) {
        assertThat(commands(script)).isEqualTo("del K1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "scripts/recall.lua",
                "e0e1f9fabfc9d4800c877a703b823ac0578ff8db",
                "if redis.call('get', KEYS[1]) then",
                "redis.call('get",
                "redis.call('\\x')@",
                "redis.call()",
                "return \"redis.call('keys', '*')\"",
                "local redis = {} redis.call('keys', '*')"
            })
    void otherTextHasNoCalls(String text) {
        assertThat(LuaScript.calls(text)).isEmpty();
    }

    @Test
    void scriptsThatBlowUpStillEnd() {
        StringBuilder doubling = new StringBuilder("local function f0() end ");
        for (int i = 1; i <= 60; i++) {
            doubling.append("local function f%d() f%d() f%2$d() end ".formatted(i, i - 1));
        }

        assertThat(commands(doubling + "f60() redis.call('ping')")).isEqualTo("ping");
        assertThat(commands("local k = 'k' " + "k = k .. k ".repeat(60) + "redis.call('get', k)"))
                .startsWith("get ?");
        assertThat(LuaScript.calls("redis.call" + "(".repeat(200_000))).isEmpty();
    }

    private static List<Boolean> checksOf(String script) {
        String lua = script.replace("GET", "redis.call('get', KEYS[1])").replace("DEL", "redis.call('del', KEYS[1])");
        return LuaScript.calls(lua).stream().map(LuaCall::checked).toList();
    }

    static String commands(String script) {
        return LuaScript.calls(script).stream()
                .map(call -> call.arguments().stream()
                        .map(pieces -> pieces.stream().map(LuaScriptTest::show).collect(joining()))
                        .collect(joining(" ")))
                .collect(joining("; "));
    }

    private static String show(Piece piece) {
        if (piece instanceof KeyAt key) {
            return "K" + key.index();
        }
        if (piece instanceof ArgumentAt argument) {
            return "A" + argument.index();
        }
        return piece instanceof Unknown ? "?" : ((Literal) piece).text();
    }
}
