import java.util.List;
import org.springframework.data.redis.core.RedisOperations;
import org.springframework.data.redis.core.script.RedisScript;

class Seats {
    private static final RedisScript<Long> MOVE =
            RedisScript.of("return redis.call('smove', KEYS[1], KEYS[2], ARGV[1])", Long.class);

    void inTransaction(RedisOperations<String, String> session, String seat) {
        session.multi(); // expect: cross-slot
        session.opsForSet().remove("{hall}:free", seat);
        session.opsForSet().remove("{hall}:held", seat);
        session.exec();
    }

    void inScript(RedisOperations<String, String> redis, String seat) {
        redis.execute(MOVE, List.of("{hall}:free", "{hall}:held"), seat);
    }
}
