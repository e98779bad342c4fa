package dev.redlint.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.conformance.Observer.Traffic;
import dev.redlint.program.model.Flag;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The comparison must be able to fail, in each of its parts. */
class ClaimTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            SET K v NX EX 7000000,               true
            SET K v PX 7000000000 NX,            true
            SET K v NX PX 7000000,               false
            SET K v EX 7000000,                  false
            SETNX K v,                           false
            SET other v NX EX 7000000,           false
            EXPIRE K 7000000 NX,                 false
            MULTI ; SET K v NX EX 7000000,       false
            """)
    void aSetIfAbsentForSomeSecondsIsOnlyThat(String commands, boolean holds) {
        Claim claim = new Claim(1, Claim.Edge.NONE);
        claim.command = "SET";
        claim.flags.add(Flag.NX);
        claim.unitMillis = 1000;
        Traffic traffic = traffic(commands.replace("K", claim.nextKey()));

        assertThat(claim.holds(traffic, traffic)).isEqualTo(holds);
    }

    private static Traffic traffic(String commands) {
        return new Traffic(
                Stream.of(commands.split(" ; "))
                        .map(command -> List.of(command.split(" ")))
                        .map(words -> Sent.of(
                                words, () -> words.stream().skip(1).limit(1).toList(), false))
                        .toList(),
                "",
                false);
    }
}
