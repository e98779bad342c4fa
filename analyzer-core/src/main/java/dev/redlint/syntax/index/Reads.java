package dev.redlint.syntax.index;

import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The names that one piece of work asked the index about. Its result holds until an edit touches one of them. */
public final class Reads {
    private static final ThreadLocal<@Nullable Reads> CURRENT = new ThreadLocal<>();

    private final Set<String> types = new HashSet<>();
    private final Set<String> words = new HashSet<>();
    private final Set<IndexedFile> files = new HashSet<>();

    /** Records what this thread reads during the work. */
    public <T> T during(Supplier<T> work) {
        CURRENT.set(this);
        try {
            return work.get();
        } finally {
            CURRENT.remove();
        }
    }

    /** Notes a question about the declarations of a simple name, or about their supertypes or subtypes. */
    public static void type(String name) {
        Reads current = CURRENT.get();
        if (current != null) {
            current.types.add(name);
        }
    }

    /** Notes a search for the files that have a word. */
    public static void word(String word) {
        Reads current = CURRENT.get();
        if (current != null) {
            current.words.add(word);
        }
    }

    static void file(IndexedFile file) {
        Reads current = CURRENT.get();
        if (current != null) {
            current.files.add(file);
        }
    }

    /** The files that it needed parsed. */
    public Set<IndexedFile> files() {
        return files;
    }

    public boolean areTouchedBy(Edit edit) {
        return !Collections.disjoint(types, edit.types())
                || edit.files().stream()
                        .anyMatch(file -> files.contains(file) || words.stream().anyMatch(file.words()::has));
    }
}
