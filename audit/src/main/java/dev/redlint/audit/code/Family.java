package dev.redlint.audit.code;

import dev.redlint.finding.KeyUsage.Access;
import java.util.List;

/** One row of a service's key map. The components are those of {@link dev.redlint.finding.KeyUsage}. */
public record Family(
        String service, String pattern, String key, List<String> types, List<String> ttls, List<Call> calls) {

    public List<Call> writers() {
        return calls.stream().filter(call -> call.access() == Access.WRITE).toList();
    }

    /** Whether the pattern names one kind of key, as {@code *:*} does not. */
    public static boolean isSpecific(String pattern) {
        return pattern.codePoints().anyMatch(Character::isLetterOrDigit);
    }
}
