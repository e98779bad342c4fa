import java.util.UUID;
import java.util.concurrent.ExecutorService;
import org.redisson.api.RLock;
import org.redisson.api.RedissonClient;

class Mismatches {
    TokenLock locks;
    RedissonClient redisson;
    ExecutorService pool;
    Runnable work;
    ThreadLocal<String> owner;

    void swapped(long id) {
        String token = UUID.randomUUID().toString();
        if (locks.tryLock("lock:m1:" + id, token)) {
            try {
                work.run();
            } finally {
                locks.unlock(token, "lock:m1:" + id); // expect: lock-mismatch
            }
        }
    }

    void otherKey(long id, String token) {
        if (locks.tryLock("lock:m2:" + id, token)) {
            try {
                work.run();
            } finally {
                locks.unlock("lock:m2-" + id, token); // expect: lock-mismatch
            }
        }
    }

    void tokenMadeInTheHelper(String token) {
        if (take("lock:m3", token)) {
            try {
                work.run();
            } finally {
                locks.unlock("lock:m3", token); // expect: lock-mismatch
            }
        }
    }

    private boolean take(String key, String token) {
        return locks.tryLock(key, token.isEmpty() ? UUID.randomUUID().toString() : token);
    }

    void tokenIsRemembered() {
        owner.set(UUID.randomUUID().toString());
        if (locks.tryLock("lock:m4", owner.get())) {
            try {
                work.run();
            } finally {
                locks.unlock("lock:m4", owner.get());
            }
        }
    }

    void otherThread() {
        RLock lock = redisson.getLock("lock:m5");
        if (lock.tryLock()) {
            pool.submit(() -> {
                try {
                    work.run();
                } finally {
                    lock.unlock(); // expect: lock-mismatch
                }
            });
        }
    }

    void allInTheTask() {
        pool.submit(() -> {
            RLock lock = redisson.getLock("lock:m6");
            lock.lock();
            try {
                work.run();
            } finally {
                lock.unlock();
            }
        });
    }
}
