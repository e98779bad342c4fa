import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.jdbc.core.JdbcTemplate;
import redis.clients.jedis.Jedis;

class WarmUp {
    StringRedisTemplate redis;
    Jedis jedis;
    JdbcTemplate jdbc;

    @Value("${cache.lifetime}")
    long lifetime;

    void constant() {
        names().forEach(name -> put("a:" + name, name, 3600)); // expect: ttl-without-jitter
    }

    void setting() {
        List<String> names = names();
        for (int i = 0; i < names.size(); i++) {
            jedis.hset("b:" + names.get(i), "name", names.get(i)); // expect: ttl-without-jitter
            jedis.expire("b:" + names.get(i), lifetime);
        }
    }

    void jittered() {
        for (String name : names()) {
            put("c:" + name, name, 3600 + ThreadLocalRandom.current().nextInt(360));
        }
    }

    void noRows(List<String> tokens) {
        for (String token : tokens) {
            put("token:" + token, "1", 3600);
        }
    }

    void oneKey() {
        for (String name : names()) {
            jedis.hset("names", name, "1");
            jedis.expire("names", 3600);
        }
    }

    void atMostOne() {
        first().map(name -> jedis.setex("one:" + name, 60, name));
    }

    void afterMisses() {
        names().forEach(this::lookUp);
    }

    private void lookUp(String name) {
        if (redis.opsForValue().get("by-name:" + name) == null) {
            put("by-name:" + name, name, 3600);
            put("by-alias:" + name, name, 3600);
        }
    }

    private java.util.Optional<String> first() {
        return names().stream().findFirst();
    }

    private List<String> names() {
        return jdbc.queryForList("select name from product", String.class);
    }

    private void put(String key, String value, long seconds) {
        redis.opsForValue().set(key, value, seconds, TimeUnit.SECONDS);
    }
}
