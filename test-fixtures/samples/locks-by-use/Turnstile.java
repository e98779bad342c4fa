import redis.clients.jedis.Jedis;

/** The write that takes over an overdue lock does not make a general helper of its class. */
class Turnstile {
    Jedis jedis;

    boolean enter(String hall, String gate) {
        String deadline = String.valueOf(System.currentTimeMillis() + 9000);
        if (jedis.setnx(hall + "." + gate, deadline) == 1) { // expect: setnx-then-expire
            jedis.expire(hall + "." + gate, 9);
            return true;
        }
        if (Long.parseLong(jedis.get(hall + "." + gate)) < System.currentTimeMillis()) {
            jedis.setex(hall + "." + gate, 9, deadline);
            return true;
        }
        return false;
    }

    void leave(String hall, String gate) {
        jedis.del(hall + "." + gate); // expect: unsafe-lock-release
    }
}
