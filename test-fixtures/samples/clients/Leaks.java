import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulRedisConnection;
import java.util.function.Function;
import org.springframework.data.redis.connection.RedisConnection;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.connection.jedis.JedisConnection;
import org.springframework.data.redis.core.RedisConnectionUtils;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.UnifiedJedis;

class Leaks {
    JedisPool pool;
    UnifiedJedis pooled;
    RedisClient lettuce;
    RedisConnectionFactory factory;
    StringRedisTemplate redis;
    private Jedis kept;

    String neverClosed() {
        return pool.getResource().get("a"); // expect: connection-leak
    }

    String fromHelper() {
        Jedis jedis = borrow(); // expect: connection-leak
        String value = jedis.get("b");
        giveBack(jedis);
        return value;
    }

    String returnsEarly(String key) {
        Jedis jedis = borrow(); // expect: connection-leak
        if (key == null) {
            return null;
        }
        try {
            return jedis.get(key);
        } finally {
            jedis.close();
        }
    }

    void closesOnlyOnFailure() {
        Jedis jedis = null;
        try {
            jedis = pool.getResource(); // expect: connection-leak
            jedis.get("c");
        } catch (Exception e) {
            giveBack(jedis);
        }
    }

    void closesOnlyThePipeline() {
        Jedis jedis = pool.getResource(); // expect: connection-leak
        try (Pipeline pipeline = jedis.pipelined()) {
            pipeline.get("d");
        }
    }

    void pooledPipeline() {
        pooled.pipelined().sync(); // expect: connection-leak
    }

    String lettuce() {
        return lettuce.connect().sync().get("e"); // expect: connection-leak
    }

    Long raw() {
        return factory.getConnection().serverCommands().dbSize(); // expect: connection-leak
    }

    String withResources() {
        try (Jedis first = borrow();
                StatefulRedisConnection<String, String> second = lettuce.connect()) {
            return first.get("f") + second.sync().get("f");
        }
    }

    String withExistingResource() {
        Jedis jedis = pool.getResource();
        try (jedis) {
            return jedis.get("g");
        }
    }

    String inFinally() {
        Jedis jedis = null;
        try {
            jedis = borrow();
            return jedis.get("h");
        } finally {
            giveBack(jedis);
        }
    }

    String onBothWays() {
        Jedis jedis = null;
        try {
            jedis = borrow();
            if (jedis == null) {
                return null;
            }
            String value = jedis.get("i");
            jedis.close();
            return value;
        } catch (RuntimeException e) {
            giveBack(jedis);
            throw e;
        }
    }

    <T> T lends(Function<Jedis, T> work) {
        try (Jedis jedis = pool.getResource()) {
            return work.apply(jedis);
        }
    }

    String borrows() {
        return lends(jedis -> jedis.get("j"));
    }

    void keeps() {
        kept = pool.getResource();
    }

    String keepsOnFirstUse() {
        return (kept != null ? kept : (kept = pool.getResource())).get("m");
    }

    void listens(JedisPubSub listener) {
        pool.getResource().subscribe(listener, "news");
    }

    RedisConnection wraps() {
        return new JedisConnection(pool.getResource());
    }

    String viewOfCluster() {
        return factory.getClusterConnection().ping();
    }

    void boundToThread() {
        RedisConnection connection = RedisConnectionUtils.bindConnection(factory);
        try {
            connection.ping();
        } finally {
            RedisConnectionUtils.unbindConnection(factory);
        }
    }

    String throughDriver() {
        try (Jedis jedis = driver()) {
            return jedis.get("l");
        }
    }

    static class Shared {
        Jedis jedis;
    }

    String throughShared(Shared shared) {
        return lazily(shared).get("m");
    }

    private Jedis lazily(Shared shared) {
        if (shared.jedis == null) {
            shared.jedis = pool.getResource();
        }
        return shared.jedis;
    }

    private Jedis driver() {
        return (Jedis) factory.getConnection().getNativeConnection();
    }

    private Jedis borrow() {
        Jedis jedis = null;
        try {
            jedis = pool.getResource();
        } catch (RuntimeException e) {
            e.printStackTrace();
        }
        return jedis;
    }

    private static void giveBack(Jedis jedis) {
        if (jedis != null) {
            jedis.close();
        }
    }

    public static void main(String[] arguments) {
        System.out.println(new Jedis("localhost", 6379).get("k"));
    }
}
