package dev.redlint.syntax.index;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.source.Problem;
import dev.redlint.project.source.SourceFile;
import dev.redlint.syntax.parse.JavaSourceParser;
import dev.redlint.syntax.tree.Unit;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file with its words and, once something has asked for it, its tree. It outlives a run. */
public final class IndexedFile {
    private final SourceFile source;
    private final FileWords words;
    private final boolean unreadable;
    private final boolean whole;
    private @Nullable Unit unit;

    /** @param whole whether to parse its bodies with its declarations, and so to do without the skeleton */
    public IndexedFile(SourceFile source, boolean whole) {
        this.source = source;
        byte[] text = {};
        try {
            text = source.utf8();
        } catch (UncheckedIOException e) {
            unit = failed("cannot be read: " + e.getCause());
        }
        // UTF-16 read as UTF-8 has no words at all, so nothing would ever ask for the file.
        unreadable = unit != null || (text.length > 3 && (text[2] == 0 || text[3] == 0));
        FileWords written = new FileWords(text);
        this.whole = whole || written.hasEscapes();
        words = written.hasEscapes() ? new FileWords(unescaped(source.text()).getBytes(UTF_8)) : written;
    }

    private static String unescaped(String text) {
        return Pattern.compile("\\\\u+(\\p{XDigit}{4})")
                .matcher(text)
                .replaceAll(
                        escape -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    public SourceFile source() {
        return source;
    }

    public FileWords words() {
        return words;
    }

    /** Whether its words say nothing about what it holds. */
    public boolean unreadable() {
        return unreadable;
    }

    public synchronized Unit unit() {
        if (unit == null) {
            try {
                unit = JavaSourceParser.parse(source, words.hasSuppressions(), whole || importsClient());
            } catch (RuntimeException e) {
                unit = failed("cannot be parsed: " + e);
            }
        }
        return unit;
    }

    private boolean importsClient() {
        return words.redisImports().stream()
                .anyMatch(name -> name.matches("(redis|io|org\\.(springframework|redisson))\\..*"));
    }

    private Unit failed(String message) {
        Unit empty = new Unit(source, "", List.of());
        empty.problems().add(new Problem(source, 1, message));
        return empty;
    }
}
