package dev.redlint.audit.check;

import dev.redlint.audit.census.Census;
import dev.redlint.audit.census.Survey;
import dev.redlint.audit.code.Codebase;
import dev.redlint.audit.code.Collision;
import dev.redlint.finding.Severity;
import dev.redlint.output.filter.FailOn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * What the reports show.
 *
 * @param rows the largest first
 * @param alerts errors first, and among them those that confirm a static finding
 * @param smallKeys the patterns whose static findings the data clears
 * @param growth since an earlier report, if one was given
 */
public record Audit(
        Survey survey,
        Totals totals,
        Codebase code,
        List<Row> rows,
        List<Alert> alerts,
        List<String> smallKeys,
        Optional<List<Growth>> growth) {

    /** Where fewer keys were read than there are, the other figures are estimates. */
    public record Totals(long keys, long keysRead, long bytes, long withoutTtl, long expired) {
        public boolean isSample() {
            return keysRead < keys;
        }
    }

    public static Audit of(
            Census census, Survey survey, Codebase code, boolean fullKeys, Optional<List<Growth>> earlier) {
        Row.View view = new Row.View(census.keys() == 0 ? 1 : (double) survey.keys() / census.keys(), fullKeys);
        List<Row> rows = new ArrayList<>();
        census.byPattern()
                .forEach((pattern, tally) -> rows.add(new Row(pattern, true, tally, code.writers(pattern), view)));
        census.byShape().forEach((shape, tally) -> rows.add(new Row(shape, false, tally, List.of(), view)));
        rows.sort(Comparator.comparingLong(Row::bytes)
                .thenComparingLong(Row::keys)
                .reversed()
                .thenComparing(Row::pattern));

        Verdicts verdicts = new Verdicts(code);
        List<Alert> alerts = new ArrayList<>(new SlowLog(code, rows, fullKeys).alerts(survey));
        for (Row row : rows) {
            DataChecks.of(row, census.limits(), code).forEach(alert -> alerts.addAll(verdicts.confirm(alert, row)));
        }
        code.collisions().forEach(collision -> alerts.add(alert(collision)));
        survey.servers().forEach(server -> alerts.addAll(ServerChecks.of(server, census.limits())));
        alerts.sort(Alert.ORDER);

        Totals totals = new Totals(
                survey.keys(),
                census.keys(),
                rows.stream().mapToLong(Row::bytes).sum(),
                rows.stream().mapToLong(Row::withoutTtl).sum(),
                Math.round(census.expired() * view.scale()));
        return new Audit(
                survey,
                totals,
                code,
                rows,
                alerts,
                verdicts.cleared(rows, census.limits()),
                earlier.map(was -> Growth.between(was, rows)));
    }

    public static Alert alert(Collision collision) {
        return new Alert(
                collision.typesDiffer() ? Check.TYPE_CONFLICT : Check.SHARED_PATTERN,
                collision.typesDiffer() ? Severity.ERROR : Severity.WARNING,
                collision.pattern(),
                collision.message(),
                "give each service a prefix of its own, or let one own the keys",
                collision.calls(),
                "",
                0);
    }

    public long count(Severity severity) {
        return alerts.stream().filter(alert -> alert.severity() == severity).count();
    }

    public boolean fails(FailOn failOn) {
        return alerts.stream().anyMatch(alert -> failOn.includes(alert.severity()));
    }
}
