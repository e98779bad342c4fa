package dev.redlint.project.setup;

import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** Splits the lines of a {@code redis.conf} into words, as the server does. */
final class Directives {
    private Directives() {}

    static List<Directive> read(SourceFile file, String text) throws MalformedFileException {
        List<Directive> directives = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            String content = line.strip();
            if (!content.isEmpty() && !content.startsWith("#")) {
                List<String> words = words(content, number);
                int column = line.indexOf(content) + 1;
                Location location =
                        new Location(file, new Span(number, column, number, column + content.length()), "", "");
                directives.add(
                        new Directive(words.get(0).toLowerCase(Locale.ROOT), words.subList(1, words.size()), location));
            }
        }
        return directives;
    }

    /** An escape stands for the character after it: no rule reads a value in which that differs from the server. */
    private static List<String> words(String line, int number) throws MalformedFileException {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean started = false;
        char quote = 0;
        int next = 0;
        while (next < line.length()) {
            char each = line.charAt(next++);
            char following = next < line.length() ? line.charAt(next) : ' ';
            if (quote == 0 && Character.isWhitespace(each)) {
                if (started) {
                    words.add(word.toString());
                }
                word.setLength(0);
                started = false;
                continue;
            }
            started = true;
            if (quote == 0 && (each == '"' || each == '\'')) {
                quote = each;
            } else if (each == '\\' && (quote == '"' || (quote == '\'' && following == '\''))) {
                word.append(following);
                next++;
            } else if (quote == 0 || each != quote) {
                word.append(each);
            } else if (Character.isWhitespace(following)) {
                quote = 0;
            } else {
                break;
            }
        }
        if (quote != 0) {
            throw new MalformedFileException(number, "has unbalanced quotes, with which Redis does not start");
        }
        words.add(word.toString());
        return words;
    }
}
