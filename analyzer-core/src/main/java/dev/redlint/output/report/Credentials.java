package dev.redlint.output.report;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Masks passwords in a line of a code frame. Stars stand for them one for one, so that columns stay right. */
final class Credentials {
    private static final String SECRET = "(?i)(?:pass(?:word|wd)?|pwd|auth|secret)";
    private static final Pattern URL = Pattern.compile("://([^\\s\"]{1,300})@");
    private static final Pattern SETTING = Pattern.compile(SECRET + "[\"']?[\\s:=]+(.+)");
    private static final Pattern ASSIGNED = Pattern.compile(SECRET + "[\\w.]{0,30}\\s*[(=]\\s*(?:\\w+,\\s*)?\"(.*)\"");
    private static final Pattern LITERALS = Pattern.compile("\"(.*)\"");
    /** Jedis takes a password by position, with nothing to name it. */
    private static final Pattern JEDIS = Pattern.compile("new\\s+[\\w.]*Jedis\\w*\\s*\\(");

    private Credentials() {}

    static String inConfig(String line) {
        return masked(masked(line, URL), SETTING);
    }

    /** @param frame all the lines that are shown with it */
    static String inJava(String line, List<String> frame) {
        boolean positional = frame.stream().anyMatch(JEDIS.asPredicate());
        return masked(masked(line, URL), positional ? LITERALS : ASSIGNED);
    }

    private static String masked(String line, Pattern secret) {
        char[] masked = line.toCharArray();
        for (Matcher match = secret.matcher(line); match.find(); ) {
            Arrays.fill(masked, match.start(1), match.end(1), '*');
        }
        return new String(masked);
    }
}
