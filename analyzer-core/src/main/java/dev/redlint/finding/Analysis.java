package dev.redlint.finding;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Suppression;
import java.util.List;

/**
 * What one run saw.
 *
 * @param findings in the order of file, line, column and rule
 * @param suppressions those of every file that has one
 * @param gaps what was not checked although nothing failed, such as a Redis wrapper with no source
 */
public record Analysis(
        List<Finding> findings,
        List<Problem> problems,
        List<Suppression> suppressions,
        List<KeyUsage> keys,
        List<Gap> gaps,
        Totals totals) {

    public record Totals(int modules, int files, int filesParsed, int redisCalls) {}
}
