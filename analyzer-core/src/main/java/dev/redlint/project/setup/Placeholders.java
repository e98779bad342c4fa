package dev.redlint.project.setup;

import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Fills in {@code ${name}} and {@code ${name:default}}. */
final class Placeholders {
    /** Ends a cycle, and a value that doubles at each step. */
    private static final int MAX_STEPS = 50;

    private static final Pattern LEFT_TO_OTHERS = Pattern.compile("@[\\w.-]+@|#\\{|\\$\\{");

    private Placeholders() {}

    /**
     * The text with its placeholders filled in.
     *
     * @param values those that a name may have
     * @return null where a name has several values, or none and no default
     */
    static @Nullable String fill(String text, Function<String, List<String>> values) {
        String filled = text;
        for (int step = 0, start; step < MAX_STEPS && (start = filled.indexOf("${")) >= 0; step++) {
            int end = closingBrace(filled, start);
            if (end < 0) {
                return null;
            }
            String[] parts = filled.substring(start + 2, end).split(":", 2);
            List<String> known = values.apply(parts[0].strip());
            if (known.size() > 1 || (known.isEmpty() && parts.length == 1)) {
                return null;
            }
            filled = filled.substring(0, start)
                    + (known.isEmpty() ? parts[1] : known.get(0))
                    + filled.substring(end + 1);
        }
        return LEFT_TO_OTHERS.matcher(filled).find() ? null : filled.strip();
    }

    private static int closingBrace(String text, int start) {
        for (int i = start, depth = 0; i < text.length(); i++) {
            if (text.charAt(i) == '{') {
                depth++;
            } else if (text.charAt(i) == '}' && --depth == 0) {
                return i;
            }
        }
        return -1;
    }
}
