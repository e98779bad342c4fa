package com.acme.kit;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;

class JedisStore implements Store {
    private static final String VISIT = read("/lua/visit.lua");

    private final JedisPool pool;

    JedisStore(JedisPool pool) {
        this.pool = pool;
    }

    @Override
    public void put(String key, String value) {
        call(jedis -> jedis.set(key, value));
    }

    @Override
    public void put(String key, String value, Duration lifetime) {
        call(jedis -> jedis.setex(key, lifetime.toSeconds(), value));
    }

    @Override
    public boolean claim(String key, String token) {
        return call(jedis -> jedis.setnx(key, token)) == 1;
    }

    @Override
    public void expire(String key, Duration lifetime) {
        call(jedis -> jedis.expire(key, lifetime.toSeconds()));
    }

    @Override
    public void setField(String key, String field, String value) {
        call(jedis -> jedis.hset(key, field, value));
    }

    @Override
    public Map<String, String> fields(String key) {
        return call(jedis -> jedis.hgetAll(key));
    }

    @Override
    public long visit(String key) {
        return (Long) call(jedis -> jedis.eval(VISIT, List.of(key), List.of()));
    }

    private <T> T call(Function<Jedis, T> work) {
        try (Jedis jedis = pool.getResource()) {
            return work.apply(jedis);
        }
    }

    private static String read(String name) {
        try (InputStream in = JedisStore.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
