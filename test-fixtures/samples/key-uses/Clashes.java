package uses;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Transaction;
import redis.clients.jedis.params.ScanParams;

class Clashes {
    private static final String LOGIN_CODE = "code:login:";
    private static final String RESET_CODE = "code:login:";
    private static final String INVITE = "invite:";
    private static final String OLD_NAME_OF_INVITE = INVITE;

    private Jedis jedis;

    void sendLoginCode(String phone, String code) {
        jedis.setex(LOGIN_CODE + phone, 300, code);
        jedis.setex(INVITE + phone, 300, code);
    }

    void sendResetCode(String phone, String code) {
        jedis.setex(RESET_CODE + phone, 300, code); // expect: key-collision
        jedis.setex(OLD_NAME_OF_INVITE + phone, 300, code);
    }

    void saveOrder(long id, String json) {
        jedis.setex("order:" + id, 3600, json);
    }

    String status(long order) {
        return jedis.hget("order:" + order, "status"); // expect: key-collision
    }

    void saveRoute(long id, String json, String stop) {
        jedis.setex("route:" + id, 3600, json);
        jedis.rpush("route:stops:" + id, stop);
        jedis.expire("route:stops:" + id, 3600);
    }

    String readRoutes(String cursor, Consumer<String> reader) {
        var page = jedis.scan(cursor, new ScanParams().match("route:*")); // expect: key-collision
        page.getResult().forEach(key -> reader.accept(jedis.get(key)));
        return page.getCursor();
    }

    String rate(String currency) {
        return jedis.hget("rates", currency);
    }

    void replaceRates(Map<String, String> rates) {
        jedis.del("rates"); // expect: delete-then-refill
        jedis.hset("rates", rates);
        jedis.expire("rates", 3600);
    }

    void replaceRatesAtOnce(Map<String, String> rates) {
        Transaction together = jedis.multi();
        together.del("rates");
        together.hset("rates", rates);
        together.expire("rates", 3600);
        together.exec();
    }

    List<String> dueJobs(long now) {
        return jedis.zrangeByScore("due", 0, now);
    }

    void postpone(String job, long due) {
        jedis.zrem("due", job); // expect: delete-then-refill
        jedis.zadd("due", due, job);
    }
}
