package dev.redlint.project.source;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The lines of the files that findings point into, each file read once. */
public final class SourceLines {
    private final Map<SourceFile, List<String>> lines = new HashMap<>();

    public List<String> of(SourceFile file) {
        return lines.computeIfAbsent(file, key -> file.text().lines().toList());
    }

    /** The line of that number, counted from 1; empty past the end of the file. */
    public String line(SourceFile file, int number) {
        List<String> all = of(file);
        return number >= 1 && number <= all.size() ? all.get(number - 1) : "";
    }

    /** The part of one line that a span covers. */
    public String covered(SourceFile file, Span span, int number) {
        String line = line(file, number);
        int end = number == span.endLine() ? Math.max(0, Math.min(span.endColumn() - 1, line.length())) : line.length();
        return line.substring(number == span.line() ? Math.max(0, Math.min(span.column() - 1, end)) : 0, end);
    }
}
