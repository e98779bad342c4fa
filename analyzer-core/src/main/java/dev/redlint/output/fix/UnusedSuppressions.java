package dev.redlint.output.fix;

import dev.redlint.project.source.Suppression;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Removes a suppression that silences nothing, where it stands for that one rule alone. */
final class UnusedSuppressions {
    private UnusedSuppressions() {}

    static Optional<Fix> fix(Source source, Suppression unused) {
        String rule = Pattern.quote(unused.ruleId());
        String comment = "//\\s*redlint:\\s*ignore\\s+" + rule + "(?![\\w-]|\\s*,)[^\\r\\n]*";
        String annotation = "@SuppressWarnings\\(\\s*\"redlint:" + rule + "\"\\s*\\)";
        String element = ",\\s*\"redlint:" + rule + "\"(?=\\s*[,}])|\"redlint:" + rule + "\"\\s*,\\s*";
        String line = source.line(unused.line());
        Matcher found = Pattern.compile(
                        "[ \\t]*" + comment + "|" + annotation + " ?|" + element, Pattern.CASE_INSENSITIVE)
                .matcher(line);
        if (!found.find()) {
            return Optional.empty();
        }
        boolean alone = line.substring(0, found.start()).isBlank()
                && line.substring(found.end()).isBlank();
        int start = source.startOfLine(unused.line());
        Fix.Edit edit = alone
                ? source.edit(start, start + line.length(), "")
                : source.edit(start + found.start(), start + found.end(), "");
        return Optional.of(new Fix("Remove the unused suppression", true, List.of(edit)));
    }
}
