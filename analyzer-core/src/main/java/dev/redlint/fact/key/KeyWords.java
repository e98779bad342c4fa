package dev.redlint.fact.key;

import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Words;
import java.util.Set;

/** Reads the literal text of a key. Unlike the names of its holes, that stays when the code is renamed. */
public final class KeyWords {

    private KeyWords() {}

    public static boolean hasAny(Key key, Set<String> words) {
        return Words.hasAny(key.pattern(), words);
    }
}
