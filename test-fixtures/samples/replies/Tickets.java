package example.replies;

import java.time.Duration;
import java.util.Objects;
import org.springframework.data.redis.core.StringRedisTemplate;

class Tickets {
    private StringRedisTemplate redis;

    void issue(long id, String seat) {
        redis.opsForValue().set("ticket:" + id, seat, Duration.ofMinutes(10));
    }

    int seat(long id) {
        return Integer.parseInt(redis.opsForValue().get("ticket:" + id)); // expect: misread-reply
    }

    boolean isAtTheBack(org.springframework.data.redis.core.RedisTemplate<String, Integer> numbers, long id) {
        Integer seat = numbers.opsForValue().get("ticket:" + id); // expect: misread-reply
        if (seat > 100) {
            return true;
        }
        return false;
    }

    int seatOrNone(long id) {
        String seat = redis.opsForValue().get("ticket:" + id);
        if (seat == null) {
            seat = "0";
        }
        return Integer.parseInt(seat);
    }

    int assertedSeat(long id) {
        String seat = redis.opsForValue().get("ticket:" + id);
        Objects.requireNonNull(seat, "no such ticket");
        return seat.length();
    }

    int lengthOfWhatNeverExpires() {
        return redis.opsForValue().get("hall").length();
    }

    String find(long id) {
        return redis.opsForValue().get("ticket:" + id);
    }

    void revoke(long id) {
        redis.opsForValue().get("ticket:" + id); // expect: misread-reply
    }

    Object throughPipeline(org.springframework.data.redis.connection.RedisConnection connection, long id) {
        connection.openPipeline();
        connection.get(("ticket:" + id).getBytes());
        return connection.closePipeline().get(0);
    }

    void probe() {
        redis.opsForValue().get("ping");
    }

    static class Gate {
        private Tickets tickets;

        boolean admits(long id, String seat) {
            return tickets.find(id).equals(seat); // expect: misread-reply
        }

        boolean admitsSafely(long id, String seat) {
            return seat.equals(tickets.find(id));
        }
    }
}
