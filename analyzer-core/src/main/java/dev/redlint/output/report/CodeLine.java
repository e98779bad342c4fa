package dev.redlint.output.report;

import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceLines;
import dev.redlint.project.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** One line of a code frame, split around the part that a finding covers. Credentials in it are masked. */
record CodeLine(int number, String before, String covered, String after) {
    private static final int MAX_COVERED_LINES = 4;
    private static final int MAX_PART_LENGTH = 200;

    /** The first lines of a location, with {@code context} lines on each side where the file is Java. */
    static List<CodeLine> frame(Location location, SourceLines lines, int context, Set<String> passwords) {
        SourceFile file = location.file();
        Span span = location.span();
        boolean java = Discovery.isJava(file.name());
        int around = java ? context : 0;
        int last = Math.min(span.endLine(), span.line() + MAX_COVERED_LINES - 1) + around;
        List<CodeLine> frame = new ArrayList<>();
        for (int number = Math.max(1, span.line() - around);
                number <= Math.min(last, lines.of(file).size());
                number++) {
            String written = lines.line(file, number);
            String line = java ? Credentials.inJava(written, passwords) : Credentials.inConfig(written);
            int start = 0;
            int end = 0;
            if (number >= span.line() && number <= span.endLine()) {
                int indent = line.length() - line.stripLeading().length();
                start = clamp(number == span.line() ? span.column() - 1 : indent, 0, line.length());
                end = clamp(number == span.endLine() ? span.endColumn() - 1 : line.length(), start, line.length());
            }
            frame.add(new CodeLine(
                    number,
                    tail(line.substring(0, start)),
                    head(line.substring(start, end)),
                    head(line.substring(end))));
        }
        return frame;
    }

    private static int clamp(int value, int least, int most) {
        return Math.max(least, Math.min(value, most));
    }

    private static String head(String text) {
        return text.length() <= MAX_PART_LENGTH ? text : text.substring(0, MAX_PART_LENGTH) + "...";
    }

    private static String tail(String text) {
        return text.length() <= MAX_PART_LENGTH ? text : "..." + text.substring(text.length() - MAX_PART_LENGTH);
    }
}
