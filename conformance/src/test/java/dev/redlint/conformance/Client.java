package dev.redlint.conformance;

import static dev.redlint.conformance.RedisServer.HOST;

import cn.hutool.db.nosql.redis.RedisDS;
import cn.hutool.setting.Setting;
import com.alicp.jetcache.Cache;
import com.alicp.jetcache.redis.RedisCacheBuilder;
import glide.api.GlideClient;
import glide.api.models.Batch;
import glide.api.models.Script;
import glide.api.models.commands.stream.StreamTrimOptions;
import glide.api.models.configuration.GlideClientConfiguration;
import glide.api.models.configuration.NodeAddress;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.codec.RedisCodec;
import io.lettuce.core.output.CommandOutput;
import io.lettuce.core.output.IntegerOutput;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolKeyword;
import io.quarkus.redis.datasource.RedisDataSource;
import io.quarkus.redis.datasource.stream.XTrimArgs;
import io.quarkus.redis.runtime.datasource.BlockingRedisDataSourceImpl;
import io.vertx.core.Vertx;
import io.vertx.redis.client.Command;
import io.vertx.redis.client.Redis;
import io.vertx.redis.client.RedisAPI;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.redisson.Redisson;
import org.redisson.api.RBatch;
import org.redisson.api.RedissonClient;
import org.redisson.client.codec.Codec;
import org.redisson.client.codec.StringCodec;
import org.redisson.config.Config;
import org.springframework.data.redis.connection.DefaultStringRedisConnection;
import org.springframework.data.redis.connection.ReactiveRedisConnection;
import org.springframework.data.redis.connection.ReactiveRedisConnectionFactory;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.RedisStandaloneConfiguration;
import org.springframework.data.redis.connection.StringRedisConnection;
import org.springframework.data.redis.connection.lettuce.LettuceClientConfiguration;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.core.ReactiveRedisOperations;
import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
import org.springframework.data.redis.core.RedisOperations;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.data.redis.serializer.RedisSerializer;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.Transaction;

