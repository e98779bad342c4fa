package dev.redlint.fact.cache;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.summary.effect.Key;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeyHintsTest {
    @ParameterizedTest
    @CsvSource({
        "rooms:, t_room, true",
        "room:, room_3, true",
        "v2:room:, room, true",
        "rank2:, rank2, true",
        "rank2:, rank3, false"
    })
    void aKeyNamesATable(String key, String table, boolean names) {
        assertThat(new KeyHints(new Key(List.of(new Key.Literal(key)))).names(table))
                .isEqualTo(names);
    }
}
