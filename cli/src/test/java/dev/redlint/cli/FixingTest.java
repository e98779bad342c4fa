package dev.redlint.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixingTest {
    private static final String TWO_STEPS = "if (jedis.setnx(key, value) == 0) { return; }\njedis.expire(key, 30)";
    private static final String ONE_STEP = "jedis.set(key, value, SetParams.setParams().nx().ex(30))";

    private Shop shop;
    private Path helper;
    private String before;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        shop = Shop.in(folder);
        shop.write("pom.xml", """
                <project><modelVersion>4.0.0</modelVersion><groupId>shop</groupId><artifactId>shop</artifactId><version>1</version>
                <dependencies><dependency>
                <groupId>redis.clients</groupId><artifactId>jedis</artifactId><version>5.2.0</version>
                </dependency></dependencies></project>""");
        helper = shop.helper(TWO_STEPS);
        before = Files.readString(helper);
    }

    @Test
    void thePreviewWritesNothing() {
        Reply reply = shop.run("check", "--diff");

        assertThat(reply.status()).isEqualTo(1);
        assertThat(reply.out())
                .startsWith("--- a/" + Shop.SOURCES + "Cache.java")
                .contains(ONE_STEP);
        assertThat(helper).hasContent(before);
    }

    @Test
    void theFixLeavesACleanRunAndNothingToPreview() {
        assertThat(shop.run("check", "--fix").status()).isZero();

        assertThat(helper).content().contains(ONE_STEP).doesNotContain("expire");
        assertThat(shop.run("check", "--diff")).returns(0, Reply::status).returns("", Reply::out);
    }

    @Test
    void whatTheBaselineAcceptsIsFixedOnlyOnRequest() {
        shop.run("baseline");

        shop.run("check", "--fix");
        assertThat(helper).hasContent(before);

        shop.run("check", "--fix", "--no-baseline");
        assertThat(helper).content().contains(ONE_STEP);
    }
}
