package dev.redlint.engine.caveat;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.program.model.Library;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/** A public library with no model, from {@code libraries.txt}. */
record KnownLibrary(Kind kind, String prefix, String name) {
    static final List<KnownLibrary> ALL = load();

    enum Kind {
        REDIS,
        DATABASE,
        COMMON
    }

    /** Whether a type or package is in one of these libraries of some kinds, or in a modelled one. */
    static boolean covers(String name, Set<Kind> kinds, List<Library> modelled) {
        for (KnownLibrary library : ALL) {
            if (kinds.contains(library.kind) && isIn(name, library.prefix)) {
                return true;
            }
        }
        return isModelled(name, modelled);
    }

    static boolean isModelled(String name, List<Library> modelled) {
        for (Library library : modelled) {
            for (String prefix : library.packages()) {
                if (isIn(name, prefix)) {
                    return true;
                }
            }
        }
        return false;
    }

    static boolean isIn(String name, String prefix) {
        return name.startsWith(prefix) && (name.length() == prefix.length() || name.charAt(prefix.length()) == '.');
    }

    private static List<KnownLibrary> load() {
        try (InputStream in = Objects.requireNonNull(KnownLibrary.class.getResourceAsStream("libraries.txt"))) {
            List<KnownLibrary> all = new ArrayList<>();
            for (String line : new String(in.readAllBytes(), UTF_8).split("\n", -1)) {
                String[] words = line.strip().split(" ", 3);
                if (words.length > 1 && !line.startsWith("#")) {
                    Kind kind = Kind.valueOf(words[0].toUpperCase(Locale.ROOT));
                    all.add(new KnownLibrary(kind, words[1], words[words.length - 1]));
                }
            }
            return all;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
