package dev.redlint.fact.key;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SlotsTest {

    /** The answers of a server's CLUSTER KEYSLOT. */
    @ParameterizedTest
    @CsvSource({"a, 15495", "stock:total, 3486", "{}x, 10595", "键, 16043"})
    void hashesAsTheServerDoes(String key, int slot) {
        assertThat(Slots.slot(key)).isEqualTo(slot);
    }
}
