package dev.redlint.sonar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sonar.api.batch.fs.TextRange;
import org.sonar.api.batch.sensor.issue.Issue;
import org.sonar.api.batch.sensor.issue.IssueLocation;

class IssuesTest {
    private static final String CONFIG = "src/main/resources/application.yml";
    private static final Span WORD = new Span(1, 1, 1, 3);

    private Path base;
    private Scan scan;

    @BeforeEach
    void indexOneFile(@TempDir Path folder) throws IOException {
        base = folder.toRealPath();
        scan = new Scan(base, List.of()).index(Files.writeString(base.resolve("A.java"), "first\n\nthird"));
    }

    @ParameterizedTest
    @CsvSource({"1,2,1,4, 1:1-1:3", "1,2,3,3, 1:1-3:2", "1,2,1,99, 1:1-1:5", "1,50,1,99, 1:0-1:5", "9,1,9,3, 3:0-3:2"})
    void keepsARangeWithinTheScannersText(int line, int column, int endLine, int endColumn, String expected) {
        TextRange range = raise(at("A.java", new Span(line, column, endLine, endColumn)), "wrong", List.of(), List.of())
                .primaryLocation()
                .textRange();

        assertThat(range.start().line() + ":" + range.start().lineOffset() + "-"
                        + range.end().line() + ":" + range.end().lineOffset())
                .isEqualTo(expected);
    }

    @Test
    void theChainIsAFlowThroughIndexedFilesWithItsLastStepFirst() {
        Step helper = new Step(at("Excluded.java", WORD), "Cache.evict", "calls Store.drop");
        Step client = new Step(at("A.java", WORD), "Store.drop", "sends DEL");
        Step write = new Step(at("A.java", WORD), "Carts.save", "writes the database");

        Issue issue = raise(at("A.java", WORD), "wrong", List.of(helper, client), List.of(write));

        assertThat(issue.flows())
                .extracting(flow ->
                        flow.locations().stream().map(IssueLocation::message).toList())
                .containsExactly(
                        List.of("Store.drop sends DEL", "Carts.save calls Cache.evict"),
                        List.of("Carts.save writes the database"));
    }

    @Test
    void aFindingInAResourceThatIsNotIndexedGoesOnTheProject() {
        IssueLocation place = raise(at(CONFIG, new Span(7, 1, 7, 4)), "no timeout", List.of(), List.of())
                .primaryLocation();

        assertThat(place.inputComponent()).isEqualTo(scan.context.project());
        assertThat(place.message()).isEqualTo(CONFIG + ":7: no timeout. Fix: do better");
    }

    @ParameterizedTest
    @CsvSource({
        "sonar.exclusions, **/*.xml, true",
        "sonar.exclusions, '**/*.xml,**/*.yml', false",
        "sonar.global.exclusions, src/main/resources/**, false",
        "sonar.inclusions, **/*.java, false",
        "sonar.inclusions, src/**, true"
    })
    void exclusionsHoldForResourcesThatAreNotIndexed(String setting, String patterns, boolean inScope) {
        scan.set(setting, patterns);

        assertThat(new ScannedFiles(scan.context).isInScope(base.resolve(CONFIG)))
                .isEqualTo(inScope);
    }

    @Test
    void aKeyMayHoldAnyCharacter() {
        assertThat(raise(at("A.java", WORD), "a\0b", List.of(), List.of())
                        .primaryLocation()
                        .message())
                .startsWith("a\\0b");
    }

    private Issue raise(Location location, String message, List<Step> chain, List<Step> related) {
        new Issues(scan.context, new ScannedFiles(scan.context))
                .raise(new Finding(
                        "rule", Severity.ERROR, Harm.MEDIUM, location, "", message, "do better", chain, related));
        return scan.issues().get(0);
    }

    private Location at(String name, Span span) {
        SourceFile file = new SourceFile(base.resolve(name), name, new SourceModule(".", base, Set.of()), UTF_8);
        return new Location(file, span, "shop.Carts", "save");
    }
}
