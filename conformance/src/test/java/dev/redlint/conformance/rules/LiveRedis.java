package dev.redlint.conformance.rules;

import dev.redlint.conformance.RedisServer;
import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulRedisConnection;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;

/** Gives each test an empty server of its own, and clients that are closed after it. */
public abstract class LiveRedis {
    private final Deque<AutoCloseable> open = new ArrayDeque<>();
    private RedisServer server;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        server = closing(RedisServer.start(directory));
    }

    @AfterEach
    void stop() throws Exception {
        for (AutoCloseable each : open) {
            each.close();
        }
    }

    <T extends AutoCloseable> T closing(T resource) {
        open.push(resource);
        return resource;
    }

    int port() {
        return server.port();
    }

    protected Jedis jedis() {
        return closing(new Jedis(RedisServer.HOST, port()));
    }

    StatefulRedisConnection<String, String> lettuce() {
        return closing(RedisClient.create(uri())).connect();
    }

    protected LettuceConnectionFactory springFactory() {
        LettuceConnectionFactory factory = new LettuceConnectionFactory(RedisServer.HOST, port());
        factory.afterPropertiesSet();
        open.push(factory::destroy);
        return factory;
    }

    StringRedisTemplate spring() {
        return new StringRedisTemplate(springFactory());
    }

    protected RedissonClient redisson() {
        Config config = new Config();
        config.useSingleServer().setAddress(uri()).setConnectionMinimumIdleSize(1);
        RedissonClient client = Redisson.create(config);
        open.push(client::shutdown);
        return client;
    }

    private String uri() {
        return "redis://" + RedisServer.HOST + ":" + port();
    }
}
