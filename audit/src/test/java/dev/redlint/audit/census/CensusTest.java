package dev.redlint.audit.census;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CensusTest {
    private final Random random = new Random(15);
    private final Census census = Keys.census("known:*");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            order:%d:items             | order:*:items
            cart:{%d}:items            | cart:{*}:items
            {CART}_%d                  | {CART}_*
            user::id:%d                | user::id:*
            sms:+4477009%d:2024-01-01  | sms:*
            user%d                     | user*
            login:ann.lee%d@mail.test  | login:*
            ann.lee@mail%d.test:cart   | *:cart
            订单:%d                     | 订单:*
            %d                         | *
            """)
    void aShapeKeepsTheWordsThatItsKeysShare(String form, String shape) {
        add(20, i -> form.replace("%d", "" + i));

        assertThat(census.byShape()).containsOnlyKeys(shape);
    }

    @Test
    void aRareWordMayBeANameOrATokenAndIsHidden() {
        add(1, i -> "leaderboard");
        add(1, i -> "reset:alice");
        add(1, i -> "token_qwertyuiop");
        add(1, i -> "xKqPzLmNvBcD");
        add(2, i -> "profile:bob:" + i);

        assertThat(census.byShape()).containsOnlyKeys("leaderboard", "reset:*", "token_*", "*", "profile:*");
    }

    @Test
    void endlessWordsMakeFewShapesAndLoseNoKey() {
        add(150_000, i -> switch (i % 5) {
            case 0 -> "user:" + word() + ":cart";
            case 1 -> word();
            case 2 -> "session:" + new UUID(random.nextLong(), random.nextLong());
            case 3 -> "user:count:" + i;
            default -> "known:" + word();
        });

        Map<String, Tally> shapes = census.byShape();
        assertThat(shapes).containsOnlyKeys("user:*:cart", "*", "session:*", "user:count:*");
        assertThat(shapes.values()).allSatisfy(tally -> assertThat(tally.keys()).isEqualTo(30_000));
        assertThat(census.byPattern().get("known:*").keys()).isEqualTo(30_000);
    }

    @Test
    void anyBytesAreCounted() {
        for (int i = 0; i < 30_000; i++) {
            Entry entry = Keys.key(random.ints(random.nextInt(300), 0, 9)
                    .mapToObj(at -> "ab:_{}1@*".substring(at, at + 1))
                    .collect(joining()));
            if (i % 2 == 0) {
                random.nextBytes(entry.key);
            }
            census.add(entry, 0);
        }

        assertThat(census.byShape().values().stream().mapToLong(Tally::keys).sum())
                .isEqualTo(30_000);
    }

    @Test
    void aBurstOfExpiriesStandsOutFromASteadyFlow() {
        Expiries steady = new Expiries();
        Expiries burst = new Expiries();
        for (int i = 0; i < 1_000_000; i++) {
            steady.add(1000 + random.nextInt(600));
            burst.add(i % 200 == 0 ? 5000 : 1000 + random.nextInt(2_592_000));
        }

        assertThat(steady.burst()).isEmpty();
        assertThat(burst.burst().orElseThrow().second()).isEqualTo(5000);
        assertThat(burst.burst().orElseThrow().keys()).isBetween(4500L, 5005L);
    }

    private void add(int count, IntFunction<String> name) {
        for (int i = 0; i < count; i++) {
            census.add(Keys.key(name.apply(i)), 0);
        }
    }

    private String word() {
        return random.ints(10, 'a', 'z' + 1).mapToObj(Character::toString).collect(joining());
    }
}
