package dev.redlint.conformance.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.lettuce.core.KeyScanCursor;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.ScanParams;
import redis.clients.jedis.resps.ScanResult;

/** For broken-scan, blocking-scan, and what key-collision and dangerous-command say of patterns. */
class ScanClaimsIT extends LiveRedis {
    private static final int EACH = 500;

    private Jedis jedis;

    @BeforeEach
    void fill() {
        jedis = jedis();
        IntStream.range(0, EACH).forEach(i -> jedis.mset("draft:" + i, "d", "order:" + i, "o"));
    }

    @Test
    void theFirstCursorGivesTheSamePartAgainAndOnlyTheReturnedOneGivesAll() {
        ScanParams drafts = new ScanParams().match("draft:*");
        ScanResult<String> first = jedis.scan("0", drafts);
        assertThat(first.getResult()).hasSizeLessThan(EACH / 10);
        assertThat(jedis.scan("0", drafts).getCursor())
                .isEqualTo(first.getCursor())
                .isNotEqualTo("0");

        Set<String> all = new HashSet<>();
        String cursor = "0";
        do {
            ScanResult<String> page = jedis.scan(cursor, drafts);
            all.addAll(page.getResult());
            cursor = page.getCursor();
        } while (!cursor.equals("0"));
        assertThat(all).hasSize(EACH);
    }

    @Test
    void aCursorDoesNotRememberItsPattern() {
        RedisCommands<String, String> redis = lettuce().sync();
        ScanArgs drafts = ScanArgs.Builder.matches("draft:*").limit(200);
        KeyScanCursor<String> first = redis.scan(drafts);

        Set<String> rest = new HashSet<>();
        for (KeyScanCursor<String> page = first; !page.isFinished(); rest.addAll(page.getKeys())) {
            page = redis.scan(page);
        }
        assertThat(rest).anyMatch(key -> key.startsWith("order:"));
        assertThat(redis.scan(first, drafts).getKeys()).isNotEmpty().allMatch(key -> key.startsWith("draft:"));
    }

    @Test
    void aHugeCountWalksTheWholeKeyspaceInOneCommand() {
        ScanResult<String> gulp = jedis.scan("0", new ScanParams().count(Integer.MAX_VALUE));
        assertThat(gulp.isCompleteIteration()).isTrue();
        assertThat(gulp.getResult()).hasSize(2 * EACH);

        assertThat(jedis.scan("0", new ScanParams().count(100)).isCompleteIteration())
                .isFalse();
    }

    @Test
    void aPatternTakesInLongerPrefixesOfAnotherType() {
        jedis.rpush("draft:edits:1", "e");

        assertThatThrownBy(() -> jedis.keys("draft:*").forEach(jedis::get)).hasMessageContaining("WRONGTYPE");
        assertThat(jedis.keys("order:*")).allMatch(key -> jedis.get(key).equals("o"));
    }

    @Test
    void deleteTakesAStarLiterallyUnlessTheClientMatchesIt() {
        assertThat(spring().delete("draft:*")).isFalse();

        var keys = redisson().getKeys();
        assertThat(keys.deleteByPattern("draft:*")).isEqualTo(EACH);
        assertThat(jedis.dbSize()).isEqualTo(EACH);
        keys.deleteByPattern("*");
        assertThat(jedis.dbSize()).isZero();
    }
}
