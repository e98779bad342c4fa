package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Looking keys up, and the audit's bad input, which needs no server. */
class KeysCommandTest {
    /** As 0.1.0 wrote it. */
    private static final String OLD_MAP = """
            {"formatVersion": 1, "redlintVersion": "0.1.0", "keys": [
              {"pattern": "PATTERN", "key": "cart:{id}", "types": ["TYPE"], "ttls": ["none"], "uses": [
                {"access": "write", "command": "HSET", "method": "Carts.add", "location":
                  {"file": "Carts.java", "module": "billing", "line": 7, "column": 9, "endLine": 7, "endColumn": 30}}]}],
             "problems": []}
            """;

    private Shop shop;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.helper(Shop.SET);
        shop.caller("Carts", Shop.put("cart"));
        shop.caller("Items", "cache.put(\"cart:{\" + id + \"}:items\", \"v\");");
    }

    @Test
    void aRealKeyLeadsToItsWriterTheMostSpecificFirst() {
        Reply reply = shop.run("keys", "--match", "cart:{1842}:items");

        assertThat(reply.status()).isZero();
        assertThat(reply.out()).containsSubsequence("Items.java:2", "Carts.java:2", "The key fits 2 patterns");
        assertThat(shop.run("keys", "--match", "\\xac\\xed\\x00\\x05t\\x00\\x06cart:7")
                        .out())
                .contains("Carts.java:2")
                .doesNotContain("Items.java");
        assertThat(shop.run("keys", "--match", "order:1")).isEqualTo(new Reply(1, "The key fits no pattern.\n", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cart:*    | hash   | 1 | error[type-conflict]: "cart:*" is a string in shop and a hash in billing
            cart:*    | string | 1 | warning[shared-pattern]: "cart:*" is written by shop and by billing
            invoice:* | hash   | 0 | 3 key patterns and 0 collisions.
            """)
    void servicesCollideOnAPattern(String pattern, String type, int status, String message) throws IOException {
        shop.write("shop.json", shop.run("keys", "--format", "json").out());
        shop.write(
                "billing.json",
                "\uFEFF"
                        + OLD_MAP.replace("PATTERN", pattern)
                                .replace("TYPE", type)
                                .replace("\n", "\r\n"));

        Reply reply = shop.run("keys", "--keys", "shop.json", "--keys", "billing.json");

        assertThat(reply.out()).contains(message, "billing: Carts.java:7");
        assertThat(reply.status()).isEqualTo(status);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            keys --keys pom.xml                          | pom.xml is not a key map
            keys --keys newer.json                       | needs a newer redlint
            keys --keys map.json --keys ./map.json       | given twice
            audit                                        | audit takes dumps, or a server's address
            audit nowhere.rdb                            | nowhere.rdb: no such file or folder
            audit src                                    | src is a folder
            audit pom.xml                                | pom.xml is not a Redis dump
            audit cut.bin                                | cut.bin is cut off at byte 9
            audit cut.bin cut.bin                        | is given twice
            audit cut.bin --output cut.bin               | will not write a report over
            audit cut.bin --sample 10                    | --sample is for a live server
            audit cut.bin --since map.json               | map.json is not a report from
            audit cut.bin --format sarif                 | unknown format "sarif"
            audit cut.bin redis://127.0.0.1              | audit takes one server
            audit redis://127.0.0.1 --rate fast          | --rate takes a whole number
            audit redis://:hunter2@127.0.0.1             | put it in REDISCLI_AUTH
            """)
    void badInputGetsOneLineAndStatusTwo(String words, String message) throws IOException {
        shop.write("cut.bin", "REDIS0011");
        shop.write("map.json", OLD_MAP);
        shop.write("newer.json", "{\"formatVersion\": 2}");

        Reply reply = shop.run(words.split(" ", -1));

        assertThat(reply.err()).hasLineCount(1).startsWith("error: ").contains(message);
        assertThat(reply).extracting(Reply::status, Reply::out).containsExactly(2, "");
    }
}
