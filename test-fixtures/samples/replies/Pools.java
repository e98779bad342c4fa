package example.replies;

import java.util.concurrent.Executor;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisPool;

class Pools {
    private JedisPool pool;
    private JedisPool replicas;

    public void drop(String key) {
        try (Jedis jedis = pool.getResource()) {
            jedis.del(key);
        }
    }

    public void nested(String key, String other) {
        Jedis jedis = pool.getResource();
        try {
            jedis.del(key);
            drop(other); // expect: nested-borrow
        } finally {
            jedis.close();
        }
    }

    public void twoCallsDown(String key, long id) {
        try (Jedis jedis = pool.getResource()) {
            jedis.del(key);
            forget(id); // expect: nested-borrow
        }
    }

    private void forget(long id) {
        dropPage(id);
    }

    private void dropPage(long id) {
        drop("page:" + id);
    }

    private void with(java.util.function.Consumer<Jedis> work) {
        try (Jedis jedis = pool.getResource()) {
            work.accept(jedis);
        }
    }

    public void inCallback(String key, String other) {
        with(jedis -> {
            jedis.del(key);
            with(second -> second.del(other)); // expect: nested-borrow
        });
    }

    public void inTurn(String key, String other) {
        drop(key);
        drop(other);
    }

    public void twoPools(String key) {
        try (Jedis replica = replicas.getResource()) {
            if (replica.exists(key)) {
                drop(key);
            }
        }
    }

    public void onAnotherThread(Executor executor, String key, String other) {
        try (Jedis jedis = pool.getResource()) {
            jedis.del(key);
            executor.execute(() -> drop(other));
        }
    }
}
