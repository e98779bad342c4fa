package dev.redlint.audit.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.project.input.BadInputException;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AddressTest {
    @Test
    void readsEachPart() {
        assertThat(Address.parse("redis://127.0.0.1"))
                .isEqualTo(new Address(false, "", "127.0.0.1", 6379, OptionalInt.empty()));
        assertThat(Address.parse("rediss://a%40b@[::1]:6380/2"))
                .isEqualTo(new Address(true, "a@b", "::1", 6380, OptionalInt.of(2)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "redis://:hunter2@127.0.0.1",
                "redis://me:hunter2@x@127.0.0.1",
                "redis://127.0.0.1?password=hunter2",
                "http://hunter2@127.0.0.1",
                "redis://127.0.0.1:99999",
                "redis://"
            })
    void anErrorNeverQuotesTheAddress(String address) {
        assertThatThrownBy(() -> Address.parse(address))
                .isInstanceOf(BadInputException.class)
                .hasMessageNotContaining("hunter2");
    }
}
