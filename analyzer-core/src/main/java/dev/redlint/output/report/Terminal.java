package dev.redlint.output.report;

import dev.redlint.finding.Severity;
import dev.redlint.project.source.SourceFile;
import java.util.HexFormat;
import java.util.function.Function;

/**
 * How text looks on a terminal or in a log.
 *
 * @param names how a file is named, such as by its path from the working folder
 */
public record Terminal(boolean color, Function<SourceFile, String> names) {
    public static final Terminal PLAIN = new Terminal(false, SourceFile::name);

    /** The first and last code point of each block that a terminal draws two cells wide. */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F, 0xFF00, 0xFF60,
        0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
    };

    public enum Style {
        BOLD("1"),
        RED("1;31"),
        GREEN("1;32"),
        YELLOW("1;33"),
        BLUE("1;34");

        private final String code;

        Style(String code) {
            this.code = code;
        }

        static Style of(Severity severity) {
            return severity == Severity.ERROR ? RED : severity == Severity.WARNING ? YELLOW : BLUE;
        }
    }

    public String paint(Style style, String text) {
        return color ? "\u001B[" + style.code + "m" + printable(text) + "\u001B[0m" : printable(text);
    }

    /** One line that cannot move the cursor, recolour the screen or reorder what follows. Tabs become four spaces. */
    public static String printable(String text) {
        StringBuilder shown = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t') {
                shown.append("    ");
            } else if (Character.isISOControl(c) || (c >= 0x2028 && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                shown.append("\\u").append(HexFormat.of().withUpperCase().toHexDigits(c));
            } else {
                shown.append(c);
            }
        }
        return shown.toString();
    }

    /** The cells that the text takes once it is printable. */
    static int width(String text) {
        return printable(text).codePoints().map(Terminal::width).sum();
    }

    /** The text, followed by the spaces that fill {@code cells}. */
    public static String padded(String text, int cells) {
        return text + " ".repeat(Math.max(0, cells - width(text)));
    }

    private static int width(int codePoint) {
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        for (int i = 0; i < WIDE.length; i += 2) {
            if (codePoint >= WIDE[i] && codePoint <= WIDE[i + 1]) {
                return 2;
            }
        }
        return 1;
    }
}
