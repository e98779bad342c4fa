import java.time.LocalDate;
import redis.clients.jedis.Jedis;

class Leftovers {
    Jedis jedis;

    void pileUp(String run, String row, long page, String user) {
        jedis.sadd("rows:" + run, row); // expect: key-never-removed
        jedis.incr("hits:" + page + ":" + LocalDate.now()); // expect: key-never-removed
        jedis.incr("failures:" + user); // expect: key-never-removed
    }

    void stay(String run, String row, long page) {
        jedis.incr("likes:" + page);
        jedis.incr("orders:" + LocalDate.now());
        jedis.sadd("pending:" + run, row);
    }

    void finish(String run, String row) {
        jedis.srem("pending:" + run, row);
    }

    void save(String id, String json, String stage) {
        jedis.set("plan:" + id, json); // expect: missing-ttl
        jedis.del("plan:" + id + ":stages");
        jedis.rpush("plan:" + id + ":stages", stage); // expect: key-never-removed
    }

    void delete(String id) {
        jedis.del("plan:" + id);
    }
}
