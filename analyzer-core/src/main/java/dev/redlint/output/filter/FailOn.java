package dev.redlint.output.filter;

import dev.redlint.finding.Severity;
import dev.redlint.project.input.Names;

/** The least severity that fails a run. */
public enum FailOn {
    ERROR,
    WARNING,
    NEVER;

    public static FailOn parse(String name) {
        return Names.parse(FailOn.class, "level to fail on", name);
    }

    public boolean includes(Severity severity) {
        return this != NEVER && (severity == Severity.ERROR || (severity == Severity.WARNING && this == WARNING));
    }
}
