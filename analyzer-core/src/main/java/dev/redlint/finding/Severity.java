package dev.redlint.finding;

/** The worst comes first. */
public enum Severity {
    ERROR,
    WARNING,
    OFF
}
