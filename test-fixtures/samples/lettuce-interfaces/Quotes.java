// Lettuce implements these interfaces from their annotations and their methods' names.
package example;

import io.lettuce.core.dynamic.Commands;
import io.lettuce.core.dynamic.annotation.Command;
import java.util.List;
import java.util.Map;

public class Quotes {
    interface Reads extends Commands {
        Map<String, String> hgetall(String key);

        @Command("KEYS")
        List<String> matching(String pattern);
    }

    interface Writes extends Reads {
        @Command("SET ?1 ?0")
        String keep(String value, String key);

        @Command("SET :key :value EX 60")
        String keepBriefly(String key, String value);
    }

    Writes redis;

    public void keep(long id, String text) {
        redis.keep(text, "quote:" + id); // expect: missing-ttl
        redis.keepBriefly("teaser:" + id, text);
    }

    public List<String> all() {
        return redis.matching("quote:*"); // expect: keys-command
    }

    public Map<String, String> authors() {
        return redis.hgetall("authors"); // expect: full-collection-read
    }
}
