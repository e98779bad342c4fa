import java.text.MessageFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.springframework.beans.factory.annotation.Value;
import redis.clients.jedis.JedisPooled;

class Kiosk {
    enum Kind {
        CART("cart:%s");

        final String template;

        Kind(String template) {
            this.template = template;
        }

        String key(Object id) {
            return String.format(template, id);
        }
    }

    record Seat(String hall, int row) {
        String key() {
            return "seat:" + hall + ":" + row;
        }
    }

    static class Order {
        long id;

        long getId() {
            return id;
        }
    }

    JedisPooled redis;

    @Value("${kiosk.prefix}")
    String prefix;

    @Value("${kiosk.area:north}")
    String area;

    void put(String key, String value) {
        redis.set(key, value);
    }

    void run(Consumer<JedisPooled> work) {
        work.accept(redis);
    }

    void writes(long id, Order order, Optional<String> guest) {
        put("plain:" + id, "v");
        put("order:" + order.getId(), "v");
        put(Kind.CART.key(id), "v");
        put(new Seat("main", 3).key() + ":" + id, "v");
        put(prefix + ":visit:" + id, "v");
        put(area + ":queue:" + id, "v");
        put(MessageFormat.format("note:{0}", id), "v");
        put("guest:" + guest.orElse("nobody"), "v");
        put("Tag:".toLowerCase() + id, "v");
        run(client -> client.set("callback:" + id, "v"));
    }

    Set<String> reads(String word) {
        for (String kind : List.of("day", "week")) {
            redis.hgetAll("totals:" + kind + ":" + word);
        }
        return redis.keys("word:" + word + "*");
    }

    void locked(long id, Runnable work) {
        if (redis.setnx("lock:" + id, "1") == 1) {
            redis.expire("lock:" + id, 30);
            try {
                work.run();
            } finally {
                redis.del("lock:" + id);
            }
        }
    }
}
