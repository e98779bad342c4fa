package dev.redlint.audit.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.audit.census.Keys;
import dev.redlint.audit.census.Survey;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The states that a test cannot bring a real server into. */
class ServerChecksTest {
    @Test
    void reportsWastedMemoryAndASlowFork() {
        assertThat(messages(Map.of(
                        "used_memory", "1073741824", "used_memory_rss", "2147483648", "latest_fork_usec", "740000")))
                .containsExactly(
                        "one: the process holds 2.0 GB for 1.0 GB of data, a ratio of 2.0",
                        "one: the last fork stopped the server for 740 ms");
    }

    @Test
    void anAlmostEmptyServerIsNotFragmented() {
        assertThat(messages(
                        Map.of("used_memory", "1000000", "used_memory_rss", "9000000", "latest_fork_usec", "500000")))
                .isEmpty();
    }

    private static List<String> messages(Map<String, String> info) {
        Survey.Server server = new Survey.Server("one", info, List.of(), List.of(), List.of());
        return ServerChecks.of(server, Keys.DEFAULT_LIMITS).stream()
                .map(Alert::message)
                .toList();
    }
}
