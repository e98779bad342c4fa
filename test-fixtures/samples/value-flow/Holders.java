import java.time.Duration;
import java.util.List;
import lombok.Builder;
import lombok.Data;
import lombok.Getter;
import org.springframework.data.redis.core.StringRedisTemplate;

// Keys and TTLs that travel in objects.
class Holders {
    StringRedisTemplate redis;

    @Builder
    @Getter
    static class Order {
        String name;
        Duration life;
    }

    @Data
    static class Slip {
        String name;
        int seconds;
    }

    record Entry(String name, Duration life) {}

    static class Plan {
        String name;
        long seconds;

        Plan named(String given) {
            name = given;
            return this;
        }

        Plan lasting(long given) {
            seconds = given;
            return this;
        }
    }

    static class Chore implements Runnable {
        final StringRedisTemplate redis;
        final String name;

        Chore(StringRedisTemplate redis, String name) {
            this.redis = redis;
            this.name = name;
        }

        @Override
        public void run() {
            redis.opsForSet().members(name);
        }
    }

    void built(long id) {
        store(Order.builder().name("basket:" + id).build()); // expect: missing-ttl
        store(Order.builder().name("quote:" + id).life(Duration.ofHours(1)).build());
    }

    void set(long id) {
        Slip forEver = new Slip();
        forEver.setName("note:" + id);
        store(forEver); // expect: missing-ttl
        Slip brief = new Slip();
        brief.setName("hint:" + id);
        brief.setSeconds(60);
        store(brief);
    }

    void filledElsewhere(long id, java.util.function.Consumer<Slip> defaults) {
        Slip slip = new Slip();
        slip.setName("memo:" + id);
        defaults.accept(slip);
        store(slip);
    }

    void assigned(long id) {
        Plan plan = new Plan();
        plan.name = "route:" + id;
        store(plan); // expect: missing-ttl
    }

    void chained(long id) {
        store(new Plan().named("tour:" + id)); // expect: missing-ttl
        store(new Plan().named("trip:" + id).lasting(30));
    }

    void recorded(long id) {
        store(new Entry("guest:" + id, null)); // expect: missing-ttl
        store(new Entry("visit:" + id, Duration.ofMinutes(5)));
    }

    void readBack(long id) {
        Slip slip = new Slip();
        slip.setName("sheet:" + id);
        redis.opsForHash().put("sheet:" + id, "a", "b");
        redis.expire(slip.getName(), Duration.ofHours(1));
    }

    void started(long id, java.util.concurrent.Executor executor) {
        new Chore(redis, "fans:" + id).run(); // expect: full-collection-read
        executor.execute(new Chore(redis, "stars:" + id)); // expect: full-collection-read
    }

    void several(long id) {
        for (Entry entry : List.of(new Entry("tab:" + id, Duration.ofMinutes(5)))) {
            store(entry);
        }
    }

    private void store(Order order) {
        if (order.getLife() == null) {
            redis.opsForValue().set(order.getName(), "1");
        } else {
            redis.opsForValue().set(order.getName(), "1", order.getLife());
        }
    }

    private void store(Slip slip) {
        redis.opsForHash().put(slip.getName(), "a", "b");
        if (slip.getSeconds() > 0) {
            redis.expire(slip.getName(), Duration.ofSeconds(slip.getSeconds()));
        }
    }

    private void store(Plan plan) {
        if (plan.seconds > 0) {
            redis.opsForValue().set(plan.name, "1", Duration.ofSeconds(plan.seconds));
        } else {
            redis.opsForValue().set(plan.name, "1");
        }
    }

    private void store(Entry entry) {
        redis.opsForValue().set(entry.name(), "1");
        if (entry.life() != null) {
            redis.expire(entry.name(), entry.life());
        }
    }
}
