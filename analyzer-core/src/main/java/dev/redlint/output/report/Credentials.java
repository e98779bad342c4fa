package dev.redlint.output.report;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Masks passwords in a line of source. Stars stand for them one for one, so that columns stay right. The analysis finds
 * the literals that reach a client's password. The patterns add what it cannot follow: comments, configuration files,
 * a password inside a longer text, and the secrets of other services.
 */
public final class Credentials {
    private static final String SECRET = "(?i)(?:pass(?:word|wd)?|pwd|auth(?:_?token|orization|(?![a-z_]))|secret)";
    private static final Pattern URL = Pattern.compile("://([^\\s\"]{1,300})@");

    private static final List<Pattern> IN_CONFIG = List.of(
            URL, Pattern.compile(SECRET + "[\"']?[\\s:=]+(.+)"), Pattern.compile("(?i)^\\s*user\\s+\\S+\\s+(.+)"));

    private static final List<Pattern> IN_JAVA = List.of(
            URL,
            Pattern.compile(SECRET + "\\w{0,30}\\s*[(=]\\s*(?:\\w+,\\s*)?\"(.*)\""),
            Pattern.compile("\\$\\{[\\w.-]{0,100}" + SECRET + ":([^}]{1,300})}"),
            Pattern.compile("(?:\\bAUTH|(?i:requirepass|masterauth|'auth))(?:'\\s*,\\s*'| +)([^\"']+)"),
            Pattern.compile("(?i)\"(?:requirepass|masterauth)\"\\s*,\\s*\"(.*)\""));

    private static final Pattern LITERAL = Pattern.compile("\"((?:[^\"\\\\]++|\\\\.)*+)\"|'\\\\?.'");

    private Credentials() {}

    static String inConfig(String line) {
        return new String(masked(line, IN_CONFIG));
    }

    /** Masks a line of Java, given the values of the literals that reach a password. */
    public static String inJava(String line, Set<String> passwords) {
        char[] masked = masked(line, IN_JAVA);
        for (Matcher literal = LITERAL.matcher(line); !passwords.isEmpty() && literal.find(); ) {
            if (literal.group(1) != null && isAmong(literal.group(1), passwords)) {
                Arrays.fill(masked, literal.start(1), literal.end(1), '*');
            }
        }
        // A text block's lines have no quotes around them.
        String bare = line.strip().split("\"\"\"", -1)[0];
        if (!bare.isEmpty() && passwords.stream().flatMap(String::lines).anyMatch(bare::equals)) {
            Arrays.fill(masked, line.indexOf(bare), line.indexOf(bare) + bare.length(), '*');
        }
        return new String(masked);
    }

    private static boolean isAmong(String written, Set<String> passwords) {
        try {
            return passwords.contains(written.translateEscapes());
        } catch (IllegalArgumentException unicodeEscape) {
            return true;
        }
    }

    private static char[] masked(String line, List<Pattern> secrets) {
        char[] masked = line.toCharArray();
        for (Pattern secret : secrets) {
            for (Matcher match = secret.matcher(line); match.find(); ) {
                Arrays.fill(masked, match.start(1), match.end(1), '*');
            }
        }
        return masked;
    }
}
