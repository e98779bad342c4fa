package dev.redlint.summary.effect;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Splits names and keys into lower-case words, so that {@code tryLock} has "lock" and {@code blockList} has not. */
public final class Words {
    private Words() {}

    public static List<String> of(String text) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            boolean separates = i == text.length() || !Character.isLetter(text.charAt(i));
            if (separates || startsWord(text, i)) {
                if (i > start) {
                    words.add(text.substring(start, i).toLowerCase(Locale.ROOT));
                }
                start = separates ? i + 1 : i;
            }
        }
        return words;
    }

    public static boolean hasAny(String text, Set<String> wanted) {
        return !Collections.disjoint(wanted, of(text));
    }

    private static boolean startsWord(String text, int i) {
        return i > 0
                && Character.isUpperCase(text.charAt(i))
                && (Character.isLowerCase(text.charAt(i - 1))
                        || (i + 1 < text.length() && Character.isLowerCase(text.charAt(i + 1))));
    }

    /** What tells {@code rank2} from {@code rank3}, whose words are the same. */
    public static String digits(String text) {
        StringBuilder digits = new StringBuilder();
        text.chars().filter(Character::isDigit).forEach(digits::appendCodePoint);
        return digits.toString();
    }
}
