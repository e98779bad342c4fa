package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.redlint.cli.AuditReply.Alert;
import dev.redlint.cli.AuditReply.Call;
import dev.redlint.cli.AuditReply.Row;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** From the keys of a real server to the lines of a project. */
class AuditFindingsIT {
    private static final String FILE = Shop.SOURCES + "Store.java";

    @RegisterExtension
    final RedisProcess.Starter starter = new RedisProcess.Starter();

    private Shop shop;
    private RedisProcess server;

    @BeforeEach
    void start(@TempDir Path project, @TempDir Path data) throws Exception {
        shop = Shop.in(project);
        shop.write("CODEOWNERS", "* @shop @platform\n");
        shop.write(FILE, """
                package shop; public class Store { redis.clients.jedis.Jedis jedis;
                public void price(long id, String json) { jedis.set("price:" + id, json); }
                public void restock(String sku) { jedis.hincrBy("stock", sku, 1); }
                public Object stock() { return jedis.hgetAll("stock"); }
                public Object followers(long id) { return jedis.smembers("followers:" + id); }
                public void sale(long id) { jedis.setex("price:" + id + ":sale", 600, "1"); }
                }""");
        server = starter.start(RedisProcess.NEWEST, data, "save \"\"");
        server.lua("""
                for i = 1, 2000 do r('SET', 'price:' .. i, 'v') end
                for i = 1, 6000 do r('HSET', 'stock', 'sku' .. i, i) end
                r('SET', '\\172\\237\\0\\5t\\0\\7price:0', 'v')
                r('SADD', 'followers:1', 'ann', 'bob')""");
    }

    @Test
    void theDataConfirmsAndClearsTheStaticFindings() {
        for (String source : List.of(server.save().toString(), server.address())) {
            AuditReply audit = AuditReply.of(shop.root(), source);

            assertThat(audit.findings().subList(0, 2))
                    .extracting(Alert::confirms, alert -> alert.calls().get(0).line(), Alert::owners)
                    .containsExactly(
                            tuple("full-collection-read", 4, List.of("@shop", "@platform")),
                            tuple("missing-ttl", 2, List.of("@shop", "@platform")));
            assertThat(audit.findings().get(0).message()).startsWith("this HGETALL reads a hash of 6,000 fields");
            assertThat(audit.smallKeys()).containsExactly("followers:*");
            assertThat(audit.row("price:*").keys()).isEqualTo(2001);
            assertThat(audit.row("price:*").writers()).containsExactly(new Call(null, FILE, 2));
            assertThat(audit.found("no-writer")).extracting(Alert::subject).containsExactly("followers:*");
            assertThat(shop.run("audit", source).status()).isEqualTo(1);
            assertThat(shop.run("audit", source, "--fail-on", "never").status()).isZero();
        }
    }

    @Test
    void theSettingsMoveTheLimits() throws Exception {
        shop.write(
                "redlint.yml",
                "permanent-keys: ['price:*', stock]\nsmall-keys: stock\naudit-big-collection: 6000\naudit-big-string: 1KB");
        server.lua(
                "r('SET', 'price:1', string.rep('x', 1025)) r('SET', 'price:1:sale', string.rep('x', 1024), 'EX', 600)");

        for (String source : List.of(server.save().toString(), server.address())) {
            assertThat(AuditReply.of(shop.root(), source).findings())
                    .filteredOn(alert -> alert.severity().equals("error"))
                    .extracting(Alert::check, Alert::subject)
                    .containsExactly(tuple("big-string", "price:*"), tuple("not-small", "stock"));
        }
    }

    @Test
    void findsKeysThatExpireTogetherAndWhatGrew() {
        shop.run("audit", server.address(), "--format", "json=night/last.json");
        server.lua(
                "local at = r('TIME')[1] + 5000 for i = 1, 1500 do r('SET', 'price:' .. i .. ':sale', 1, 'PXAT', at .. '400') end");

        for (String source : List.of(server.save().toString(), server.address())) {
            assertThat(AuditReply.of(shop.root(), source).found("expiry-burst"))
                    .extracting(Alert::subject)
                    .containsExactly("price:*:sale");
        }
        assertThat(AuditReply.of(shop.root(), server.address(), "--since", "night/last.json")
                        .growth())
                .first()
                .extracting(Row::pattern, Row::keys)
                .containsExactly("price:*:sale", 1500L);
    }

