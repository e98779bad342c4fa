import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import lombok.experimental.Delegate;
import redis.clients.jedis.UnifiedJedis;

// Clients, keys and TTLs that come out of the JDK's containers.
class Containers {
    static final Map<String, Integer> SECONDS = Map.of("draft", 60, "final", 0);

    interface Names {
        interface SHOP {
            String SHELF = "shelf:";
        }
    }

    static class Front {
        @Delegate(types = Lister.class)
        UnifiedJedis redis;
    }

    interface Lister {
        java.util.Set<String> keys(String pattern);
    }

    UnifiedJedis redis;
    Map<String, UnifiedJedis> regions;
    List<UnifiedJedis> replicas;
    Optional<UnifiedJedis> spare;
    Supplier<UnifiedJedis> supplier;
    ThreadLocal<UnifiedJedis> local;
    Front front;

    void clients() {
        regions.forEach((region, each) -> each.keys("a:*")); // expect: keys-command
        regions.values().forEach(each -> each.keys("b:*")); // expect: keys-command
        regions.entrySet().stream().forEach(entry -> entry.getValue().keys("c:*")); // expect: keys-command
        replicas.stream().filter(each -> each != null).findFirst().get().keys("d:*"); // expect: keys-command
        Stream.of(redis).map(each -> each.keys("e:*")).toList(); // expect: keys-command
        spare.ifPresent(each -> each.keys("f:*")); // expect: keys-command
        spare.map(each -> each.keys("g:*")); // expect: keys-command
        supplier.get().keys("h:*"); // expect: keys-command
        local.get().keys("i:*"); // expect: keys-command
        CompletableFuture.completedFuture(redis).thenApply(each -> each.keys("j:*")); // expect: keys-command
        front.keys("k:*"); // expect: keys-command
    }

    void keys(long id) {
        redis.hset(Optional.of("a:" + id).orElseThrow(), "f", "v");
        redis.expire("a:" + id, 60);
        redis.hset(CompletableFuture.supplyAsync(() -> "b:" + id).join(), "f", "v");
        redis.expire("b:" + id, 60);
        List<String> names = new ArrayList<>(List.of("c:" + id));
        names.add("d:" + id);
        names.forEach(name -> redis.hset(name, "f", "v"));
        redis.expire("c:" + id, 60);
        redis.expire("d:" + id, 60);
        Map<String, String> byKind = new HashMap<>();
        byKind.put("kind", "e:" + id);
        redis.hset(byKind.get("kind"), "f", "v");
        redis.expire("e:" + id, 60);
        redis.hset(Names.SHOP.SHELF + id, "f", "v");
        redis.expire("shelf:" + id, 60);
    }

    void lifetimes(long id) {
        put("draft:" + id, SECONDS.get("draft"));
        put("final:" + id, SECONDS.get("final")); // expect: missing-ttl
        put("brief:" + id, Optional.of(Duration.ofMinutes(1)));
        put("kept:" + id, Optional.empty()); // expect: missing-ttl
        putIfGiven("given:" + id, Duration.ofMinutes(1));
        putIfGiven("absent:" + id, null); // expect: missing-ttl
    }

    void unknownLifetime(long id, Optional<Duration> life) {
        put("maybe:" + id, life);
    }

    private void put(String key, int seconds) {
        if (seconds > 0) {
            redis.setex(key, seconds, "v");
        } else {
            redis.set(key, "v");
        }
    }

    private void put(String key, Optional<Duration> life) {
        if (life.isPresent()) {
            redis.setex(key, life.get().toSeconds(), "v");
        } else {
            redis.set(key, "v");
        }
    }

    private void putIfGiven(String key, Duration life) {
        redis.set(key, "v");
        Optional.ofNullable(life).ifPresent(given -> redis.expire(key, given.toSeconds()));
    }
}
