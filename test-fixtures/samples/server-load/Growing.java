import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.redisson.api.RedissonClient;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.redis.core.StringRedisTemplate;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.params.XAddParams;

class Growing {
    private StringRedisTemplate redis;
    private Cities cities;

    void members(Jedis jedis, RedissonClient redisson, long userId, String deviceId, String colour) {
        redis.opsForSet().add("visitors", String.valueOf(userId)); // expect: big-key
        jedis.zadd("last-seen", 1, deviceId); // expect: big-key
        redisson.getSet("subscribers").add(userId); // expect: big-key
        jedis.hset("devices", deviceId, colour); // expect: big-key
        jedis.hset("owners", deviceId, colour); // expect: missing-ttl
        jedis.sadd("colours", colour);
        jedis.sadd("admins", deviceId);
        jedis.sadd("devices:" + userId, deviceId); // expect: key-never-removed
        jedis.sadd("online", deviceId);
        jedis.zadd("rank:day", 1, deviceId);
    }

    void shrink(Jedis jedis, String deviceId, String period) {
        jedis.srem("online", deviceId);
        jedis.zremrangeByRank("rank:" + period, 0, -101);
    }

    void tables() {
        List<City> all = cities.findAll();
        redis.opsForValue().set("cities", all.toString(), Duration.ofHours(1)); // expect: big-key
        redis.opsForValue().set("city-count", String.valueOf(all.size()), Duration.ofHours(1));
        redis.opsForValue().set("capitals", cities.findByCapital(true).toString(), Duration.ofHours(1));
    }

    void logs(Jedis jedis, long userId, String line) {
        redis.opsForList().rightPush("audit:" + userId, line); // expect: unbounded-collection
        jedis.xadd("events", XAddParams.xAddParams(), Map.of("line", line)); // expect: unbounded-collection
        jedis.xadd("recent", XAddParams.xAddParams().maxLen(1000), Map.of("line", line));
        jedis.lpush("jobs", line);
        jedis.lpush("outbox", line);
    }

    String nextJob(Jedis jedis) {
        return jedis.rpop("jobs");
    }

    void fillOnce(Jedis jedis, String[] names) {
        if (!jedis.exists("names")) {
            jedis.rpush("names", names);
        }
    }

    record City(long id) {}

    interface Cities extends JpaRepository<City, Long> {
        List<City> findByCapital(boolean capital);
    }
}
