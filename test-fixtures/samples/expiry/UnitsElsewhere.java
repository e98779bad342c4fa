import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.data.redis.core.RedisHash;
import redis.clients.jedis.Jedis;

class UnitsElsewhere {
    private static final long WATCH = TimeUnit.HOURS.toMinutes(5);

    private final Long idle;
    private final long rest;
    Jedis jedis;

    @Value("${pass.life}")
    long pass;

    @Value("${ticket.life}")
    long ticket;

    @Value("${badge.life}")
    long badge;

    @RedisHash(value = "draft", timeToLive = 30 * 60 * 1000) // expect: ttl-unit-mismatch
    static class Draft {}

    @RedisHash(value = "note", timeToLive = 30 * 60)
    static class Note {}

    UnitsElsewhere(Optional<Duration> idle, Optional<Duration> rest) {
        this.idle = idle.map(Duration::toMillis).orElse(null);
        this.rest = rest.map(each -> each.toMillis() / 1000).orElse(60L);
    }

    void converted(String id, Integer hold) {
        jedis.expire("idle:" + id, idle); // expect: ttl-unit-mismatch
        jedis.expire("rest:" + id, rest);
        jedis.expire("watch:" + id, WATCH); // expect: ttl-unit-mismatch
        jedis.expire("hold:" + id, hold == null ? 30_000 : hold * 1000); // expect: ttl-unit-mismatch
    }

    void usedElsewhere(String id) {
        jedis.expire("pass:" + id, pass); // expect: ttl-unit-mismatch
        jedis.expire("ticket:" + id, ticket);
        jedis.expire("badge:" + id, badge); // expect: ttl-unit-mismatch
    }

    Date passEnds() {
        return new Date(System.currentTimeMillis() + pass);
    }

    long ticketEnds() {
        return System.currentTimeMillis() + ticket * 1000;
    }

    Instant badgeEnds() {
        return Instant.now().plusMillis(badge);
    }
}
