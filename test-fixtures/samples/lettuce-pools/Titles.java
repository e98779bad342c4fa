// Micronaut injects a connection or an AsyncPool like these.
package example;

import io.lettuce.core.RedisClient;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.support.AsyncPool;
import io.lettuce.core.support.ConnectionPoolSupport;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.pool2.impl.GenericObjectPool;
import org.apache.commons.pool2.impl.GenericObjectPoolConfig;

public class Titles {
    private final GenericObjectPool<StatefulRedisConnection<String, String>> blocking;
    @Inject AsyncPool<StatefulRedisConnection<String, String>> pool;
    @Inject StatefulRedisConnection<String, String> shared;

    public Titles(RedisClient client) {
        blocking = ConnectionPoolSupport.createGenericObjectPool(() -> client.connect(), new GenericObjectPoolConfig<>());
    }

    public List<String> all() {
        return shared.sync().keys("title:*"); // expect: keys-command
    }

    public String closed(long id) throws Exception {
        try (StatefulRedisConnection<String, String> link = blocking.borrowObject()) {
            return link.sync().get("title:" + id);
        }
    }

    public String returned(long id) throws Exception {
        StatefulRedisConnection<String, String> link = blocking.borrowObject();
        try {
            return link.sync().get("title:" + id);
        } finally {
            blocking.returnObject(link);
        }
    }

    public String kept(long id) throws Exception {
        return blocking.borrowObject().sync().get("title:" + id); // expect: connection-leak
    }

    public CompletableFuture<String> released(long id) {
        return pool.acquire()
                .thenCompose(link -> link.async().get("title:" + id).whenComplete((title, e) -> pool.release(link)));
    }

    public CompletableFuture<String> releasedLater(long id) {
        CompletableFuture<StatefulRedisConnection<String, String>> lent = pool.acquire();
        return lent.thenCompose(link -> link.async().get("title:" + id))
                .whenComplete((title, e) -> lent.thenAccept(pool::release));
    }

    public CompletableFuture<String> releasedOnOnePath(long id) {
        return pool.acquire().thenCompose(link -> { // expect: connection-leak
            if (id < 0) {
                return CompletableFuture.completedFuture("");
            }
            return link.async().get("title:" + id).whenComplete((title, e) -> pool.release(link));
        });
    }
}
