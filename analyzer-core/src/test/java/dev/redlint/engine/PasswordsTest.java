package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Format;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** No report shows a literal that reaches a password. Each case stands on the line of a finding. */
class PasswordsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "void a() { new JedisPool(config, host, 6379, 2000, \"hunter2\"); }",
                "void a() { new JedisPooled(host, 6379, \"me\", \"hunter2\"); }",
                "void a() { new JedisSentinelPool(host, nodes, \"hunter2\"); }",
                "void a() { new JedisCluster(nodes, 1, 1, 1, \"hunter2\", config); }",
                "void a() { String p = \"hunter2\"; jedis.auth(p); }",
                "static final String P = \"hun\" + \"ter2\"; void a() { jedis.auth(\"me\", P); }",
                "String p; A() { p = \"hunter2\"; } void a() { jedis.auth(this.p); }",
                "void a() { open(\"hunter2\"); } void open(String word) { jedis.auth(word.trim()); }",
                "void a() { new Far().connect(\"hunter2\"); }",
                "class Base { Base(String word) { jedis.auth(word); } } class Heir extends Base { Heir() { super(\"hunter2\"); } }",
                "static final String SHARED = \"hunter2\";",
                "String word() { return \"hunter2\"; } void a() { jedis.auth(word()); }",
                "record Login(String host, String word) {} Login l = new Login(host, \"hunter2\"); void a() { jedis.auth(l.word()); }",
                "@lombok.Data static class Login { String word; } void a(Login l) { l.setWord(\"hunter2\"); jedis.auth(l.getWord()); }",
                "void a() { String p = \"hunter2\"; jedis.configSet(\"requirepass\", p); }",
                "static final String NAME = \"masterauth\", P = \"hunter2\"; void a() { jedis.configSet(NAME, P); }",
                "void a() { String p = \"hunter2\"; jedis.sendCommand(Protocol.Command.AUTH, p); }",
                "void a() { String p = \"hunter2\"; connection.execute(\"AUTH\", p.getBytes()); }",
                "void a() { String p = \"hunter2\"; new Jedis(URI.create(\"redis://:\" + p + \"@\" + host)); }",
                "void a() { String p = \"hunter2\"; jedis.aclSetUser(\"me\", \"on\", \">\" + p); }",
                "void a() { jedis.eval(\"redis.call('AUTH', 'hunter2')\"); server.setting(\"requirepass hunter2\"); }",
                "void a() { String p = \"hunter2\"; io.lettuce.core.RedisURI.builder().withPassword(p.toCharArray()); }",
                "void a() { String p = \"hun\\\"ter2\"; settings.setPassword(RedisPassword.of(p)); }",
                "@Value(\"${spring.redis.password:hunter2}\") String p;",
                "void a(com.acme.Kit kit) { kit.open(host, \"hunter2\"); }",
            })
    void aLiteralThatReachesAPasswordIsMasked(String members, @TempDir Path root) throws IOException {
        Analyses.write(root, "redlint.yml", """
                models: |
                  library Kit
                  package com.acme
                  type Kit
                    open(_, password)
                    get(key) = GET
                """);
        Analyses.write(root, "Far.java", """
                import redis.clients.jedis.Jedis;
                class Far {
                    Jedis jedis;
                    void connect(String word) { jedis.auth(word); }
                    void again() { jedis.auth(A.SHARED); }
                }
                """);
        Analyses.write(root, "A.java", """
                import redis.clients.jedis.*;
                class A {
                    Jedis jedis;
                    String host = "shown.example"; void all() { jedis.keys("cart:*"); } %s
                }
                """.formatted(members));
        Result result = Analyses.of(root);

        for (Format format : Format.values()) {
            assertThat(format.report().render(result)).doesNotContain("ter2");
        }
        assertThat(Format.HTML.report().render(result)).contains("shown.example", "cart:*", "****");
    }

    @Test
    void theSearchStaysWithTextThatReachesAClient(@TempDir Path root) throws IOException {
        Analyses.write(root, "A.java", """
                class A {
                    static class Login { String name; String word; void setWord(String word) {} }
                    static class Note { void setWord(String word) {} }
                    redis.clients.jedis.Jedis jedis;
                    void open(Login login, Note note) {
                        note.setWord("a note");
                        login.setWord("hunter2");
                        jedis.auth(tidy(word(login)));
                        jedis.echo(tidy("a greeting"));
                        jedis.keys("*");
                    }
                    String word(Login login) { return login.word; }
                    String tidy(String text) { return text.trim(); }
                    void start() { open(new Login("a name"), null); }
                }
                """);

        assertThat(Analyses.of(root).passwords()).containsExactly("hunter2");
    }
}