    @Test
    void theSlowLogAndTheServersOwnStateAreRead() throws Exception {
        server.send("CONFIG SET slowlog-log-slower-than 0");
        server.send("HGETALL stock");
        server.send("CONFIG SET slowlog-log-slower-than 10000 maxclients 1");
        try (Socket rejected = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            assertThat(rejected.getInputStream().read()).isEqualTo('-');
        }
        server.send("SET passing v EX 600");
        server.send("CONFIG SET maxclients 100 maxmemory-policy volatile-lru maxmemory 1");

        AuditReply audit = AuditReply.of(shop.root(), server.address());

        assertThat(audit.found("slow-command"))
                .filteredOn(alert -> alert.subject().equals("stock"))
                .flatExtracting(Alert::calls)
                .containsExactly(new Call(null, FILE, 4));
        assertThat(audit.findings())
                .extracting(Alert::check)
                .contains("memory-limit", "evictions", "rejected-connections");
        assertThat(audit.found("server-config"))
                .extracting(alert -> alert.message().replaceFirst("\\S+ ", ""))
                .containsExactly(
                        "idle connections are never closed",
                        "any client may send KEYS, FLUSHALL, FLUSHDB, MONITOR, SHUTDOWN");
    }

    @Test
    void keyMapsStandInForTheSource(@TempDir Path elsewhere) throws Exception {
        String map = shop.run("keys", "--format", "json").out();
        Files.writeString(elsewhere.resolve("orders.json"), map);
        Files.writeString(elsewhere.resolve("billing.json"), map);

        AuditReply audit =
                AuditReply.of(elsewhere, server.save().toString(), "--keys", "orders.json", "--keys", "billing.json");

        assertThat(audit.row("price:*").writers())
                .containsExactly(new Call("orders", FILE, 2), new Call("billing", FILE, 2));
        assertThat(audit.found("shared-pattern"))
                .hasSize(3)
                .allMatch(alert -> alert.owners().contains("@shop"));
    }

    @Test
    void aKeyStaysTextInEveryFormat() {
        server.lua("r('SET', '=cmd|\"<script>\\27[2J\\n\\255\\\\', string.rep('x', 20000))");
        String dump = server.save().toString();

        assertThat(shop.run("audit", dump, "--full-keys").out())
                .contains("=cmd|\"<script>\\x1b[2J\\x0a\\xff\\")
                .doesNotContain("\u001B");
        assertThat(shop.run("audit", dump, "--full-keys", "--format", "html").out())
                .contains("&lt;script&gt;")
                .doesNotContain("<script");
        assertThat(shop.run("audit", dump, "--format", "csv").out().lines())
                .noneMatch(line -> line.matches("(.*,)?\"[=+@-].*"))
                .filteredOn(line -> line.contains("\"big-collection\""))
                .extracting(line -> line.split(",", 2)[0])
                .containsExactly("\"'@shop\"", "\"'@platform\"");
    }

    @Test
    void aPatternStaysTextInAPrometheusLabel() throws Exception {
        shop.write(
                Shop.SOURCES + "Odd.java",
                "package shop; public class Odd { redis.clients.jedis.Jedis jedis; public void put(long id) { jedis.set(\"a\\\"b\\\\c\\n\" + id, \"v\"); } }");
        server.send("SET", "a\"b\\c\n1", "v");

        assertThat(shop.run("audit", server.save().toString(), "--format", "prometheus")
                        .out()
                        .lines())
                .contains(
                        "redlint_audit_pattern_keys{pattern=\"a\\\"b\\\\c\\\\u000A*\",from=\"code\",owners=\"@shop @platform\"} 1")
                .allMatch(line -> line.matches("# (HELP|TYPE) .*|redlint_audit_\\w+(\\{.*})? \\d+"));
    }
}
