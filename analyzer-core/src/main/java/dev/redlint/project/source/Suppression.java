package dev.redlint.project.source;

import java.util.regex.Pattern;

/**
 * A request in the source to silence one rule from {@code firstLine} to {@code lastLine}.
 *
 * @param ruleId as written, so it may name no rule
 * @param line where the comment or annotation stands
 */
public record Suppression(SourceFile file, String ruleId, int line, int firstLine, int lastLine) {
    /** The regular expression for what follows a comment's opening. Its group holds the rules, between commas. */
    public static final String DIRECTIVE = "redlint:\\s*ignore\\b\\s*([\\w-]*+(?:\\s*,\\s*\\w++-[\\w-]++)*+)";

    /** What an editor's quick fix writes where the reason goes. */
    public static final String REASON_TO_GIVE = "TODO: give the reason";

    /** Whether words follow the comment's rules, or stand in a comment at the end of the annotation's line. */
    public boolean hasReason() {
        String text = file.text().lines().skip(line - 1L).findFirst().orElse("").replace(REASON_TO_GIVE, "");
        String directive = "(?>" + DIRECTIVE + ")";
        String beforeReason = Pattern.compile("(?i)" + directive).matcher(text).find() ? directive : "(//|/\\*)";
        return Pattern.compile("(?i)" + beforeReason + "(?:[^\\p{L}*]|\\*(?!/))*+\\p{L}")
                .matcher(text)
                .find();
    }
}
