package example;

import redis.clients.jedis.Jedis;
import redis.clients.jedis.JedisCluster;
import redis.clients.jedis.JedisPool;
import redis.clients.jedis.ShardedJedis;

public class Nodes {
    public void shards(ShardedJedis sharded) {
        sharded.getShard("eu").keys("seat:*"); // expect: keys-command
        sharded.getAllShards().forEach(shard -> shard.keys("seat:*")); // expect: keys-command
    }

    public void nodes(JedisCluster cluster) {
        for (var entry : cluster.getClusterNodes().entrySet()) {
            entry.getValue().getResource().keys("seat:*"); // expect: keys-command, connection-leak
        }
    }

    public String hangsUpOnPool(JedisPool pool) {
        Jedis jedis = pool.getResource(); // expect: connection-leak
        try {
            return jedis.get("motto");
        } finally {
            jedis.disconnect();
        }
    }

    public String hangsUpOnOwn() {
        Jedis jedis = new Jedis();
        try {
            return jedis.get("motto");
        } finally {
            jedis.disconnect();
        }
    }
}
