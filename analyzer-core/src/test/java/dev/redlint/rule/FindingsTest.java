package dev.redlint.rule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.redlint.Scene;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.project.source.Location;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FindingsTest {
    private Location place;

    @BeforeEach
    void start(@TempDir Path root) {
        place = Scene.at(new Scene(root).write("A.java", "put();"), "put");
    }

    private void report(Findings findings, String message) {
        findings.report(place, "k", message, "", List.of(), List.of());
    }

    @Test
    void aPlaceKeepsTheFirstOfItsWorstFindings() {
        Findings findings = new Findings(Scene.RULES.get(1));
        report(findings.graded(Severity.WARNING, Harm.SEVERE), "may be fine");
        report(findings, "plain");
        report(findings.ranked(Harm.HIGH), "worst");
        report(findings.ranked(Harm.HIGH), "as bad");

        assertThat(findings.all()).extracting(Finding::message).containsExactly("worst");
    }

    @Test
    void noGradeRisesAboveItsRule() {
        Findings findings = new Findings(Scene.RULES.get(2));
        report(findings.graded(Severity.OFF, Harm.SEVERE), "silent");
        assertThat(findings.all()).isEmpty();

        report(findings.graded(Severity.ERROR, Harm.HIGH), "clamped");
        assertThat(findings.all())
                .extracting(Finding::severity, Finding::harm)
                .containsExactly(tuple(Severity.WARNING, Harm.HIGH));
    }
}
