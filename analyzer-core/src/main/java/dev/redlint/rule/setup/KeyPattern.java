package dev.redlint.rule.setup;

import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Holds a key template to a regular expression, by trying examples in its holes. */
final class KeyPattern {
    private static final String DEFAULT = "[^\\s:]+:\\S+";
    private static final List<String> EXAMPLES = List.of("1", "a", "A", "v1", "20240101", "2024-01-01");
    private static final Set<String> NAME_WORDS = Set.of("key", "prefix", "namespace");
    private static final int MAX_HOLES = 4;

    private final Pattern pattern;

    KeyPattern(Optional<String> own) {
        pattern = Pattern.compile(own.orElse(DEFAULT));
    }

    /** Whether the key is known to break the pattern. */
    boolean rejects(Key key) {
        if (key.holes().size() > MAX_HOLES) {
            return false;
        }
        if (key.parts().get(0) instanceof Key.Hole first) {
            return Words.hasAny(first.name(), Set.of("id"))
                    && first.setting().isEmpty()
                    && (pattern.pattern().equals(DEFAULT) || !mayMatch("", key.parts()));
        }
        return !mayMatch("", key.parts());
    }

    private boolean mayMatch(String start, List<Key.Part> rest) {
        if (rest.isEmpty()) {
            return pattern.matcher(start).matches();
        }
        List<Key.Part> later = rest.subList(1, rest.size());
        if (!(rest.get(0) instanceof Key.Hole hole)) {
            return mayMatch(start + ((Key.Literal) rest.get(0)).text(), later);
        }
        List<String> words = Words.of(hole.name());
        if (!hole.setting().isEmpty() || (!words.isEmpty() && NAME_WORDS.contains(words.get(words.size() - 1)))) {
            // It may hold any number of levels.
            Matcher matcher = pattern.matcher(start);
            return matcher.matches() || matcher.hitEnd();
        }
        return EXAMPLES.stream().anyMatch(example -> mayMatch(start + example, later));
    }
}
