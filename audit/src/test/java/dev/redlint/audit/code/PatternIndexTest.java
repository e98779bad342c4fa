package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PatternIndexTest {
    @Test
    void theMostLiteralPatternComesFirst() {
        PatternIndex index =
                new PatternIndex(List.of("cart:*", "*:items", "cart:{*}:items", "cart:{1}:items", "order:*"));

        assertThat(index.all("cart:{1842}:items".getBytes(UTF_8)))
                .containsExactly("cart:{*}:items", "*:items", "cart:*");
        assertThat(index.all("cart:{1}:items".getBytes(UTF_8))).first().isEqualTo("cart:{1}:items");
    }

    @Test
    void onlyTheStarIsSpecial() {
        PatternIndex index = new PatternIndex(List.of("a?[b].*", "订单:*"));

        assertThat(index.all("a?[b].1".getBytes(UTF_8))).containsExactly("a?[b].*");
        assertThat(index.all("axb.1".getBytes(UTF_8))).isEmpty();
        assertThat(index.all("订单:7".getBytes(UTF_8))).containsExactly("订单:*");
    }

    @Test
    void agreesWithRegularExpressions() {
        Random random = new Random(15);
        int matched = 0;
        for (int round = 0; round < 200; round++) {
            PatternIndex index =
                    new PatternIndex(Stream.generate(() -> text(random, "ab:*").replaceAll("\\*+", "*"))
                            .limit(12)
                            .toList());
            for (int i = 0; i < 50; i++) {
                String key = text(random, "abc:");
                List<String> expected = index.patterns().stream()
                        .filter(pattern -> key.matches(pattern.replace("*", ".*")))
                        .toList();

                assertThat(index.all(key.getBytes(UTF_8))).isEqualTo(expected);
                assertThat(index.best(key.getBytes(UTF_8), key.length()))
                        .isEqualTo(
                                expected.isEmpty()
                                        ? PatternIndex.NONE
                                        : index.patterns().indexOf(expected.get(0)));
                matched += expected.size();
            }
        }
        assertThat(matched).isGreaterThan(1000);
    }

    private static String text(Random random, String letters) {
        return random.ints(random.nextInt(7), 0, letters.length())
                .mapToObj(at -> letters.substring(at, at + 1))
                .collect(Collectors.joining());
    }
}
