import java.time.Duration;
import javax.annotation.Resource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.data.redis.core.RedisCallback;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;

class Accounts {
    private static final Duration TTL = Duration.ofMinutes(5);

    @Autowired
    private StringRedisTemplate strings = new StringRedisTemplate();

    @Autowired
    private RedisTemplate<Object, Object> objects = new RedisTemplate<>();

    @Resource
    private RedisTemplate<String, Object> json;

    @Autowired
    @Qualifier("chosen")
    private RedisTemplate<String, Object> serialized;

    @Autowired
    private RedisTemplate<byte[], byte[]> bytes;

    void write(long id, String text) {
        strings.opsForValue().set("token:" + id, text, TTL);
        json.opsForValue().set("code:" + id, text, TTL);
        json.opsForValue().set("name:" + id, text, TTL);
        json.opsForValue().increment("logins:" + id);
        serialized.opsForValue().set("profile:" + id, text, TTL);
    }

    void use(long id) {
        objects.delete("token:" + id); // expect: mixed-serializers
        strings.opsForValue().get("code:" + id); // expect: mixed-serializers, misread-reply
        json.opsForValue().get("profile:" + id); // expect: mixed-serializers, misread-reply
        json.opsForValue().get("name:" + id); // expect: misread-reply
        strings.delete("name:" + id);
        strings.opsForValue().get("logins:" + id); // expect: misread-reply
        bytes.execute((RedisCallback<byte[]>) raw -> raw.stringCommands().get(("name:" + id).getBytes()));
    }
}
