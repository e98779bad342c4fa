import java.util.Map;
import java.util.Set;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.context.ApplicationContext;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;
import org.springframework.stereotype.Component;
import redis.clients.jedis.UnifiedJedis;

// Which body a call runs: by the bean, the subclass or the enum constant.
@Component
class Dispatch {
    interface Shelf {
        void keep(String name);
    }

    @Component
    @Primary
    static class BriefShelf implements Shelf {
        UnifiedJedis redis;

        @Override
        public void keep(String name) {
            redis.setex(name, 60, "v");
        }
    }

    @Component("attic")
    static class LastingShelf implements Shelf {
        UnifiedJedis redis;

        @Override
        public void keep(String name) {
            redis.set(name, "v");
        }
    }

    enum Style {
        BRIEF {
            @Override
            void keep(UnifiedJedis redis, String name) {
                redis.setex(name, 60, "v");
            }
        },
        LASTING {
            @Override
            void keep(UnifiedJedis redis, String name) {
                redis.set(name, "v");
            }
        };

        abstract void keep(UnifiedJedis redis, String name);
    }

    abstract static class Store<T> {
        UnifiedJedis redis;
        final int seconds;

        Store(int seconds) {
            this.seconds = seconds;
        }

        String prefix() {
            return "shop:";
        }

        void keep(String name, T value) {
            if (seconds > 0) {
                redis.setex(name, seconds, value.toString());
            } else {
                redis.set(name, value.toString());
            }
        }
    }

    static class Offers extends Store<Long> {
        Offers() {
            super(60);
        }

        @Override
        String prefix() {
            return super.prefix() + "offer:";
        }

        void mark(long id) {
            redis.hset(prefix() + id, "f", "v");
            redis.expire("shop:offer:" + id, 60);
        }
    }

    static class Ledgers extends Store<Long> {
        Ledgers() {
            super(0);
        }
    }

    static class Drawer {
        final UnifiedJedis redis;
        final int seconds;

        Drawer(UnifiedJedis redis, int seconds) {
            this.redis = redis;
            this.seconds = seconds;
        }

        void keep(String name) {
            redis.set(name, "v");
            if (seconds > 0) {
                redis.expire(name, seconds);
            }
        }
    }

    @Autowired
    Shelf usual;

    @Autowired
    @Qualifier("attic")
    Shelf named;

    @Autowired
    Drawer drawer;

    ApplicationContext context;
    UnifiedJedis redis;
    Offers offers;
    Ledgers ledgers;

    @Bean
    static Drawer bottomDrawer(UnifiedJedis redis) {
        return new Drawer(redis, 0);
    }

    void beans(long id) {
        usual.keep("da:" + id);
        named.keep("db:" + id); // expect: missing-ttl
        context.getBean("attic", Shelf.class).keep("dc:" + id); // expect: missing-ttl
        ((Shelf) context.getBean("briefShelf")).keep("dd:" + id);
        drawer.keep("de:" + id); // expect: missing-ttl
    }

    void constants(long id) {
        Style.BRIEF.keep(redis, "df:" + id);
        Style.LASTING.keep(redis, "dg:" + id); // expect: missing-ttl
    }

    void subclasses(long id) {
        offers.keep("dh:" + id, id);
        ledgers.keep("di:" + id, id); // expect: missing-ttl
    }

    Object shadowed(Object other, long id) {
        if (other instanceof Map<?, ?> redis) {
            return redis.get(id);
        }
        Set<String> all = redis.smembers("dj:" + id); // expect: full-collection-read
        return all;
    }
}
