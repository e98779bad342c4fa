package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.redisson.api.RLock;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.SetParams;

/** For lock-mismatch and check-then-act. Two connections take turns, as two callers at once can. */
class LockClaimsIT extends LiveRedis {
    private static final String RELEASE =
            "if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0";

    @Test
    void onlyTheKeyAndTokenThatTookALockReleaseIt() {
        Jedis jedis = jedis();
        jedis.set("lock:a", "mine", SetParams.setParams().nx().ex(30));

        jedis.eval(RELEASE, List.of("mine"), List.of("lock:a"));
        jedis.eval(RELEASE, List.of("lock-a"), List.of("mine"));
        jedis.eval(RELEASE, List.of("lock:a"), List.of("other"));
        assertThat(jedis.exists("lock:a")).isTrue();

        jedis.eval(RELEASE, List.of("lock:a"), List.of("mine"));
        assertThat(jedis.exists("lock:a")).isFalse();
    }

    @Test
    void onlyTheThreadThatTookRedissonsLockReleasesIt() {
        RLock lock = redisson().getLock("lock:b");
        assertThat(lock.tryLock()).isTrue();

        assertThatThrownBy(() -> CompletableFuture.runAsync(lock::unlock, task -> new Thread(task).start())
                        .join())
                .hasCauseInstanceOf(IllegalMonitorStateException.class);
        assertThat(lock.isLocked()).isTrue();

        lock.unlock();
        assertThat(lock.isLocked()).isFalse();
    }

    @Test
    void twoCallersPassATestedGuardAndOnlyOnePassesSetNx() {
        List<Jedis> callers = List.of(jedis(), jedis());

        List<Jedis> passed =
                callers.stream().filter(each -> !each.exists("sent:a")).toList();
        passed.forEach(each -> each.setex("sent:a", 60, "1"));

        assertThat(passed).hasSize(2);
        assertThat(callers)
                .filteredOn(each ->
                        each.set("sent:b", "1", SetParams.setParams().nx().ex(60)) != null)
                .hasSize(1);
    }

    @Test
    void twoCallersReadAOneTimeTokenAndOnlyOneDeletesIt() {
        List<Jedis> callers = List.of(jedis(), jedis());
        callers.get(0).mset("reset:a", "ann", "reset:b", "bob");

        assertThat(callers).filteredOn(each -> each.get("reset:a") != null).hasSize(2);
        assertThat(callers).filteredOn(each -> each.del("reset:a") == 1).hasSize(1);
        assertThat(callers).filteredOn(each -> each.getDel("reset:b") != null).hasSize(1);
    }

    @Test
    void aCountThatIsReadAndWrittenBackLosesAnUpdate() {
        List<Jedis> callers = List.of(jedis(), jedis());
        callers.get(0).mset("read", "0", "counted", "0");

        List<Long> seen =
                callers.stream().map(each -> Long.valueOf(each.get("read"))).toList();
        for (int i = 0; i < callers.size(); i++) {
            callers.get(i).set("read", String.valueOf(seen.get(i) + 1));
            callers.get(i).incr("counted");
        }

        assertThat(callers.get(0).mget("read", "counted")).containsExactly("1", "2");
    }
}
