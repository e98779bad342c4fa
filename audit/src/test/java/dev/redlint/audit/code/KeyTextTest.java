package dev.redlint.audit.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.util.List;
import org.junit.jupiter.api.Test;

class KeyTextTest {
    @Test
    void decodesWhatTheJdkSerializes() throws IOException {
        for (Object key : List.of("user:42", "订单:7", "", 1842L, -7)) {
            assertThat(KeyText.decoded(serialized(key))).asString(UTF_8).isEqualTo(key.toString());
        }
        assertThat(KeyText.decoded(serialized(1.5))).isEqualTo(serialized(1.5));
    }

    @Test
    void showsNothingThatATerminalWouldObey() {
        assertThat(KeyText.shown("é\u001B[2J\n\u202Ex".getBytes(UTF_8))).isEqualTo("é\\x1b[2J\\x0a\\xe2\\x80\\xaex");
        assertThat(KeyText.shown(new byte[] {'a', (byte) 0xFF, (byte) 0xE8, (byte) 0xAE}))
                .isEqualTo("a\\xff\\xe8\\xae");
    }

    @Test
    void takesAKeyAsRedisCliPrintsIt() throws IOException {
        assertThat(KeyText.typed("\"\\xac\\xed\\x00\\x05t\\x00\\auser:42\"")).isEqualTo(serialized("user:42"));
        assertThat(KeyText.typed("dir\\new")).asString(UTF_8).isEqualTo("dir\\new");
    }

    private static byte[] serialized(Object key) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(key);
        }
        return bytes.toByteArray();
    }
}
