package dev.redlint.finding;

import dev.redlint.project.source.Location;
import java.util.List;

/**
 * One defect.
 *
 * @param key the key as messages show it, such as {@code product:{id}}; empty where the defect has none
 * @param chain the calls below the location, ending at the client call; empty where the location is that call
 * @param related other places that take part in the defect, such as the database write after an eviction
 */
public record Finding(
        String ruleId,
        Severity severity,
        Location location,
        String key,
        String message,
        String help,
        List<Step> chain,
        List<Step> related) {

    public Finding withSeverity(Severity other) {
        return new Finding(ruleId, other, location, key, message, help, chain, related);
    }
}
