package dev.redlint.output.report;

import static java.util.stream.Collectors.joining;

import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.output.baseline.Entry;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Stream;

/** The sentences that reports and hosts share. */
public final class Wording {
    /** Stands for a rule's id where a format has no other place for a {@link Problem}. */
    static final String PROBLEM_ID = "not-analyzed";

    /** The same for a {@link Gap}. */
    static final String GAP_ID = "not-checked";

    private static final int PLACES_SHOWN = 3;

    private Wording() {}

    /** As in {@code 1 file} and {@code 1,200 files}. */
    public static String count(long count, String noun) {
        String plural = noun.endsWith("ry") ? noun.substring(0, noun.length() - 1) + "ies" : noun + "s";
        return number(count) + " " + (count == 1 ? noun : plural);
    }

    public static String number(long count) {
        // Not String.format, whose locale data takes longer to load than a small project to analyze.
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > 0; at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }

    /** As in {@code RedisCache.put (common/RedisCache.java:27) sends SET}. */
    public static String step(Step step, Function<SourceFile, String> names) {
        return (step.method() + " (" + place(step.location(), names) + ") " + step.action()).strip();
    }

    public static String problem(Problem problem, Function<SourceFile, String> names) {
        return names.apply(problem.file()) + (problem.line() > 0 ? ":" + problem.line() : "") + ": "
                + problem.message();
    }

    static String place(Location location, Function<SourceFile, String> names) {
        return names.apply(location.file()) + ":" + location.span().line();
    }

    static String position(Location location, Function<SourceFile, String> names) {
        return place(location, names) + ":" + location.span().column();
    }

    /** The lines that follow a finding's message: its chain, the related places and the help. */
    public static List<String> details(Finding finding, Function<SourceFile, String> names) {
        List<String> lines = new ArrayList<>();
        finding.chain().forEach(step -> lines.add("via: " + step(step, names)));
        finding.related().forEach(step -> lines.add("note: " + step(step, names)));
        if (!finding.help().isEmpty()) {
            lines.add("help: " + finding.help());
        }
        return lines;
    }

    /** A finding's message and details, for a format that has one text field. */
    static String inFull(Finding finding, String separator) {
        return Stream.concat(Stream.of(finding.message()), details(finding, SourceFile::name).stream())
                .collect(joining(separator));
    }

    /** A gap's text, and the first of its places. */
    public static String gap(Gap gap, Function<SourceFile, String> names) {
        StringJoiner places = new StringJoiner(", ", " (", ")").setEmptyValue("");
        gap.places().stream().limit(PLACES_SHOWN).forEach(place -> places.add(place(place, names)));
        int more = gap.places().size() - PLACES_SHOWN;
        addIfAny(places, more, "and " + number(more) + " more");
        return gap.text() + places;
    }

    /** Where a format that needs a place for everything puts a gap: its first, or else the project's first file. */
    static Location anchor(Gap gap, Result result) {
        return gap.places().stream()
                .filter(place -> !place.file().library())
                .findFirst()
                .orElseGet(() -> Gap.place(result.project().files().findFirst().orElseThrow(), 1));
    }

    /** The gaps, then the leftovers. */
    public static List<String> notices(Result result, Function<SourceFile, String> names) {
        return Stream.concat(result.gaps().stream().map(gap -> gap(gap, names)), leftovers(result, names).stream())
                .toList();
    }

    /** The baseline entries and suppressions that are no longer needed. */
    static List<String> leftovers(Result result, Function<SourceFile, String> names) {
        List<String> notices = new ArrayList<>();
        for (Entry entry : result.leftovers().staleEntries()) {
            notices.add(
                    "stale baseline entry: " + entry.ruleId() + " in " + entry.method() + " (" + entry.file() + ")");
        }
        for (Suppression unused : result.leftovers().unusedSuppressions()) {
            notices.add(names.apply(unused.file()) + ":" + unused.line() + ": this suppression of " + unused.ruleId()
                    + " silences nothing; remove it");
        }
        return notices;
    }

    /** As in {@code 2 errors and 1 warning (3 in the baseline)}. */
    public static String outcome(Result result) {
        long errors = result.count(Severity.ERROR);
        long warnings = result.count(Severity.WARNING);
        StringJoiner found = new StringJoiner(" and ").setEmptyValue("No findings");
        addIfAny(found, errors, count(errors, "error"));
        addIfAny(found, warnings, count(warnings, "warning"));

        Result.Hidden hidden = result.hidden();
        StringJoiner aside = new StringJoiner(", ", " (", ")").setEmptyValue("");
        addIfAny(aside, hidden.unchanged().size(), hidden.unchanged().size() + " from before the change");
        addIfAny(aside, hidden.baselined().size(), hidden.baselined().size() + " in the baseline");
        addIfAny(aside, hidden.suppressed(), hidden.suppressed() + " suppressed");

        int problems = result.problems().size();
        return found.toString()
                + aside
                + (problems == 0 ? "" : ", but " + count(problems, "problem") + " left the analysis incomplete");
    }

    /** The sentences that follow an outcome: what the run saw, and what it did not check. */
    public static String coverage(Result result) {
        return "Saw " + totals(result.totals()) + "." + unchecked(result);
    }

    /** A sentence that counts the gaps by kind, with a space before it; empty where there are none. */
    public static String unchecked(Result result) {
        Map<Gap.Kind, Integer> counts = new EnumMap<>(Gap.Kind.class);
        result.gaps().forEach(gap -> counts.merge(gap.kind(), gap.count(), Integer::sum));
        StringJoiner sentence = new StringJoiner(", ", " Not checked: ", ".").setEmptyValue("");
        counts.forEach((kind, count) -> sentence.add(number(count) + " " + kind.unit(count)));
        return sentence.toString();
    }

    /** As in {@code 3 modules, 274 files and 41 Redis calls}. */
    private static String totals(Analysis.Totals totals) {
        return count(totals.modules(), "module") + ", " + count(totals.files(), "file") + " and "
                + count(totals.redisCalls(), "Redis call");
    }

    private static void addIfAny(StringJoiner joiner, long count, String text) {
        if (count > 0) {
            joiner.add(text);
        }
    }
}
