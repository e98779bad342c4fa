import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.cluster.api.sync.RedisAdvancedClusterCommands;
import java.util.ArrayList;
import java.util.List;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisCluster;
import redis.clients.jedis.RedisClusterClient;
import redis.clients.jedis.params.ScanParams;

class Clusters {
    void withJedis(JedisCluster cluster, long id, String prefix, boolean draft) {
        cluster.mget("price:" + id, "stock:" + id); // expect: cross-slot
        cluster.mget("price:{" + id + "}", "stock:" + id); // expect: cross-slot
        cluster.mget("{a}:price", "{b}:price"); // expect: cross-slot
        cluster.mget("price:{" + id + "}", "stock:{" + id + "}");
        cluster.mget("cart", "{cart}:total");
        cluster.mget(prefix + ":price", prefix + ":stock");
        cluster.mget(draft ? "draft:" + id : "page:" + id);
        both(cluster, "name:" + id, "title:" + id); // expect: cross-slot
    }

    List<String> both(JedisCluster cluster, String one, String other) {
        return cluster.mget(one, other);
    }

    void forEachElement(JedisCluster cluster, List<Long> ids) {
        List<String> keys = new ArrayList<>();
        List<String> tagged = new ArrayList<>();
        for (Long id : ids) {
            keys.add("price:" + id);
            tagged.add("{prices}:" + id);
        }
        cluster.mget(keys.toArray(new String[0])); // expect: cross-slot
        cluster.mget(tagged.toArray(new String[0]));
    }

    void clientsThatSplit(RedisAdvancedClusterCommands<String, String> lettuce, RedisClusterClient jedis, long id) {
        lettuce.mget("price:" + id, "stock:" + id);
        jedis.mget("price:" + id, "stock:" + id);
        lettuce.rename("draft:" + id, "page:" + id); // expect: cross-slot
        lettuce.eval("return 1", ScriptOutputType.INTEGER, "price:" + id, "stock:" + id); // expect: cross-slot
    }

    Object page(JedisCluster cluster, String cursor) {
        return cluster.scan(cursor, new ScanParams().match("price:*")); // expect: cross-slot
    }

    Object pageOfOneSlot(JedisCluster cluster, String cursor) {
        return cluster.scan(cursor, new ScanParams().match("{prices}:*"));
    }

    void oneServer(Jedis jedis, long id) {
        jedis.mget("price:" + id, "stock:" + id);
    }
}
