package dev.redlint.audit.dump;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Keys;
import dev.redlint.project.input.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The forms that no server at hand writes, and bad input. Dumps of real servers are tested through the command line. */
@Timeout(120)
class DumpsTest {
    @TempDir
    Path folder;

    @Test
    void theChecksumIsRedisOwn() {
        assertThat(Crc64.update(0, "123456789".getBytes(ISO_8859_1), 9)).isEqualTo(0xE9C6D914C4B8D9CAL);
    }

    /** Each has the one key {@code k}, which is 016b. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REDIS0006 | fd00000070 00 016b c139 30                                  | a string of 5 bytes
            REDIS0006 | 01 016b 02 0161 0162                                        | a list of 2 elements
            REDIS0006 | 03 016b 02 0161 03312e35 0162 fe                            | a sorted set of 2 members
            REDIS0006 | 09 016b 07 01 0161 010062 ff                                | a hash of 1 field
            REDIS0006 | 0a 016b 0f 0f000000 0c000000 0200 00f2 02f3 ff              | a list of 2 elements
            REDIS0012 | 16 016b 02 00 0161 0162 05 0163 0164                        | a hash of 2 fields
            REDIS0013 | f3 01 01020304 0205 050161 00 00 016b 0176                  | a string of 1 byte
            REDIS0009 | f7 810102030405060708 0202 0300000000 00 00 016b 0176       | a string of 1 byte
            VALKEY080 | f3 036a6f62 01 00 05 16 016b 01 0161 0162 ffffffffffffffff  | a hash of 1 field
            """)
    void readsOldAndRareForms(String header, String records, String key) throws IOException {
        Census census = read(dump(header, records));

        assertThat(census.keys()).isEqualTo(1);
        assertThat(census.byShape().get("k").biggest.describe()).isEqualTo(key);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            REDIS0015 |                                        | is a newer dump (REDIS0015)
            VALKEY081 |                                        | is a newer dump (VALKEY081)
            PK-archive|                                        | is not a Redis dump
            REDIS0014 | 00 016b 0176 63 016b                   | is damaged at byte 19, after 1 key: a record has the unknown type 99
            REDIS0014 | 00 817fffffffffffffff                  | is cut off at byte
            REDIS0014 | 00 016b 81ffffffffffffffff             | a length is out of range
            REDIS0014 | 00 c3 01 807fffffff 00                 | a compressed string is not valid
            REDIS0014 | 02 016b 817fffffffffffffff 0161        | is damaged at byte
            REDIS0014 | ff 0000000000000000 2a320d0a           | as in an append-only file
            """)
    void namesWhatIsWrongAndAllocatesNothingForAFalseLength(String header, String records, String message) {
        assertThatThrownBy(() -> read(dump(header, records == null ? "" : records)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void readsAGzippedDumpAndRefusesACutOne() throws IOException {
        ByteArrayOutputStream zipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(zipped)) {
            out.write(real());
        }

        assertThat(read(zipped.toByteArray()).keys())
                .isEqualTo(read(real()).keys())
                .isGreaterThan(10);
        assertThatThrownBy(() -> read(Arrays.copyOf(zipped.toByteArray(), zipped.size() - 3)))
                .hasMessageContaining("is cut off");
    }

    @Test
    void aDumpThatIsCutAnywhereIsRefused() throws IOException {
        byte[] whole = real();
        assertThatThrownBy(() -> read(new byte[0])).hasMessage("dump.rdb is empty");
        for (int length = 1; length < whole.length; length++) {
            byte[] cut = Arrays.copyOf(whole, length);
            assertThatThrownBy(() -> read(cut)).hasMessageContaining("is cut off at byte");
        }
    }

    @Test
    void noDamagePassesOrCrashes() throws IOException {
        Random random = new Random(15);
        byte[] whole = real();
        for (int round = 0; round < 2000; round++) {
            byte[] damaged = whole.clone();
            for (int changes = 1 + random.nextInt(4); changes > 0; changes--) {
                damaged[9 + random.nextInt(whole.length - 9)] =
                        (byte) (random.nextBoolean() ? random.nextInt() : 0x80 + 0x43 * random.nextInt(2));
            }
            if (!Arrays.equals(damaged, whole)) {
                assertThatThrownBy(() -> read(damaged)).as("round %d", round).isInstanceOf(BadInputException.class);
            }
        }
    }

    private Census read(byte[] dump) throws IOException {
        Census census = Keys.census();
        new Dumps(List.of(Files.write(folder.resolve("dump.rdb"), dump)), file -> "dump.rdb").read(census);
        return census;
    }

    /** With a checksum of zero, which stands for none. */
    private static byte[] dump(String header, String records) {
        return HexFormat.of()
                .parseHex(HexFormat.of().formatHex(header.getBytes(ISO_8859_1)) + "fe00" + records.replace(" ", "")
                        + "ff" + "00".repeat(8));
    }

    /** Redis 8.8 wrote it, with a small key of each type and encoding, a function, and LFU counts. */
    private static byte[] real() throws IOException {
        try (InputStream in = DumpsTest.class.getResourceAsStream("every-type.rdb")) {
            return in.readAllBytes();
        }
    }
}
