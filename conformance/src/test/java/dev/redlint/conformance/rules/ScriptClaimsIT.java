package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** For broken-script and script-not-reloaded. */
class ScriptClaimsIT extends LiveRedis {
    @Test
    void aDigestFailsOnceTheServerHasForgottenItsScriptUntilEvalSendsItAgain() {
        Jedis jedis = jedis();
        String digest = jedis.scriptLoad("return 1");
        jedis.scriptFlush();

        assertThatThrownBy(() -> jedis.evalsha(digest)).isInstanceOf(JedisNoScriptException.class);
        assertThatThrownBy(() -> jedis.evalsha(digest)).isInstanceOf(JedisNoScriptException.class);
        assertThat(jedis.eval("return 1")).isEqualTo(jedis.evalsha(digest));
    }

    @Test
    void springSendsAForgottenScriptByItself() {
        StringRedisTemplate redis = spring();
        RedisScript<Long> script = RedisScript.of("return 1", Long.class);
        redis.execute(script, List.of());
        jedis().scriptFlush();

        assertThat(redis.execute(script, List.of())).isOne();
    }

    @Test
    void linesJoinedWithoutASpaceDoNotCompile() {
        Jedis jedis = jedis();

        assertThatThrownBy(() -> jedis.eval("if true then" + "return 1 end")).hasMessageContaining("compiling");
        assertThat(jedis.eval("if true then " + "return 1 end")).isEqualTo(1L);
    }

    @Test
    void aMissingArgumentFailsHalfwayOrNeverCompares() {
        Jedis jedis = jedis();
        String write = "redis.call('SET', KEYS[1], 'v') return redis.call('EXPIRE', KEYS[1], ARGV[1])";
        String release = "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end return 0";

        assertThatThrownBy(() -> jedis.eval(write, 1, "k")).hasMessageContaining("arguments must be");
        assertThat(jedis.ttl("k")).isEqualTo(-1);
        assertThat(jedis.eval(release, 1, "k")).isEqualTo(0L);
        assertThat(jedis.eval(release, 1, "k", "v")).isEqualTo(1L);
    }
}
