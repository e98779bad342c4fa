package dev.redlint.output.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.baseline.Entry;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceLines;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Ids by which a review tool follows findings from run to run. They are unique, and free of line numbers. */
final class Fingerprints {
    private final Map<Finding, String> fingerprints = new HashMap<>();

    Fingerprints(Result result) {
        SourceLines lines = new SourceLines();
        Map<Entry, Integer> occurrences = new HashMap<>();
        // Hidden twins are counted too, so that a finding keeps its id under a baseline or in a review.
        Stream.of(result.hidden().baselined(), result.hidden().unchanged(), result.findings())
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(
                                (Finding finding) -> finding.location().span().line())
                        .thenComparingInt(finding -> finding.location().span().column()))
                .forEach(finding -> {
                    Entry entry = Entry.of(finding, lines);
                    fingerprints.put(finding, of(entry, occurrences.merge(entry, 1, Integer::sum)));
                });
    }

    String of(Finding finding) {
        return Objects.requireNonNull(fingerprints.get(finding));
    }

    static String of(Problem problem) {
        return digest(problem.file().name(), problem.line() + "", problem.message());
    }

    static String of(Gap gap) {
        return digest(gap.text());
    }

    private static String of(Entry entry, int occurrence) {
        return digest(entry.file(), entry.ruleId(), entry.method(), entry.code(), entry.key(), occurrence + "");
    }

    private static String digest(String... parts) {
        return HexFormat.of().formatHex(sha256(String.join("\n", parts)), 0, 16);
    }

    static byte[] sha256(String text) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
