package dev.redlint.project.library;

import dev.redlint.project.source.SourceFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The classes that the sources in sight declare, and those that they name. A name is as in {@code com/acme/Cache}. */
final class ClassNames {
    private final Map<String, List<String>> filesByName = new HashMap<>();
    private final Deque<SourceFile> unlisted = new ArrayDeque<>();
    private final Deque<SourceFile> unsearched = new ArrayDeque<>();
    private final Set<String> named = new HashSet<>();

    void add(Collection<SourceFile> sources) {
        unsearched.addAll(sources);
        unlisted.addAll(sources);
    }

    boolean isDeclared(String type) {
        while (!unlisted.isEmpty()) {
            String file = "/" + unlisted.remove().name();
            filesByName
                    .computeIfAbsent(lastPart(file), key -> new ArrayList<>())
                    .add(file);
        }
        String path = "/" + type + ".java";
        return filesByName.getOrDefault(lastPart(path), List.of()).stream().anyMatch(file -> file.endsWith(path));
    }

    /** Whether a source imports it, or spells out its package. The first question reads them all. */
    boolean isNamed(String type) {
        while (!unsearched.isEmpty()) {
            try {
                search(unsearched.remove().utf8());
            } catch (UncheckedIOException e) {
                // The analysis meets the same fault, and reports it.
            }
        }
        return named.contains(type) || named.contains(type.substring(0, type.lastIndexOf('/') + 1));
    }

    /** Notes each {@code a.b.C}, and each {@code a.b.*} as its folder. */
    private void search(byte[] text) {
        for (int dot = 1; dot + 1 < text.length; dot++) {
            if (text[dot] == '.' && (text[dot + 1] == '*' || (text[dot + 1] >= 'A' && text[dot + 1] <= 'Z'))) {
                int start = dot;
                int end = dot + 1;
                while (start > 0 && dot - start < 255 && (isInName(text[start - 1]) || text[start - 1] == '.')) {
                    start--;
                }
                while (end < text.length && isInName(text[end])) {
                    end++;
                }
                named.add(new String(text, start, end - start, StandardCharsets.UTF_8).replace('.', '/'));
            }
        }
    }

    private static boolean isInName(byte each) {
        return each < 0 || each == '_' || each == '$' || Character.isLetterOrDigit(each);
    }

    private static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/'));
    }
}
