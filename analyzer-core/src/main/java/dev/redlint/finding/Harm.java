package dev.redlint.finding;

/** How much a defect can cost, least first. It orders the findings of one severity, and fails no build. */
public enum Harm {
    /** Waste or untidiness that users do not notice. */
    LOW,
    /** Memory or time that grows slowly, or data that is wrong until it expires. */
    MEDIUM,
    /** A stall that grows with the data, or a fault that ordinary traffic brings about. */
    HIGH,
    /** An outage, lost data, or data that stays wrong until someone steps in. */
    SEVERE
}
