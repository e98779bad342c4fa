package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What makes the audit safe to point at production, by the server's own account. */
class AuditSafetyIT {
    private static final String FILL = """
            for i = 1, 3000 do r('SET', 'sms:+4477009' .. i, 'secret-value') end
            for i = 1, 6000 do r('HSET', 'cart:secret-token-1', 'secret-field' .. i, 'secret-value') end
            """;
    /** Redis 6 counts a subcommand under its command. */
    private static final String CHEAP_READS =
            "hello|auth|select|readonly|info|dbsize|scan|type|pttl|strlen|hlen|llen|scard|zcard|xlen"
                    + "|memory(.usage)?|object(.freq)?|client(.setname|.no-touch)?|config(.get|.resetstat)?|slowlog(.get)?|acl(.getuser)?|command(.info)?";

    @RegisterExtension
    final RedisProcess.Starter starter = new RedisProcess.Starter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @MethodSource("dev.redlint.cli.RedisProcess#programs")
    void sendsOnlyCheapReadsAndLeavesCountsAlone(String program) throws Exception {
        RedisProcess server = filled(program, "maxmemory-policy allkeys-lfu\nlfu-log-factor 0\nlfu-decay-time 0");
        server.lua(
                "r('SET', 'hot:1', 'v') for i = 1, 100 do r('GET', 'hot:1') end r('SET', 'page:1', string.rep('x', 20000))");
        String counts =
                "local sum = 0 for _, k in ipairs(r('KEYS', '*')) do sum = sum + r('OBJECT', 'FREQ', k) end return sum";
        long before = (Long) server.lua(counts);
        boolean canLeaveAlone = !server.text("INFO server").matches("(?s).*redis_version:(6\\.|7\\.0).*");
        server.send("CONFIG RESETSTAT");

        AuditReply audit = AuditReply.of(folder, server.address());

        Map<String, Long> calls = server.calls();
        assertThat(calls.keySet()).contains("scan").allMatch(command -> command.matches(CHEAP_READS));
        assertThat(calls.get("pttl")).isEqualTo(3003);
        assertThat((Long) server.lua(counts) - before).isEqualTo(canLeaveAlone ? 0 : 1);
        assertThat(audit.found("hot-key"))
                .extracting(AuditReply.Alert::subject)
                .containsExactlyInAnyOrder("hot:*", "cart:*");
        assertThat(AuditReply.of(folder, server.save().toString()).found("hot-key"))
                .hasSize(2);
    }

    @Test
    void theUserOfTheDocsSkipsNothing() throws Exception {
        RedisProcess server = filled(RedisProcess.NEWEST, "");
        String docs = Files.readString(Path.of("../docs/audit.md"));
        String user = docs.substring(docs.indexOf("ACL SETUSER"))
                .split("\n```", 2)[0]
                .replaceAll("[\\s\\\\]+", " ")
                .replace("'", "");
        server.send(user.replace("PASSWORD", "hunter2"));

        AuditReply audit = AuditReply.of(AuditReply.withPassword("hunter2", folder, as("redlint", server)));

        assertThat(audit.skipped()).isEmpty();
        assertThat(audit.totals().keys()).isEqualTo(3001);
        assertThat((List<?>) server.send("ACL LOG")).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.cli.RedisProcess#programs")
    void aUserWhoMayOnlyReadIsToldWhatWasSkipped(String program) throws Exception {
        RedisProcess server = filled(program, "user reader on nopass ~* +@read -memory");

        AuditReply audit = AuditReply.of(folder, as("reader", server));

        assertThat(audit.totals().keys()).isEqualTo(3001);
        assertThat(audit.found("big-collection")).hasSize(1);
        assertThat(audit.found("server-config")).isEmpty();
        assertThat(String.join("\n", audit.skipped()))
                .contains(
                        "the slow log: SLOWLOG GET is denied",
                        "CONFIG GET is denied",
                        "INFO is denied",
                        "MEMORY USAGE is denied",
                        "hot keys",
                        "databases after 0");
    }

    @Test
    void noFormatShowsAValueOrTheVariablePartOfAKey() throws Exception {
        RedisProcess server = filled(RedisProcess.NEWEST, "");
        server.send("CONFIG SET slowlog-log-slower-than 0");
        server.send("ECHO secret-word");
        server.send("HSET cart:secret-token-1 secret-field secret-value");
        server.send("CONFIG SET slowlog-log-slower-than 10000");

        for (String format : List.of("text", "html", "json", "prometheus", "csv")) {
            Reply reply = Reply.of(folder, "audit", server.address(), "--format", format);
            assertThat(reply.out() + reply.err()).contains("cart:*").doesNotContain("secret", "4477009");
        }
        assertThat(Reply.of(folder, "audit", server.address(), "--full-keys").out())
                .contains("cart:secret-token-1", "ECHO is in the slow log once")
                .doesNotContain("secret-value", "secret-field", "secret-word");
    }

    @Test
    void aWrongOrMissingPasswordIsAnError() throws Exception {
        RedisProcess server = starter.start(RedisProcess.NEWEST, folder, "requirepass right");

        Reply wrong = AuditReply.withPassword("hunter2", folder, server.address());
        Reply missing = AuditReply.withPassword("", folder, server.address());

        assertThat(wrong.err()).contains("refused the login").doesNotContain("hunter2");
        assertThat(missing.err()).contains("needs a password; put it in REDISCLI_AUTH");
        assertThat(List.of(wrong, missing))
                .allMatch(reply -> reply.status() == 2 && reply.out().isEmpty());
    }

    @Test
    void aServerThatGoesAwayLeavesNoReport() throws Exception {
        RedisProcess server = filled(RedisProcess.NEWEST, "");

        CompletableFuture<Reply> running = CompletableFuture.supplyAsync(
                () -> Reply.of(folder, "audit", server.address(), "--rate", "50", "--format", "json=audit.json"));
        RedisProcess.await(() -> server.calls().containsKey("pttl"));
        assertThat(server.calls().get("pttl"))
                .as("keys asked about at that rate")
                .isLessThan(1500);
        server.kill();

        Reply reply = running.get();
        assertThat(reply.status()).isEqualTo(2);
        assertThat(reply.err())
                .containsPattern("lost the connection to 127.0.0.1:\\d+ after [\\d,]+ keys of database 0");
        assertThat(reply.out()).isEmpty();
        assertThat(folder.resolve("audit.json")).doesNotExist();
        assertThat(Reply.of(folder, "audit", server.address()).err()).contains("cannot connect to 127.0.0.1");
    }

    @Test
    void aSampleReadsFewKeysAndIsMarked() throws Exception {
        RedisProcess server = filled(RedisProcess.NEWEST, "");

        AuditReply audit = AuditReply.of(folder, server.address(), "--sample", "300");

        assertThat(server.calls().get("pttl")).isEqualTo(300);
        assertThat(audit.estimate()).isTrue();
        assertThat(audit.totals().keys()).isEqualTo(3001);
        assertThat(audit.row("sms:*").keys()).isBetween(2980L, 3001L);
        assertThat(Reply.of(folder, "audit", server.address(), "--sample", "300")
                        .out())
                .contains("Estimate from a sample of 300 keys");
    }

    private RedisProcess filled(String program, String config) throws Exception {
        RedisProcess server = starter.start(program, folder, "save \"\"\n" + config);
        server.lua(FILL);
        server.send("SLOWLOG RESET");
        return server;
    }

    private static String as(String user, RedisProcess server) {
        return server.address().replace("://", "://" + user + "@");
    }
}
