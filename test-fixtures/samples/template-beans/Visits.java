package beans;

import java.time.Duration;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.serializer.RedisSerializer;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

@Service
class Visits {
    @Autowired
    private RedisTemplate<String, Object> objects;

    @Autowired
    private StringRedisTemplate strings;

    void greet(long id, String text) {
        objects.opsForValue().set("greeting:" + id, text, Duration.ofHours(1));
    }

    String greeting(long id) {
        return strings.opsForValue().get("greeting:" + id); // expect: mixed-serializers
    }

    @Transactional
    public String leave(long id) {
        if (Boolean.TRUE.equals(strings.delete("visit:" + id))) { // expect: pipeline-misuse
            return "left";
        }
        return "absent";
    }

    @Transactional
    public String leaveAtOnce(long id) {
        if (Boolean.TRUE.equals(objects.delete("guest:" + id)) || strings.hasKey("visit:" + id)) {
            return "left";
        }
        return "absent";
    }

    @Configuration
    static class Setup {
        @Bean
        RedisSerializer<Object> values() {
            return RedisSerializer.json();
        }

        @Bean
        RedisTemplate<String, Object> objects(RedisSerializer<Object> serializer) {
            RedisTemplate<String, Object> template = new RedisTemplate<>();
            template.setKeySerializer(RedisSerializer.string());
            template.setValueSerializer(serializer);
            return template;
        }

        @Bean
        StringRedisTemplate strings() {
            StringRedisTemplate template = new StringRedisTemplate();
            template.setEnableTransactionSupport(true);
            return template;
        }
    }
}