/** How to connect each client. This code must also link against the other releases. */
enum Client {
    JEDIS("Jedis", "redis.clients.jedis.Jedis", "jedis-2", "jedis-3", "jedis-5") {
        @Override
        void connect(int port, Session session) throws Exception {
            Jedis jedis = session.closeLater(new Jedis(HOST, port));
            session.root(Jedis.class, () -> jedis);
            session.flush(Transaction.class, transaction -> ((Transaction) transaction).exec());
            session.flush(Pipeline.class, pipeline -> ((Pipeline) pipeline).syncAndReturnAll());
        }
    },
    VALKEY_JAVA("Jedis", "io.valkey.Jedis") {
        @Override
        void connect(int port, Session session) {
            var jedis = session.closeLater(new io.valkey.Jedis(HOST, port));
            var pooled = session.closeLater(new io.valkey.JedisPooled(HOST, port));
            session.root(io.valkey.Jedis.class, () -> jedis);
            session.root(io.valkey.JedisPooled.class, () -> pooled);
            session.flush(io.valkey.Transaction.class, transaction -> ((io.valkey.Transaction) transaction).exec());
            session.flush(io.valkey.Pipeline.class, pipeline -> ((io.valkey.Pipeline) pipeline).syncAndReturnAll());
        }
    },
    LETTUCE("Lettuce", "io.lettuce.core.RedisClient", "lettuce-6") {
        @Override
        void connect(int port, Session session) {
            RedisClient client = RedisClient.create(RedisURI.create(HOST, port));
            session.closeLater(() -> client.shutdown(Duration.ZERO, Duration.ofSeconds(5)));
            StatefulRedisConnection<String, String> connection = client.connect();
            session.root(StatefulRedisConnection.class, () -> connection);
            session.sample(RedisCodec.class, io.lettuce.core.codec.StringCodec.UTF8);
            session.sample(ProtocolKeyword.class, CommandType.valueOf(Calls.RAW_COMMAND));
            session.sample(CommandOutput.class, new IntegerOutput<>(io.lettuce.core.codec.StringCodec.UTF8));
        }
    },
    REDISSON("Redisson", "org.redisson.Redisson", "redisson-3") {
        @Override
        void connect(int port, Session session) {
            Config config = new Config().setCodec(StringCodec.INSTANCE);
            config.setMinCleanUpDelay(3600).setMaxCleanUpDelay(7200);
            config.useSingleServer().setAddress(url(port)).setRetryAttempts(0);
            RedissonClient redisson = Redisson.create(config);
            session.closeLater(redisson::shutdown);
            session.root(RedissonClient.class, () -> redisson);
            // These are made of other locks, whose keys the model does not follow.
            session.avoid("getMultiLock", "getRedLock");
            // These go on working after they return.
            session.avoid("subscribeOn", "addListener");
            // These wait for ever in a batch, as do the locks and scans of a reactive one.
            session.avoid(".getKeysAsync", ".keysAsync", ".valuesAsync", ".entrySetAsync", "teratorAsync");
            session.avoid("ReactiveClient.createBatch", "RxClient.createBatch");
            // With no loader, this waits for ever in Redisson 3.
            session.avoid("loadAll");
            // A transaction takes locks of its own and holds its writes back.
            session.avoid("createTransaction");
            // IndirectClientsIT tries the one, and the other needs the server's JSON module.
            session.avoid("Multimap", "getJsonBucket");
            session.sample(Codec.class, StringCodec.INSTANCE);
            session.flush(RBatch.class, batch -> ((RBatch) batch).execute());
        }
    },
    SPRING("Spring Data Redis", "org.springframework.data.redis.core.RedisTemplate", "spring-2", "spring-3") {
        @Override
        void connect(int port, Session session) {
            var factory = new LettuceConnectionFactory(
                    new RedisStandaloneConfiguration(HOST, port),
                    LettuceClientConfiguration.builder()
                            .shutdownTimeout(Duration.ZERO)
                            .build());
            factory.afterPropertiesSet();
            session.closeLater(factory::destroy);
            var template = new StringRedisTemplate(factory);
            var reactive = new ReactiveStringRedisTemplate(factory);
            RedisConnection connection = factory.getConnection();
            session.root(RedisOperations.class, () -> template);
            session.root(ReactiveRedisOperations.class, () -> reactive);
            session.root(RedisConnection.class, () -> connection);
            session.root(StringRedisConnection.class, () -> new DefaultStringRedisConnection(connection));
            session.root(
                    ReactiveRedisConnection.class, ((ReactiveRedisConnectionFactory) factory)::getReactiveConnection);
            // A made-up record or place holds texts where these need bytes.
            session.avoid("xAdd(MapRecord", "geoAdd(byte[], Iterable", "geoAdd(byte[], GeoLocation");
            // With no fields named, these act only on a hash that exists.
            session.avoid("HashOperations.expiration(Object)", "hashExpiration()");
            session.sample(RedisOperations.class, template);
            session.sample(RedisConnectionFactory.class, factory);
            session.sample(RedisScript.class, RedisScript.of(Calls.SCRIPT, Long.class));
            session.sample(RedisSerializer.class, RedisSerializer.string());
        }
    },
    GLIDE("Valkey GLIDE", "glide.api.GlideClient") {
        @Override
        void connect(int port, Session session) throws Exception {
            GlideClient client = session.closeLater(GlideClient.createClient(GlideClientConfiguration.builder()
                            .address(NodeAddress.builder().host(HOST).port(port).build())
                            .requestTimeout(10_000)
                            .build())
                    .get());
            session.root(GlideClient.class, () -> client);
            session.root(Batch.class, () -> new Batch(true));
            session.flush(Batch.class, batch -> client.exec((Batch) batch, true).get());
            session.sample(StreamTrimOptions.class, new StreamTrimOptions.MaxLen(1));
            session.sample(Script.class, session.closeLater(new Script(Calls.SCRIPT, false)));
        }
    },
    VERTX("Vert.x", "io.vertx.redis.client.Redis", "vertx-4") {
        @Override
        void connect(int port, Session session) throws Exception {
            Vertx vertx = Vertx.vertx();
            session.closeLater(() -> Results.await(vertx.close()));
            Redis redis = Redis.createClient(vertx, url(port));
            session.root(Redis.class, () -> redis);
            var connection =
                    redis.connect().toCompletionStage().toCompletableFuture().get();
            session.root(io.vertx.redis.client.RedisConnection.class, () -> connection);
            session.root(RedisAPI.class, () -> RedisAPI.api(connection));
            // A call that takes a handler returns nothing to wait for.
            session.flush(RedisAPI.class, api -> ((RedisAPI) api).ping(List.of()));
            session.sample(Command.class, Command.EXISTS);
        }
    },
    QUARKUS("Quarkus", "io.quarkus.redis.datasource.RedisDataSource") {
        /** Quarkus 3 runs on Vert.x 4. */
        @Override
        List<String> releases() {
            return List.of("vertx-4");
        }

        @Override
        void connect(int port, Session session) {
            var vertx = io.vertx.mutiny.core.Vertx.vertx();
            session.closeLater(vertx::closeAndAwait);
            var redis = io.vertx.mutiny.redis.client.Redis.createClient(vertx, url(port));
            var source = new BlockingRedisDataSourceImpl(
                    vertx, redis, io.vertx.mutiny.redis.client.RedisAPI.api(redis), Duration.ofSeconds(10));
            session.root(RedisDataSource.class, () -> source);
            session.sample(Command.class, Command.EXISTS);
            session.sample(XTrimArgs.class, new XTrimArgs().maxlen(1));
            session.sample(io.vertx.mutiny.redis.client.Command.class, io.vertx.mutiny.redis.client.Command.EXISTS);
        }
    },
    JETCACHE("JetCache", "com.alicp.jetcache.Cache") {
        @Override
        List<String> releases() {
            return List.of("jedis-5");
        }

        @Override
        @SuppressWarnings("deprecation") // JetCache takes no newer kind of pool.
        void connect(int port, Session session) {
            Cache<Object, Object> cache = RedisCacheBuilder.createRedisCacheBuilder()
                    .jedisPool(session.closeLater(new JedisPool(HOST, port)))
                    .keyPrefix("")
                    .buildCache();
            session.root(Cache.class, () -> cache);
        }
    },
    HUTOOL("Hutool", "cn.hutool.db.nosql.redis.RedisDS") {
        @Override
        void connect(int port, Session session) {
            Setting setting = Setting.create().set("host", HOST).set("port", String.valueOf(port));
            RedisDS source = session.closeLater(RedisDS.create(setting, null));
            session.root(RedisDS.class, () -> source);
        }
    };

    final String library;
    private final String anyClass;

    @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
    private final List<String> olderReleases;

    Client(String library, String anyClass, String... olderReleases) {
        this.library = library;
        this.anyClass = anyClass;
        this.olderReleases = List.of(olderReleases);
    }

    /** The folders whose jars replace the current ones, a run for each. */
    List<String> releases() {
        return Stream.concat(Stream.of(Releases.CURRENT), olderReleases.stream())
                .toList();
    }

    Api api() throws ClassNotFoundException {
        return new Api(library, Class.forName(anyClass));
    }

    abstract void connect(int port, Session session) throws Exception;

    private static String url(int port) {
        return "redis://" + HOST + ":" + port;
    }
}
