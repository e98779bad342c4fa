package dev.redlint.output.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.Redlint;
import dev.redlint.output.filter.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each release's folder holds a small project, and the baseline that the released jar wrote for it. */
class ReleasedBaselineTest {
    @ParameterizedTest
    @CsvSource("0.1.0, 14")
    void stillHidesItsFindings(String release, int entries, @TempDir Path root) throws IOException {
        for (String file : List.of("Kiosk.java", "redlint-baseline.txt")) {
            Files.copy(Path.of("src/test/resources/released", release, file), root.resolve(file));
        }
        Redlint redlint = new Redlint(Redlint.config(root));

        Result result = redlint.check(redlint.discovery(root).project());

        assertThat(result.findings()).isEmpty();
        assertThat(result.hidden().baselined()).hasSize(entries);
        assertThat(result.leftovers().staleEntries()).isEmpty();
    }
}
