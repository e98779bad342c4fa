package dev.redlint.summary.effect;

import dev.redlint.finding.KeyUsage;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What each Redis command does to which type of data. */
final class CommandTable {
    private static final Map<String, KeyUsage.Access> ACCESS = new HashMap<>();
    private static final Map<String, String> TYPES = new HashMap<>();

    static {
        add("", "EXISTS TTL PTTL TYPE KEYS SCAN DUMP SORT", "RESTORE", "DEL UNLINK");
        add(
                "string",
                "GET MGET GETRANGE STRLEN GETBIT BITCOUNT BITPOS GETEX",
                "SET MSET MSETNX GETSET SETRANGE APPEND INCR INCRBY INCRBYFLOAT DECR DECRBY SETBIT BITFIELD",
                "GETDEL");
        add(
                "hash",
                "HGET HMGET HGETALL HKEYS HVALS HLEN HEXISTS HSCAN HGETEX HRANDFIELD HSTRLEN",
                "HSET HMSET HSETNX HINCRBY HINCRBYFLOAT",
                "HDEL HGETDEL");
        add(
                "list",
                "LRANGE LINDEX LLEN LPOS",
                "LPUSH RPUSH LPUSHX RPUSHX LINSERT LSET",
                "LPOP RPOP BLPOP BRPOP LREM LTRIM RPOPLPUSH BRPOPLPUSH LMOVE BLMOVE LMPOP BLMPOP");
        add(
                "set",
                "SMEMBERS SISMEMBER SMISMEMBER SCARD SSCAN SRANDMEMBER SINTER SUNION SDIFF",
                "SADD SINTERSTORE SUNIONSTORE SDIFFSTORE",
                "SREM SPOP SMOVE");
        add(
                "sorted set",
                "ZRANGE ZREVRANGE ZRANGEBYSCORE ZREVRANGEBYSCORE ZRANGEBYLEX ZREVRANGEBYLEX ZSCORE ZMSCORE ZRANK"
                        + " ZREVRANK ZCARD ZCOUNT ZSCAN ZINTER ZUNION ZDIFF",
                "ZADD ZINCRBY GEOADD ZINTERSTORE ZUNIONSTORE ZDIFFSTORE",
                "ZREM ZREMRANGEBYRANK ZREMRANGEBYSCORE ZREMRANGEBYLEX ZPOPMIN ZPOPMAX BZPOPMIN BZPOPMAX ZMPOP");
        add("stream", "XRANGE XREVRANGE XLEN XREAD XREADGROUP", "XADD", "XDEL XTRIM");
        add("hyperloglog", "PFCOUNT", "PFADD PFMERGE", "");
        add("lock", "", "LOCK", "UNLOCK");
        put("", KeyUsage.Access.EXPIRE, "EXPIRE PERSIST");
        put("hash", KeyUsage.Access.EXPIRE, "HEXPIRE HPERSIST");
    }

    private CommandTable() {}

    private static void add(String type, String reads, String writes, String deletes) {
        put(type, KeyUsage.Access.READ, reads);
        put(type, KeyUsage.Access.WRITE, writes);
        put(type, KeyUsage.Access.DELETE, deletes);
    }

    private static void put(String type, KeyUsage.Access access, String commands) {
        for (String command : commands.split(" ", -1)) {
            ACCESS.put(command, access);
            TYPES.put(command, type);
        }
    }

    static KeyUsage.@Nullable Access access(String command) {
        return ACCESS.get(command);
    }

    static String dataType(String command) {
        return TYPES.getOrDefault(command, "");
    }
}
