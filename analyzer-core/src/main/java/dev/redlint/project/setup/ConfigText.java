package dev.redlint.project.setup;

import dev.redlint.project.source.SourceFile;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The text and name of a configuration file. */
final class ConfigText {
    private static final int MAX_LENGTH = 1 << 20;

    private ConfigText() {}

    static String of(SourceFile file) throws MalformedFileException {
        try {
            String text = file.text();
            if (text.length() > MAX_LENGTH) {
                throw new MalformedFileException(1, "is larger than the limit of 1 MiB");
            }
            if (text.indexOf('\0') >= 0) {
                throw new MalformedFileException(
                        1, "is not " + file.charset() + " text; it may have been saved as UTF-16");
            }
            return text;
        } catch (UncheckedIOException e) {
            throw new MalformedFileException(1, "cannot be read: " + e.getCause());
        }
    }

    /** In lower case, without its folders. */
    static String fileName(SourceFile file) {
        return file.name().substring(file.name().lastIndexOf('/') + 1).toLowerCase(Locale.ROOT);
    }
}
