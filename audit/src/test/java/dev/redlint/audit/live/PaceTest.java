package dev.redlint.audit.live;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PaceTest {
    private static final long MILLI = 1_000_000;

    @Test
    void keepsToTheRateAndRestsLongerWhenTheServerSlows() {
        Pace pace = new Pace(20_000);

        assertThat(pace.restNanos(200, MILLI)).isEqualTo(9 * MILLI);
        assertThat(pace.restNanos(200, 50 * MILLI)).isEqualTo(150 * MILLI);
        assertThat(new Pace(0).restNanos(200, 50 * MILLI)).isZero();
    }
}
