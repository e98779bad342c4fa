package dev.redlint.finding;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Suppression;
import java.util.List;
import java.util.Set;

/**
 * What one run saw.
 *
 * @param findings in the order of file, line, column and rule
 * @param suppressions those of every file that has one
 * @param gaps what was not checked although nothing failed, such as a Redis wrapper with no source
 * @param passwords the values of the literals that reach a password, which no report may show
 */
public record Analysis(
        List<Finding> findings,
        List<Problem> problems,
        List<Suppression> suppressions,
        List<KeyUsage> keys,
        List<Gap> gaps,
        Totals totals,
        Set<String> passwords,
        Sight sight) {

    public record Totals(int modules, int files, int filesParsed, int redisCalls) {}
}
