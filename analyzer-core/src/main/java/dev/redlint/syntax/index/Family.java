package dev.redlint.syntax.index;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Goes up and down the inheritance of types by their names alone, so an answer may hold too many files. */
public final class Family {
    private static final int MAX_SEARCHED = 100;

    private final Index index;
    private final Map<String, List<IndexedFile>> ancestry = new ConcurrentHashMap<>();
    private final Map<String, List<IndexedFile>> descendants = new ConcurrentHashMap<>();

    Family(Index index) {
        this.index = index;
    }

    /** The files that may declare the type or one of its supertypes. */
    public List<IndexedFile> ancestry(String typeName) {
        Reads.type(typeName);
        return ancestry.computeIfAbsent(typeName, name -> closure(name, index::declaring, FileWords::extended));
    }

    /** The files that may declare a subtype. */
    public List<IndexedFile> descendants(String typeName) {
        Reads.type(typeName);
        return descendants.computeIfAbsent(typeName, name -> closure(name, index::extending, FileWords::inheriting));
    }

    /** These files, those that name a type of them in any number of steps, and the supertypes through which those are called. */
    public Set<IndexedFile> dependents(Set<IndexedFile> files) {
        Set<IndexedFile> found = new HashSet<>(files);
        Deque<IndexedFile> open = new ArrayDeque<>(found);
        Set<String> seen = new HashSet<>();
        while (!open.isEmpty()) {
            FileWords words = open.pop().words();
            words.declared().stream()
                    .filter(seen::add)
                    .flatMap(name -> index.mentioning(name).stream())
                    .filter(found::add)
                    .forEach(open::add);
            words.extended().stream()
                    .flatMap(name -> index.declaring(name).stream())
                    .filter(found::add)
                    .forEach(open::add);
        }
        return found;
    }

    private static List<IndexedFile> closure(
            String typeName, Function<String, List<IndexedFile>> files, Function<FileWords, List<String>> onward) {
        Set<IndexedFile> found = new LinkedHashSet<>();
        List<String> names = new ArrayList<>(List.of(typeName));
        Set<String> seen = new HashSet<>(names);
        for (int i = 0; i < names.size(); i++) {
            for (IndexedFile file : files.apply(names.get(i))) {
                for (String name : found.add(file) ? onward.apply(file.words()) : List.<String>of()) {
                    if (seen.add(name)) {
                        names.add(name);
                    }
                }
            }
        }
        return List.copyOf(found);
    }

    /** Whether the type may declare or inherit something that has the word in it. */
    public boolean mayHave(String typeName, String word) {
        List<IndexedFile> files = ancestry(typeName);
        // A name as common as Builder has a family too large to rule anything out.
        return files.size() > MAX_SEARCHED
                || (!files.isEmpty() && !Index.mentioning(word, files).isEmpty());
    }

    /** The names of the types that the type may inherit from. */
    public Set<String> supertypeNames(String typeName) {
        Set<String> names = new HashSet<>();
        ancestry(typeName).forEach(file -> names.addAll(file.words().extended()));
        return names;
    }
}
