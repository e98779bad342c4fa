package scans;

import io.lettuce.core.KeyScanCursor;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanCursor;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.List;
import java.util.function.Consumer;
import org.redisson.api.RedissonClient;
import org.springframework.data.redis.core.Cursor;
import org.springframework.data.redis.core.ScanOptions;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

class Scans {
    void stuck(Jedis jedis, String set, Consumer<String> visitor) {
        ScanResult<String> page;
        do {
            page = jedis.sscan(set, ScanParams.SCAN_POINTER_START); // expect: broken-scan
            page.getResult().forEach(visitor);
        } while (!page.isCompleteIteration());
    }

    void stuckUntilBreak(Jedis jedis, Consumer<String> visitor) {
        while (true) {
            ScanResult<String> page = jedis.scan("0"); // expect: broken-scan
            page.getResult().forEach(visitor);
            if (page.getCursor().equals("0")) {
                break;
            }
        }
    }

    Iterable<String> gulpInRedisson(RedissonClient redisson) {
        return redisson.getKeys().getKeysByPattern("draft:*", Integer.MAX_VALUE); // expect: blocking-scan
    }

    void advancing(Jedis jedis, Consumer<String> visitor) {
        String cursor = ScanParams.SCAN_POINTER_START;
        ScanResult<String> page;
        do {
            page = jedis.scan(cursor);
            page.getResult().forEach(visitor);
        } while (!(cursor = page.getCursor()).equals("0"));
    }

    void advancingFromOwnConstant(Jedis jedis, Consumer<String> visitor) {
        String cursor = Cursors.START;
        do {
            ScanResult<String> page = jedis.scan(cursor);
            page.getResult().forEach(visitor);
            cursor = page.getCursor();
        } while (!cursor.equals(Cursors.START));
    }

    interface Cursors {
        String START = "0";
    }

    void advancingInLettuce(RedisCommands<String, String> redis, Consumer<String> visitor) {
        ScanCursor cursor = ScanCursor.INITIAL;
        do {
            KeyScanCursor<String> page = redis.scan(cursor, ScanArgs.Builder.matches("draft:*"));
            page.getKeys().forEach(visitor);
            cursor = page;
        } while (!cursor.isFinished());
    }

    void losesPattern(RedisCommands<String, String> redis, Consumer<String> visitor) {
        KeyScanCursor<String> page = redis.scan(ScanArgs.Builder.matches("draft:*"));
        while (!page.isFinished()) {
            page = redis.scan(page); // expect: broken-scan
            page.getKeys().forEach(visitor);
        }
    }

    List<String> onePage(Jedis jedis) {
        return jedis.scan("0", new ScanParams().match("draft:*").count(1000)).getResult(); // expect: broken-scan
    }

    ScanResult<String> firstPageForCaller(Jedis jedis) {
        return jedis.scan("0", new ScanParams().match("draft:*"));
    }

    List<String> oneGulp(Jedis jedis) {
        ScanParams params = new ScanParams();
        params.count(Integer.MAX_VALUE);
        return jedis.scan("0", params).getResult(); // expect: blocking-scan
    }

    ScanResult<String> page(Jedis jedis, String cursor, int count) {
        return jedis.scan(cursor, new ScanParams().count(count)); // expect: blocking-scan
    }

    ScanResult<String> everything(Jedis jedis) {
        return page(jedis, "0", Integer.MAX_VALUE);
    }

    void gulpInLettuce(RedisCommands<String, String> redis, ScanCursor cursor) {
        redis.scan(cursor, ScanArgs.Builder.limit(5_000_000)); // expect: blocking-scan
    }

    void wipe(RedissonClient redisson) {
        redisson.getKeys().deleteByPattern("*"); // expect: dangerous-command
    }

    void wipe(StringRedisTemplate redis) {
        try (Cursor<String> keys = redis.scan(ScanOptions.scanOptions().match("*").count(1000).build())) {
            keys.forEachRemaining(redis::unlink); // expect: dangerous-command
        }
    }

    void wipeOwn(StringRedisTemplate redis) {
        try (Cursor<String> keys = redis.scan(ScanOptions.scanOptions().match("*").count(1000).build())) {
            keys.forEachRemaining(key -> {
                if (key.startsWith("draft:")) {
                    redis.unlink(key);
                }
            });
        }
    }
}
