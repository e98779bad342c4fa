package dev.redlint.fact.agreement;

import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Compares how two keys, or two members, are put together. */
public final class Spelling {
    private static final String HOLE = "\0";
    private static final Pattern TOKEN = Pattern.compile("[\\p{L}\\p{N}]+|\0");
    private static final int MOST_MISSING_TOKENS = 2;

    /** How two texts that were probably meant to be one differ. */
    public enum Difference {
        /** In separators or letter case alone. */
        SEPARATOR,
        /** One lacks a prefix, a suffix or a segment of the other. */
        SEGMENT
    }

    private final Evaluator evaluator;

    public Spelling(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** Null where they are not alike. */
    public static @Nullable Difference difference(Key one, Key other) {
        List<String> first = tokens(one);
        List<String> second = tokens(other);
        if (String.join("", first).equals(String.join("", second))) {
            return Difference.SEPARATOR;
        }
        return lacksRun(first, second) || lacksRun(second, first) ? Difference.SEGMENT : null;
    }

    /** Whether one is the end of the other, and has words enough that this is no chance. */
    static boolean lacksNamespace(Key used, Key written) {
        return text(written).endsWith(":" + text(used))
                && tokens(used).stream().filter(token -> !token.equals(HOLE)).count() > 1;
    }

    private static boolean lacksRun(List<String> shorter, List<String> longer) {
        int missing = longer.size() - shorter.size();
        for (int at = 0; missing > 0 && missing <= MOST_MISSING_TOKENS && at <= shorter.size(); at++) {
            List<String> rest = new ArrayList<>(longer);
            rest.subList(at, at + missing).clear();
            if (rest.equals(shorter)) {
                return shorter.contains(HOLE);
            }
        }
        return false;
    }

    private static List<String> tokens(Key key) {
        return TOKEN.matcher(text(key).toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static String text(Key key) {
        return key.parts().stream()
                .map(part -> part instanceof Key.Literal literal ? literal.text() : HOLE)
                .collect(Collectors.joining());
    }

    /** Whether some values of their unknown parts can make the two the same. */
    public boolean mayCoincide(Key one, Key other) {
        return takesIn(one, other) || takesIn(other, one);
    }

    private boolean takesIn(Key general, Key special) {
        if (!Key.matches(general.pattern(), special.pattern())) {
            return false;
        }
        if (general.isWildcard()
                || general.pattern().equals(special.pattern())
                || !general.holes().stream().allMatch(this::isOneValue)) {
            return true;
        }

        String regex = general.parts().stream()
                .map(part -> part instanceof Key.Literal literal
                        ? Pattern.quote(literal.text())
                        : values((Key.Hole) part, special))
                .collect(Collectors.joining());
        return text(special).matches(regex);
    }

    /** A text may be any constant, or other values joined, but is not put together from a word and a value. */
    private String values(Key.Hole hole, Key other) {
        if (other.pattern().contains("::SimpleKey [")) {
            // What Spring makes of no argument, or of several, is never one of them.
            return HOLE;
        }
        if (isNumber(hole)) {
            return "(?:\0|-?\\d+|null)";
        }
        boolean isAmongThem =
                other.holes().stream().anyMatch(each -> each.name().equals(hole.name()));
        return isAmongThem ? "(?:\0|[^\0]*)" : "(?:[^\0]*|[^\\p{L}\\p{N}]*)";
    }

    /** Whether the part is a number, an argument or a property, and not a piece of key that was built out of sight. */
    public boolean isOneValue(Key.Hole hole) {
        return hole.setting().isEmpty()
                && (isNumber(hole) || hole.value().is(Symbol.Kind.PARAMETER) || property(hole) != null);
    }

    public boolean isNumber(Key.Hole hole) {
        return evaluator.typeOf(hole.value()).shape() == Shape.NUMBER;
    }

    /** The object whose property the part is. */
    public static @Nullable Value property(Key.Hole hole) {
        return hole.value() instanceof Symbol read
                        && hole.setting().isEmpty()
                        && read.operands().size() == 1
                        && (read.is(Symbol.Kind.FIELD)
                                || (read.is(Symbol.Kind.RESULT) && read.name().startsWith("get")))
                        && !(read.call().receiver() instanceof TypeName)
                        && !read.call().isOnThis()
                        && !read.name().matches("get|getKey|getValue")
                ? read.call().receiver()
                : null;
    }
}
