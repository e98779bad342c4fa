package dev.redlint.syntax.index;

import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files of one run, by the names in them. It hands out their trees and remembers which ones were needed. */
public final class Index {
    private final List<IndexedFile> files;
    private final Sieve sieve;
    private final Map<String, List<IndexedFile>> declaring = new HashMap<>();
    private final Map<String, List<IndexedFile>> extending = new HashMap<>();
    private final Map<String, List<IndexedFile>> mentioning = new ConcurrentHashMap<>();
    private final Set<IndexedFile> parsed = ConcurrentHashMap.newKeySet();
    private final Map<Unit, IndexedFile> byUnit = new ConcurrentHashMap<>();

    private final Family family = new Family(this);

    public Index(List<IndexedFile> files) {
        this.files = files;
        this.sieve = new Sieve(files);
        for (IndexedFile file : files) {
            register(declaring, file.words().declared(), file);
            register(extending, file.words().extended(), file);
        }
    }

    private static void register(Map<String, List<IndexedFile>> byName, List<String> names, IndexedFile file) {
        for (String name : names) {
            List<IndexedFile> known = byName.computeIfAbsent(name, unused -> new ArrayList<>(1));
            if (known.isEmpty() || known.get(known.size() - 1) != file) {
                known.add(file);
            }
        }
    }

    public List<IndexedFile> files() {
        return files;
    }

    public List<IndexedFile> declaring(String typeName) {
        Reads.type(typeName);
        return declaring.getOrDefault(typeName, List.of());
    }

    public List<IndexedFile> extending(String typeName) {
        Reads.type(typeName);
        return extending.getOrDefault(typeName, List.of());
    }

    public Family family() {
        return family;
    }

    public List<IndexedFile> mentioning(String word) {
        Reads.word(word);
        return mentioning.computeIfAbsent(word, sieve::mentioning);
    }

    public static List<IndexedFile> mentioning(String word, Collection<IndexedFile> among) {
        int hash = FileWords.hash(word);
        List<IndexedFile> found = new ArrayList<>();
        for (IndexedFile file : among) {
            if (file.words().has(hash)) {
                found.add(file);
            }
        }
        return found;
    }

    public Unit unit(IndexedFile file) {
        Reads.file(file);
        Unit unit = file.unit();
        if (!parsed.contains(file)) {
            byUnit.put(unit, file);
            parsed.add(file);
        }
        return unit;
    }

    public IndexedFile fileOf(Unit unit) {
        return Objects.requireNonNull(byUnit.get(unit));
    }

    /** The trees of the files, parsed in parallel. */
    public List<Unit> units(Collection<IndexedFile> wanted) {
        List<IndexedFile> fresh = unparsed(wanted);
        Workers.inParallel(fresh.size(), i -> fresh.get(i).unit());
        List<Unit> units = new ArrayList<>(wanted.size());
        for (IndexedFile file : wanted) {
            units.add(unit(file));
        }
        return units;
    }

    public List<IndexedFile> unparsed(Collection<IndexedFile> among) {
        List<IndexedFile> fresh = new ArrayList<>(among);
        fresh.removeIf(parsed::contains);
        return fresh;
    }

    /** The files that this run has needed so far. */
    public List<IndexedFile> parsed() {
        return files.stream().filter(parsed::contains).toList();
    }
}
