package dev.redlint.program.naming;

import java.util.Set;

/** The words of identifiers that speak of locks. */
public final class LockWords {

    public static final Set<String> TAKING =
            Set.of("lock", "locked", "mutex", "trylock", "klock", "redlock", "acquire");

    public static final Set<String> RELEASING = Set.of("unlock", "lock", "release");

    private LockWords() {}
}
