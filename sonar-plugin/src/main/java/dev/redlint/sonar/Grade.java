package dev.redlint.sonar;

import dev.redlint.finding.Severity;
import dev.redlint.rule.RuleDescription;
import org.sonar.api.issue.impact.SoftwareQuality;

/** A severity in SonarQube's terms. A server shows the first or the impact, depending on its mode. */
record Grade(
        org.sonar.api.batch.rule.Severity severity,
        SoftwareQuality quality,
        org.sonar.api.issue.impact.Severity impact) {

    static Grade of(RuleDescription rule, Severity severity) {
        boolean error = severity == Severity.ERROR;
        return new Grade(
                error ? org.sonar.api.batch.rule.Severity.CRITICAL : org.sonar.api.batch.rule.Severity.MAJOR,
                rule.quality() == RuleDescription.Quality.MAINTAINABILITY
                        ? SoftwareQuality.MAINTAINABILITY
                        : SoftwareQuality.RELIABILITY,
                error ? org.sonar.api.issue.impact.Severity.HIGH : org.sonar.api.issue.impact.Severity.MEDIUM);
    }
}
