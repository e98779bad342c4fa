package dev.redlint.finding;

import dev.redlint.project.source.Location;
import java.util.Comparator;
import java.util.List;

/**
 * One defect.
 *
 * @param severity its own grade, which may be below its rule's
 * @param key the key as messages show it, such as {@code product:<id>}; empty where the defect has none
 * @param chain the calls below the location, ending at the client call; empty where the location is that call
 * @param related other places that take part in the defect, such as the database write after an eviction
 */
public record Finding(
        String ruleId,
        Severity severity,
        Harm harm,
        Location location,
        String key,
        String message,
        String help,
        List<Step> chain,
        List<Step> related,
        Remedy remedy) {

    /** A finding with no fix. */
    public Finding(
            String ruleId,
            Severity severity,
            Harm harm,
            Location location,
            String key,
            String message,
            String help,
            List<Step> chain,
            List<Step> related) {
        this(ruleId, severity, harm, location, key, message, help, chain, related, Remedy.NONE);
    }

    /** Errors before warnings, and then the most harmful first. */
    public static final Comparator<Finding> WORST_FIRST =
            Comparator.comparing(Finding::severity).thenComparing(Finding::harm, Comparator.reverseOrder());

    public Finding withSeverity(Severity other) {
        return new Finding(ruleId, other, harm, location, key, message, help, chain, related, remedy);
    }

    /** A key as messages show it, with a star for each hole. */
    public static String patternOf(String key) {
        return key.replaceAll("<[^<>]*>", "*");
    }
}
