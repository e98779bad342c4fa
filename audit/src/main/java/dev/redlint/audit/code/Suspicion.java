package dev.redlint.audit.code;

/** A static finding about the keys of one pattern, which the data may confirm or clear. */
public record Suspicion(String ruleId, String pattern, Call call) {}
