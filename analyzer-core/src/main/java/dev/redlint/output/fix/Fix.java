package dev.redlint.output.fix;

import dev.redlint.project.source.Span;
import java.util.Comparator;
import java.util.List;

/**
 * A change to the file of one finding.
 *
 * @param certain whether the code is right without a decision; only such a fix is applied unasked
 * @param edits in the order of the text, none overlapping another
 */
public record Fix(String title, boolean certain, List<Edit> edits) {
    /** Offsets are those of {@code SourceFile.text()}, and the span is the same stretch. */
    public record Edit(int start, int end, Span span, String text) {}

    public Fix {
        edits = edits.stream()
                .distinct()
                .sorted(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end))
                .toList();
    }

    public String applyTo(String text) {
        StringBuilder changed = new StringBuilder(text);
        for (int i = edits.size() - 1; i >= 0; i--) {
            changed.replace(edits.get(i).start, edits.get(i).end, edits.get(i).text);
        }
        return changed.toString();
    }
}
