package uses;

import java.time.Duration;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.JdbcTemplate;

class Queries {
    private StringRedisTemplate redis;
    private JdbcTemplate jdbc;

    String parcels(long owner) {
        String names = redis.opsForValue().get("parcels:" + owner);
        if (names == null) {
            names = jdbc.queryForList("select name from parcel where owner = ?", owner).toString();
            redis.opsForValue().set("parcels:" + owner, names, Duration.ofSeconds(30));
        }
        return names;
    }

    String parcelsOfSize(long owner, int size) {
        String names = redis.opsForValue().get("parcels:" + owner);
        if (names == null) {
            names = jdbc.queryForList("select name from parcel where owner = ? and size = ?", owner, size).toString();
            redis.opsForValue().set("parcels:" + owner, names, Duration.ofSeconds(30)); // expect: key-collision
        }
        return names;
    }

    String parcelsKeptFor(long owner, long seconds) {
        String names = redis.opsForValue().get("parcels:" + owner);
        if (names == null) {
            names = jdbc.queryForList("select name from parcel where owner = ?", owner).toString();
            redis.opsForValue().set("parcels:" + owner, names, Duration.ofSeconds(seconds));
        }
        return names;
    }
}
