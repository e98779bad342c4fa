package dev.redlint.rule;

import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;
import java.util.function.Predicate;

/** How messages name keys, and the settings that settle them. */
public final class Advice {
    private Advice() {}

    public static String quoted(Key key) {
        return "\"" + key + "\"";
    }

    /** Whether one of the user's patterns takes in the key, in every view that knows more of it. */
    public static boolean isDeclared(RedisCall call, List<String> patterns) {
        Predicate<RedisCall> declared = view -> patterns.stream()
                .anyMatch(pattern -> Key.matches(pattern, view.key().pattern())
                        || Key.matches(pattern, view.key().family()));
        return !patterns.isEmpty()
                && (declared.test(call) || call.outermost().stream().allMatch(declared));
    }

    /** The line of config that settles a key everywhere; empty where no pattern could name it alone. */
    public static String orDeclare(RedisCall call, String condition, String setting) {
        Key key = call.key();
        String pattern = key.hasLiteralWord() ? key.pattern() : key.family();
        return call.hasOwnFamily() ? "; if " + condition + ", add \"" + pattern + "\" to " + setting : "";
    }
}
