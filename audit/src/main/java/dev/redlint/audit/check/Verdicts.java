package dev.redlint.audit.check;

import static java.util.stream.Collectors.groupingBy;

import dev.redlint.audit.census.Limits;
import dev.redlint.audit.census.Tally;
import dev.redlint.audit.code.Call;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.Family;
import dev.redlint.audit.code.PatternIndex;
import dev.redlint.audit.code.Suspicion;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Settles the static findings by the data. */
final class Verdicts {
    /** For each rule, the finding in the data that bears it out, and what its call then does. */
    private static final Map<String, Claim> CLAIMS = Map.ofEntries(
            Map.entry("full-collection-read", new Claim(Check.BIG_COLLECTION, "reads")),
            Map.entry("set-algebra", new Claim(Check.BIG_COLLECTION, "walks")),
            Map.entry("blocking-delete", new Claim(Check.BIG_COLLECTION, "frees")),
            Map.entry("unbounded-collection", new Claim(Check.BIG_COLLECTION, "adds to")),
            Map.entry("big-key", new Claim(Check.BIG_COLLECTION, "adds to")),
            Map.entry("missing-ttl", Claim.NO_TTL),
            Map.entry("spring-cache-no-ttl", Claim.NO_TTL),
            Map.entry("non-atomic-expire", Claim.NO_TTL),
            Map.entry("setnx-then-expire", Claim.NO_TTL),
            Map.entry("lock-without-expiry", Claim.NO_TTL),
            Map.entry("ttl-as-offset", Claim.NO_TTL),
            Map.entry("ttl-without-jitter", new Claim(Check.EXPIRY_BURST, "gives keys the same TTL")));

    private final Map<String, List<Suspicion>> suspicions;

    private record Claim(Check check, String deed) {
        static final Claim NO_TTL = new Claim(Check.NO_TTL, "can leave a key with no expiry");
    }

    Verdicts(Codebase code) {
        suspicions = code.suspicions().stream()
                .filter(each -> Family.isSpecific(each.pattern()))
                .collect(groupingBy(Suspicion::pattern));
    }

    /** A finding in the data, once for each rule that foresaw it; or else as it is. */
    List<Alert> confirm(Alert alert, Row row) {
        Map<String, List<Call>> byRule = new LinkedHashMap<>();
        for (Suspicion each : suspicions.getOrDefault(row.pattern(), List.of())) {
            if (claims(each, alert.check())) {
                byRule.computeIfAbsent(each.ruleId(), unused -> new ArrayList<>())
                        .add(each.call());
            }
        }
        List<Alert> confirmed = new ArrayList<>();
        byRule.forEach((rule, calls) -> {
            String deed = "this " + calls.get(0).command() + " " + CLAIMS.getOrDefault(rule, Claim.NO_TTL).deed;
            boolean onLength = alert.check() == Check.BIG_COLLECTION;
            confirmed.add(new Alert(
                    alert.check(),
                    alert.severity(),
                    alert.subject(),
                    deed + (onLength ? " " : ": ") + alert.message(),
                    alert.help(),
                    // Whoever fills a collection is part of the story; a writer that gives a TTL is not.
                    onLength
                            ? Stream.concat(calls.stream(), alert.calls().stream())
                                    .distinct()
                                    .toList()
                            : calls,
                    rule,
                    alert.weight()));
        });
        return confirmed.isEmpty() ? List.of(alert) : confirmed;
    }

    /** The suspected patterns of which every key is small, also those that went to a narrower pattern. */
    List<String> cleared(List<Row> rows, Limits limits) {
        PatternIndex suspected = new PatternIndex(suspicions.keySet().stream()
                .filter(pattern -> suspicions.getOrDefault(pattern, List.of()).stream()
                        .anyMatch(each -> claims(each, Check.BIG_COLLECTION)))
                .toList());
        Set<String> seen = new TreeSet<>();
        Set<String> doubtful = new HashSet<>();
        for (Row row : rows) {
            Tally tally = row.tally();
            if (tally.longest.top() > limits.smallCollection()
                    || tally.unmeasured > 0
                    || row.view().isSample()) {
                doubtful.addAll(suspected.all(row.pattern().getBytes(StandardCharsets.UTF_8)));
            } else if (row.inCode() && suspected.patterns().contains(row.pattern())) {
                seen.add(row.pattern());
            }
        }
        seen.removeAll(doubtful);
        return List.copyOf(seen);
    }

    private static boolean claims(Suspicion suspicion, Check check) {
        Claim claim = CLAIMS.get(suspicion.ruleId());
        return claim != null && claim.check == check;
    }
}
