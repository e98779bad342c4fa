package dev.redlint.output.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.redlint.finding.Finding;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.rule.RedisVersion;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The {@code redlint.yml} that {@code init} writes. All of it is comments, so it hides nothing until a person agrees. */
public final class FirstConfig {
    private static final String TEXT = """
            # redlint's settings. Take the # off a line to use it.

            # Your company's rule set: a path, or a Maven artifact as group:name:version.
            # extends: com.example:redlint-rules:1.0

            # The oldest Redis server in use. Advice and fixes keep to its commands.
            # redis-version: %s

            # error, warning or off, by rule. "redlint rules" lists them.
            rules:
              # missing-ttl: error

            # Files in which nothing is reported, as in .gitignore.
            exclude:
              # - legacy/

            # Keys that are meant never to expire. * stands for any text.
            # Any below are proposals: they get no TTL, and the code shows why that may be fine.
            permanent-keys:
            %s
            # Collections that are known to stay small.
            # Any below are proposals: they are read whole, and the code shows why that may be fine.
            small-keys:
            %s""";

    private final Map<String, Location> permanent;
    private final Map<String, Location> small;

    public FirstConfig(Result result) {
        permanent = likelyFine(result, "missing-ttl");
        small = likelyFine(result, "full-collection-read");
    }

    public int proposals() {
        return permanent.size() + small.size();
    }

    public String text() {
        return TEXT.formatted(RedisVersion.DEFAULT, lines(permanent), lines(small));
    }

    /** The patterns for which the rule has only warnings, since it found a reason why they may be harmless. */
    private static Map<String, Location> likelyFine(Result result, String ruleId) {
        Map<Location, List<Finding>> findings = result.findings().stream()
                .filter(finding -> finding.ruleId().equals(ruleId))
                .collect(groupingBy(Finding::location));
        Map<String, Location> patterns = new TreeMap<>();
        Set<String> harmful = new HashSet<>();
        for (KeyUsage key : result.keys()) {
            for (KeyUsage.Use use : key.uses()) {
                for (Finding finding : findings.getOrDefault(use.location(), List.of())) {
                    if (finding.severity() == Severity.ERROR) {
                        harmful.add(key.pattern());
                    }
                    patterns.putIfAbsent(key.pattern(), finding.location());
                }
            }
        }
        // A pattern that starts with a wildcard, or that covers a harmful one, would exempt other keys too.
        patterns.keySet()
                .removeIf(pattern -> pattern.startsWith("*")
                        || !Terminal.printable(pattern).equals(pattern)
                        || harmful.stream().anyMatch(other -> other.startsWith(pattern.split("\\*", -1)[0])));
        return patterns;
    }

    private static String lines(Map<String, Location> patterns) {
        return patterns.entrySet().stream()
                .map(entry -> "  # - '" + entry.getKey().replace("'", "''") + "'  # "
                        + Terminal.printable(Wording.place(entry.getValue(), SourceFile::name)) + "\n")
                .collect(joining());
    }
}
