package dev.redlint.conformance.keymap;

import java.text.MessageFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Consumer;
import redis.clients.jedis.Jedis;
import redis.clients.jedis.Pipeline;
import redis.clients.jedis.params.SetParams;

/** A small application on Jedis, which spells its keys in as many ways as it can. */
final class Arcade {
    private interface Names {
        String APP = "arcade:";
        String PLAYER = APP + "player:";
    }

    private enum Kind {
        TICKET("ticket:%s", 60),
        INVITE("invite:%s", 600);

        private final String template;
        private final int seconds;

        Kind(String template, int seconds) {
            this.template = template;
            this.seconds = seconds;
        }

        String key(Object id) {
            return Names.APP + String.format(template, id);
        }
    }

    private record Board(String game, int season) {
        String key() {
            return String.join(":", "board", game, Integer.toString(season));
        }
    }

    private static final class Store {
        private final Jedis jedis;

        Store(Jedis jedis) {
            this.jedis = jedis;
        }

        void run(Consumer<Jedis> work) {
            work.accept(jedis);
        }

        void put(Kind kind, Object id, String value) {
            run(client -> client.set(kind.key(id), value, SetParams.setParams().ex(kind.seconds)));
        }

        void count(String key) {
            jedis.eval("redis.call('incr', KEYS[1]); redis.call('expire', KEYS[1], 30)", List.of(key), List.of());
        }
    }

    private abstract static class Journal {
        abstract String prefix();

        void add(Store store, long id, String line) {
            store.run(client -> client.rpush(prefix() + id, line));
        }
    }

    private static final class Moves extends Journal {
        @Override
        String prefix() {
            return "moves:";
        }
    }

    private static final class Chat extends Journal {
        @Override
        String prefix() {
            return "Chat:".toLowerCase(Locale.ROOT);
        }
    }

    private final Store store;
    private final Moves moves = new Moves();
    private final Chat chat = new Chat();

    Arcade(Jedis jedis) {
        store = new Store(jedis);
    }

    void join(long id, String name) {
        store.run(client -> client.hset(Names.PLAYER + id, Map.of("name", name)));
        store.run(client -> client.sadd(Names.PLAYER + id + ":badges", "new"));
        store.put(Kind.TICKET, id, name);
        store.put(Kind.INVITE, name, "open");
        store.count(new StringJoiner("/").add("joins").add(name).toString());
    }

    void play(long id, String game, int season) {
        Board board = new Board(game, season);
        store.run(client -> client.zadd(board.key(), 1, "p" + id));
        store.run(client -> client.set(
                MessageFormat.format("turn:{0}", game),
                "t",
                SetParams.setParams().nx().ex(5)));
        moves.add(store, id, "e4");
        chat.add(store, id, "hello");
        store.run(client -> {
            try (Pipeline pipeline = client.pipelined()) {
                for (String period : List.of("day", "week")) {
                    pipeline.incr("plays:" + period + ":" + game);
                }
            }
        });
    }
}
