package dev.redlint.conformance;

import static dev.redlint.conformance.RedisServer.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.codec.StringCodec;
import io.lettuce.core.dynamic.Commands;
import io.lettuce.core.dynamic.RedisCommandFactory;
import io.lettuce.core.dynamic.annotation.Command;
import io.lettuce.core.dynamic.annotation.Param;
import io.lettuce.core.support.AsyncConnectionPoolSupport;
import io.lettuce.core.support.BoundedPoolConfig;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.redisson.Redisson;
import org.redisson.api.RedissonClient;
import org.redisson.config.Config;
import org.springframework.data.annotation.Id;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.RedisHash;
import org.springframework.data.redis.core.RedisKeyValueAdapter;
import org.springframework.data.redis.core.RedisKeyValueTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.mapping.RedisMappingContext;
import org.springframework.data.redis.repository.support.RedisRepositoryFactory;
import org.springframework.data.repository.CrudRepository;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;

/** Checks the models that {@link ConformanceIT} cannot walk: those of a project's own interfaces, of pools and of multimaps. */
class IndirectClientsIT {
    private RedisServer server;
    private Jedis admin;

    @RedisHash("draft")
    record Draft(@Id String id, String text) {}

    @RedisHash(timeToLive = 600)
    record Preview(@Id String id, String text) {}

    interface Drafts extends CrudRepository<Draft, String> {}

    interface Previews extends CrudRepository<Preview, String> {}

    interface Quotes extends Commands {
        List<String> keys(String pattern);

        @Command("SET ?1 ?0")
        String keep(String value, String key);

        @Command("SET :key :value EX 60")
        String keepBriefly(@Param("key") String key, @Param("value") String value);
    }

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        server = RedisServer.start(directory);
        admin = server.observer();
    }

    @AfterEach
    void stop() {
        admin.close();
        server.close();
    }

    @Test
    void aRepositoryKeepsEachEntityUnderItsKeyspace() {
        var factory = new LettuceConnectionFactory(HOST, server.port());
        factory.afterPropertiesSet();
        try {
            var mapping = new RedisMappingContext();
            var adapter = new RedisKeyValueAdapter(new StringRedisTemplate(factory), mapping);
            var repositories = new RedisRepositoryFactory(new RedisKeyValueTemplate(adapter, mapping));
            Drafts drafts = repositories.getRepository(Drafts.class);

            assertThat(sentBy(() -> drafts.save(new Draft("7", "a")))).contains("hmset");
            repositories.getRepository(Previews.class).save(new Preview("7", "a"));

            assertThat(admin.ttl("draft:7")).isEqualTo(-1);
            assertThat(admin.ttl(Preview.class.getName() + ":7")).isPositive();
            assertThat(admin.smembers("draft")).containsExactly("7");
            assertThat(sentBy(() -> drafts.findById("7"))).contains("hgetall");
            assertThat(sentBy(() -> drafts.existsById("7"))).isNotEmpty();
            assertThat(sentBy(drafts::findAll)).contains("smembers");
            assertThat(sentBy(drafts::count)).contains("scard");
            assertThat(sentBy(() -> drafts.deleteById("7"))).containsAnyOf("del", "unlink");
            assertThat(sentBy(drafts::deleteAll)).contains("keys");
        } finally {
            factory.destroy();
        }
    }

    @Test
    void aCommandInterfaceSendsItsAnnotationOrElseItsName() {
        try (RedisClient client = RedisClient.create(RedisURI.create(HOST, server.port()))) {
            Quotes quotes = new RedisCommandFactory(client.connect()).getCommands(Quotes.class);

            quotes.keep("text", "quote:1");
            quotes.keepBriefly("quote:2", "text");

            assertThat(admin.ttl("quote:1")).isEqualTo(-1);
            assertThat(admin.ttl("quote:2")).isPositive();
            assertThat(sentBy(() -> quotes.keys("quote:*"))).contains("keys");
        }
    }

    @Test
    void anAsyncPoolLendsUntilTheConnectionIsReleased() {
        RedisURI uri = RedisURI.create(HOST, server.port());
        try (RedisClient client = RedisClient.create(uri);
                var pool = AsyncConnectionPoolSupport.createBoundedObjectPool(
                        () -> client.connectAsync(StringCodec.UTF8, uri),
                        BoundedPoolConfig.builder().maxTotal(1).build())) {
            var connection = pool.acquire().join();
            assertThat(pool.acquire()).isCompletedExceptionally();

            pool.release(connection).join();

            assertThat(pool.acquire().join().isOpen()).isTrue();
        }
    }

    @Test
    @SuppressWarnings("deprecation") // It is what most projects use.
    void disconnectLeavesAPooledConnectionBorrowed() {
        try (JedisPool pool = new JedisPool(HOST, server.port());
                Jedis jedis = pool.getResource()) {
            jedis.disconnect();

            assertThat(pool.getNumActive()).isOne();
        }
    }

    @Test
    void aMultimapReadsAllTheValuesOfAKey() {
        Config config = new Config();
        config.useSingleServer().setAddress("redis://" + HOST + ":" + server.port());
        RedissonClient redisson = Redisson.create(config);
        try {
            assertThat(sentBy(() -> redisson.getSetMultimap("fans").getAll("7")))
                    .contains("smembers");
            assertThat(sentBy(() -> redisson.getListMultimap("plays").getAll("7")))
                    .contains("lrange");
        } finally {
            redisson.shutdown();
        }
    }

    private List<String> sentBy(Runnable call) {
        admin.configResetStat();
        call.run();
        return Pattern.compile("cmdstat_(\\w+):")
                .matcher(admin.info("commandstats"))
                .results()
                .map(match -> match.group(1))
                .toList();
    }
}
