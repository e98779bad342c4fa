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

    void resize(long owner, int size) {
        if (redis.opsForValue().get("parcels:" + owner) != null) {
            jdbc.update("update parcel set size = ? where owner = ?", size, owner);
            String names = jdbc.queryForList("select name from parcel where owner = ? and size = ?", owner, size).toString();
            redis.opsForValue().set("parcels:" + owner, names, Duration.ofSeconds(30));
        }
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
