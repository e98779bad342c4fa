import java.util.List;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;

// What the callers pass shows whether a prefix is the application's namespace or one kind of data.
class Namespaces {
    static class Site {
        StringRedisTemplate redis;

        void note(String name) {
            redis.opsForValue().set("site:" + name, "v");
        }
    }

    static class Baskets {
        StringRedisTemplate redis;

        void note(String owner) {
            redis.opsForValue().set("basket:" + owner, "v"); // expect: missing-ttl
        }
    }

    Site site;
    Baskets baskets;
    StringRedisTemplate redis;

    void visit(long id, String owner) {
        site.note("page:" + id); // expect: missing-ttl
        site.note("guest:" + id); // expect: missing-ttl
        baskets.note(owner);
        baskets.note("nobody");
    }

    void scripted(String region) {
        String text = "redis.call('hset', 'stock:" + region + "', 'a', 1)";
        redis.execute(RedisScript.of(text, Long.class), List.of());
        redis.expire("stock:" + region, java.time.Duration.ofHours(1));
    }
}
