package dev.redlint.rule.consistency;

/** The files around the examples of this package's rules. */
final class Examples {
    static final String READ = """
            Book find(long id) {
                Book book = redis.opsForValue().get("book:" + id);
                if (book == null) {
                    book = jdbc.queryForObject("select * from book where id = ?", Book.class, id);
                    redis.opsForValue().set("book:" + id, book, Duration.ofHours(1));
                }
                return book;
            }
            """;

    static final String TITLE = """
            @Cacheable("titles")
            public String title(long id) {
                return jdbc.queryForObject("select title from book where id = ?", String.class, id);
            }
            """;

    private Examples() {}

    /** A class with these methods, a template and a database. */
    static String direct(String... methods) {
        return books("", "", methods);
    }

    static String transactional(String... methods) {
        return books(
                "import org.springframework.transaction.support.TransactionTemplate;\n",
                "    private TransactionTemplate transactions;\n",
                methods);
    }

    private static String books(String imports, String fields, String... methods) {
        return """
                import java.time.Duration;
                import org.springframework.data.redis.core.RedisTemplate;
                import org.springframework.jdbc.core.JdbcTemplate;
                """ + imports + """

                class Books {
                    record Book(long id, String title) {}

                    private RedisTemplate<String, Book> redis;
                    private JdbcTemplate jdbc;
                """ + fields + "\n" + String.join("\n", methods).replaceAll("(?m)^(?=.)", "    ")
                + "}\n";
    }

    /** A Spring cache with its manager, by the arguments of the writer, the configuration and the members of the eviction. */
    static String spring(String writer, String configuration, String eviction) {
        return cached(writer, configuration, TITLE + """

                @CacheEvict(cacheNames = "titles", EVICTION)
                public void rename(long id, String title) {
                    jdbc.update("update book set title = ? where id = ?", title, id);
                }
                """.replace("EVICTION", eviction));
    }

    /** These methods, under a manager that is set up well. */
    static String annotated(String methods) {
        return cached("connections", "defaultCacheConfig().entryTtl(java.time.Duration.ofHours(1))", methods);
    }

    private static String cached(String writer, String configuration, String methods) {
        return """
                import org.springframework.cache.annotation.*;
                import org.springframework.context.annotation.*;
                import org.springframework.data.redis.cache.*;
                import org.springframework.data.redis.connection.RedisConnectionFactory;
                import org.springframework.data.redis.serializer.RedisSerializationContext.SerializationPair;
                import org.springframework.data.redis.serializer.RedisSerializer;
                import org.springframework.jdbc.core.JdbcTemplate;

                @Configuration
                @EnableCaching
                class Caching {
                    @Bean
                    RedisCacheManager cacheManager(RedisConnectionFactory connections) {
                        return new RedisCacheManager(
                                RedisCacheWriter.nonLockingRedisCacheWriter(WRITER),
                                RedisCacheConfiguration.CONFIGURATION
                                        .serializeValuesWith(SerializationPair.fromSerializer(RedisSerializer.string())));
                    }
                }

                class Books {
                    private JdbcTemplate jdbc;

                METHODS}
                """.replace("WRITER", writer)
                .replace("CONFIGURATION", configuration)
                .replace("METHODS", methods.replaceAll("(?m)^(?=.)", "    "));
    }
}
