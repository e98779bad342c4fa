package scans;

import java.util.List;
import org.springframework.core.io.ClassPathResource;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.exceptions.JedisNoScriptException;

class Scripts {
    private static final String TAKE = "return redis.call('SREM', KEYS[1], ARGV[1])";
    private static final RedisScript<Long> TAKE_IF = RedisScript.of(
            "local seat = ARGV[2] if redis.call('SCARD', KEYS[1]) > tonumber(ARGV[1]) then"
                    + " return redis.call('SREM', KEYS[1], seat) end",
            Long.class);

    private static final RedisScript<Long> CAPPED = RedisScript.of(new ClassPathResource("capped.lua"), Long.class);

    private String digest;

    Object joinedWithoutSpace(Jedis jedis, String key) {
        return jedis.eval("if redis.call('EXISTS', KEYS[1]) == 1 then" + "return 1 end", 1, key); // expect: broken-script
    }

    Object fromTemplate(Jedis jedis, String key, String result) {
        return jedis.eval("if redis.call('EXISTS', KEYS[1]) == 1 $THEN end".replace("$THEN", result), 1, key);
    }

    Long lacksSeat(StringRedisTemplate redis, String key) {
        return redis.execute(TAKE_IF, List.of(key), "10"); // expect: broken-script
    }

    Long passesSeat(StringRedisTemplate redis, String key, String seat) {
        return redis.execute(TAKE_IF, List.of(key), "10", seat);
    }

    Long passesArray(StringRedisTemplate redis, String key, Object[] arguments) {
        return redis.execute(TAKE_IF, List.of(key), arguments);
    }

    Long fromFile(StringRedisTemplate redis, String key) {
        return redis.execute(CAPPED, List.of(key), "event"); // expect: broken-script
    }

    Object optionalArgument(Jedis jedis, String key) {
        return jedis.eval("local n = tonumber(ARGV[1]) or 1 return redis.call('SPOP', KEYS[1], n)", 1, key);
    }

    Object loadedOnce(Jedis jedis, String key, String seat) {
        if (digest == null) {
            digest = jedis.scriptLoad(TAKE);
        }
        return jedis.evalsha(digest, 1, key, seat); // expect: script-not-reloaded
    }

    Object loadedEachTime(Jedis jedis, String key, String seat) {
        return jedis.evalsha(jedis.scriptLoad(TAKE), 1, key, seat);
    }

    Object reloaded(Jedis jedis, String key, String seat) {
        try {
            return jedis.evalsha(digest, 1, key, seat);
        } catch (JedisNoScriptException forgotten) {
            jedis.scriptLoad(TAKE);
            return jedis.evalsha(digest, 1, key, seat);
        }
    }

    interface Limiter {
        List<String> keys(String user);
    }

    static class Bucket implements Limiter {
        @Override
        public List<String> keys(String user) {
            return List.of("bucket:{" + user + "}:tokens", "bucket:{" + user + "}:time");
        }
    }

    static class Window implements Limiter {
        @Override
        public List<String> keys(String user) {
            return List.of("window:{" + user + "}", java.util.UUID.randomUUID().toString());
        }
    }

    Long oneImplementationLacksTag(StringRedisTemplate redis, RedisScript<Long> limit, Limiter limiter, String user) {
        return redis.execute(limit, limiter.keys(user)); // expect: cross-slot
    }

    Long helperAddsOtherTag(StringRedisTemplate redis, RedisScript<Long> take, long[] items) {
        List<String> keys = new java.util.ArrayList<>();
        for (long item : items) {
            keys.add("{stock}:" + item);
            addOffer(keys, item);
        }
        return redis.execute(take, keys); // expect: cross-slot
    }

    private static void addOffer(List<String> keys, long item) {
        keys.add("{offer}:" + item);
    }

    Object tagsDisagree(StringRedisTemplate redis, String show) {
        RedisScript<Long> move = RedisScript.of("return redis.call('SMOVE', KEYS[1], KEYS[2], 'a')", Long.class);
        redis.execute(move, List.of("free:" + show, "sold:" + show));
        redis.execute(move, List.of("free:{" + show + "}", "sold:{" + show + "}"));
        return redis.execute(move, List.of("{free}:" + show, "{sold}:" + show)); // expect: cross-slot
    }
}
