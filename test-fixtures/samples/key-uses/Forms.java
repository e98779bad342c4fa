package uses;

import java.time.Duration;
import java.util.List;
import org.springframework.cache.annotation.Cacheable;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.serializer.RedisSerializer;
import org.springframework.jdbc.core.JdbcTemplate;

public class Forms {
    public record Reader(long id, String name) {}

    private RedisTemplate<String, Object> redis;
    private JdbcTemplate jdbc;
    private RedisSerializer<Object> json;

    void storeLoan(long loanId, String text) {
        redis.opsForValue().set("desk:open-loan:" + loanId, text, Duration.ofHours(1));
    }

    void bareId(String loanId) {
        jdbc.update("delete from loan where id = ?", loanId);
        redis.delete(loanId); // expect: key-mismatch
    }

    void bareIds(List<String> loanIds) {
        jdbc.update("delete from loan where id in (?)", loanIds);
        redis.delete(loanIds); // expect: key-mismatch
    }

    void wholeKey(String key) {
        jdbc.update("delete from outbox where cache_key = ?", key);
        redis.delete(key);
    }

    Object findLoan(long loanId) {
        return redis.opsForValue().get("desk:open-loan:" + loanId);
    }

    static class Reminders {
        Object lacksNamespace(RedisTemplate<String, Object> redis, long loanId) {
            return redis.opsForValue().get("open-loan:" + loanId); // expect: key-mismatch
        }
    }

    @Cacheable(cacheNames = "rights", key = "'of:' + #reader")
    public String rights(Reader reader) {
        return reader.name();
    }

    void revokeById(long readerId) {
        redis.delete("rights::of:" + readerId); // expect: key-mismatch
    }

    void ban(Reader reader) {
        redis.opsForSet().add("banned", (Object) json.serialize(reader));
    }

    void pardonAsObject(Reader reader) {
        redis.opsForSet().remove("banned", reader); // expect: key-mismatch
    }

    void pardonEncoded(Reader reader) {
        redis.opsForSet().remove("banned", (Object) json.serialize(reader));
    }
}
