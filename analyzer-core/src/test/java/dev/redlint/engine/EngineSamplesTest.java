package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.fixtures.Sample;
import dev.redlint.output.filter.Result;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class EngineSamplesTest {
    @ParameterizedTest
    @MethodSource("dev.redlint.fixtures.Samples#all")
    void reportsExactlyTheMarks(Sample sample) {
        Result result = Analyses.of(sample.directory());

        assertThat(result.problems()).isEmpty();
        assertThat(Analyses.marks(result))
                .filteredOn(found -> sample.covers(found.rule()))
                .containsExactlyInAnyOrderElementsOf(sample.marks());
    }

    @ParameterizedTest
    @MethodSource("dev.redlint.fixtures.Samples#all")
    void findsOnDemandWhatParsingEverythingFinds(Sample sample) {
        assertThat(Analyses.of(sample.directory()).findings())
                .hasSizeGreaterThanOrEqualTo(sample.marks().size())
                .hasToString(
                        Analyses.ofEverything(sample.directory()).findings().toString());
    }
}
