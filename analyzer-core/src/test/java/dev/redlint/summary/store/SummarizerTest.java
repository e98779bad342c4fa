package dev.redlint.summary.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.program.model.Models;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.index.Workers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Summaries on their own, apart from the rules. */
class SummarizerTest {
    private static final String HEAD =
            "import redis.clients.jedis.UnifiedJedis; import org.springframework.transaction.annotation.Transactional;\n";

    private final Summarizer summarizer = new Summarizer(Models.builtIn());
    private final Map<String, IndexedFile> files = new TreeMap<>();

    @TempDir
    Path root;

    private void write(String name, String text) throws IOException {
        Path path = Files.writeString(root.resolve(name + ".java"), HEAD + text);
        SourceModule module = new SourceModule(".", root, Set.of());
        files.put(
                name,
                new IndexedFile(
                        new SourceFile(path, name + ".java", module, java.nio.charset.StandardCharsets.UTF_8), false));
    }

    private String printed(Summarizer by) {
        return Workers.onDeepStack(() ->
                by.summarize(new Index(List.copyOf(files.values())), List.of(), false).traces().stream()
                        .map(trace -> trace.summary().toString())
                        .collect(Collectors.joining()));
    }

    private void writeShop() throws IOException {
        write("Cache", """
                class Cache { UnifiedJedis jedis;
                    void put(String key, int seconds) { if (seconds > 0) jedis.setex(key, seconds, "v"); else jedis.set(key, "v"); }
                    long drop(String key) { return jedis.del(key); } }""");
        write("Carts", """
                class Carts { Cache cache;
                    void save(long id) { cache.put("cart:" + id, 60); }
                    @Transactional void clear(long[] ids) { for (long id : ids) cache.drop("cart:" + id); } }""");
        write("Notes", "class Notes { Cache cache; void save(long id) { cache.put(\"note:\" + id, 0); } }");
    }

    @Test
    void aSummaryIsInTermsOfItsParametersAndACallerPutsItsOwnIn() throws IOException {
        writeShop();

        assertThat(printed(summarizer)).isEqualTo("""
                Cache.put(key, seconds)
                  SET <key> for variable, if (seconds > 0)
                  SET <key>, unless (seconds > 0)
                Cache.drop(key)
                  DEL <key>
                  returns reply of DEL
                Carts.save(id)
                  SET cart:<id> for 1 min, via Cache.put
                Carts.clear(ids)
                  DEL cart:<id>, in loop, in transaction, via Cache.drop
                Notes.save(id)
                  SET note:<id>, via Cache.put
                """);
    }

    @Test
    void aCycleSettlesWithEachCommandOnce() throws IOException {
        write(
                "Ping",
                "class Ping { UnifiedJedis jedis; Pong pong; void hit(String key) { jedis.incr(key); pong.hit(key); } }");
        write(
                "Pong",
                "class Pong { UnifiedJedis jedis; Ping ping; void hit(String key) { jedis.decr(key); ping.hit(key); } }");

        assertThat(printed(summarizer)).isEqualTo("""
                Ping.hit(key)
                  INCR <key>
                  DECR <key>, via Pong.hit
                Pong.hit(key)
                  DECR <key>
                  INCR <key>, via Ping.hit
                """);
    }

    @Test
    void whatACallerSeesGrowsWithTheCodeAndNotWithItsPaths() throws IOException {
        for (int layer = 0; layer < 30; layer++) {
            write(
                    "Layer" + layer,
                    "class Layer%d { UnifiedJedis jedis; Layer%d a, b, c; void run(long id) { jedis.del(\"k%<d:\" + id); a.run(id); b.run(id); c.run(id); } }"
                            .formatted(layer, layer + 1));
        }

        assertThat(printed(summarizer).lines()).hasSizeBetween(30 * 2, 30 * 6);
    }

    @Test
    void aCallWithTooManyImplementationsIsUnknown() throws IOException {
        write("Store", "interface Store { void put(String key); }");
        for (int i = 0; i <= Limit.IMPLEMENTATIONS.size(); i++) {
            write(
                    "Store" + i,
                    "class Store" + i
                            + " implements Store { UnifiedJedis jedis; public void put(String key) { jedis.set(key, \"v\"); } }");
        }
        write("Caller", "class Caller { Store store; void save() { store.put(\"k\"); } }");

        assertThat(printed(summarizer)).startsWith("Caller.save()\n  unknown: " + Limit.IMPLEMENTATIONS + "\nStore0");
    }

    @Test
    void anEditSummarizesOnlyWhatDependsOnIt() throws IOException {
        writeShop();
        printed(summarizer);
        printed(summarizer);

        printed(summarizer);
        assertThat(summarizer.summarized()).isZero();

        write("Notes", "class Notes { Cache cache; void save(long id) { cache.put(\"memo:\" + id, 5); } }");
        assertThat(printed(summarizer)).contains("SET memo:<id> for 5 s");
        assertThat(summarizer.summarized()).isOne();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anyRowOfEditsEndsWhereAFreshRunDoes(int seed) throws IOException {
        Map<String, List<String>> forms = new TreeMap<>(Map.of(
                "Names",
                        List.of(
                                "class Names { static String CART = \"cart:\"; static int TTL = 0; }",
                                "class Names { static String CART = \"bag:\"; static int TTL = 9; }",
                                "class Other {}"),
                "Setup", List.of("class Setup {}", "class Setup { void tune() { Names.TTL = 5; } }"),
                "Base",
                        List.of(
                                "class Base { String key(long id) { return Names.CART + id; } }",
                                "class Base { String key(long id) { return \"base:\" + id; } Cache cache; }",
                                "class Base {}"),
                "Cache",
                        List.of(
                                "class Cache { UnifiedJedis jedis; void put(String key, int ttl) { if (ttl > 0) jedis.setex(key, ttl, \"v\"); else jedis.set(key, \"v\"); } }",
                                "class Cache { void put(String key, int ttl) {} }"),
                "Loud",
                        List.of(
                                "class Loud {}",
                                "class Loud extends Cache { UnifiedJedis other; void put(String key, int ttl) { other.del(key); } }"),
                "Carts",
                        List.of(
                                "class Carts extends Base { Cache cache; void save(long id) { cache.put(key(id), Names.TTL); } }",
                                "class Carts extends Base { void save(long id) { cache.put(key(id), 1); } }"),
                "Front",
                        List.of(
                                "class Front { Carts carts; UnifiedJedis jedis; void go(long id) { carts.save(id); jedis.expire(Names.CART + id, 3); } }",
                                "class Front { UnifiedJedis jedis; }")));
        List<String> names = List.copyOf(forms.keySet());
        for (String name : names) {
            write(name, forms.get(name).get(0));
        }
        Random random = new Random(seed);
        Set<String> seen = new HashSet<>();
        for (int edit = 0; edit < 60; edit++) {
            String name = names.get(random.nextInt(names.size()));
            write(name, forms.get(name).get(random.nextInt(forms.get(name).size())));

            String fresh = printed(new Summarizer(Models.builtIn()));
            assertThat(printed(summarizer)).as("edit %d, of %s", edit, name).isEqualTo(fresh);
            seen.add(fresh);
        }
        assertThat(seen).hasSizeGreaterThan(5);
    }

    @ParameterizedTest
    @EnumSource(Limit.class)
    void theManualHasEveryLimit(Limit limit) throws IOException {
        assertThat(Files.readString(Path.of("../docs/architecture.md")))
                .contains(String.format(Locale.ROOT, "| %,d %s |", limit.size(), limit.counted()));
    }
}
