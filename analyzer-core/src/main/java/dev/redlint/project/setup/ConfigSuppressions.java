package dev.redlint.project.setup;

import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Suppression;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code # redlint:ignore RULE reason}, which covers its own line after a value, or else the next setting. */
public final class ConfigSuppressions {
    private static final Pattern COMMENT = Pattern.compile("(?i)#\\s*" + Suppression.DIRECTIVE);

    private ConfigSuppressions() {}

    /** The suppressions of a file that has been read for a finding. */
    public static List<Suppression> in(SourceFile file) {
        List<String> lines = file.text().lines().toList();
        List<Suppression> suppressions = new ArrayList<>();
        for (int index = 0; index < lines.size(); index++) {
            Matcher comment = COMMENT.matcher(lines.get(index));
            if (comment.find()) {
                int covered = index;
                while (covered + 1 < lines.size() && lines.get(covered).matches("\\s*(#.*)?")) {
                    covered++;
                }
                for (String rule : comment.group(1).toLowerCase(Locale.ROOT).split(",", -1)) {
                    suppressions.add(new Suppression(file, rule.strip(), index + 1, covered + 1, covered + 1));
                }
            }
        }
        return suppressions;
    }
}
