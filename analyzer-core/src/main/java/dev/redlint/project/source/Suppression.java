package dev.redlint.project.source;

/**
 * A request in the source to silence one rule from {@code firstLine} to {@code lastLine}.
 *
 * @param ruleId as written, so it may name no rule
 * @param line where the comment or annotation stands
 */
public record Suppression(SourceFile file, String ruleId, int line, int firstLine, int lastLine) {
    /** The regular expression for what follows a comment's opening. Its group holds the rules, between commas. */
    public static final String DIRECTIVE = "redlint:\\s*ignore\\b\\s*([\\w-]*+(?:\\s*,\\s*\\w++-[\\w-]++)*+)";
}
