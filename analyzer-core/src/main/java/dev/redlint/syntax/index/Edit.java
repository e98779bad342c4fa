package dev.redlint.syntax.index;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What changed between two runs.
 *
 * @param files the old and the new form of each file that changed, came or went
 * @param types the types that they declare, and all that inherit from those or that those inherit from
 */
public record Edit(List<IndexedFile> files, Set<String> types) {

    public static Edit between(Index before, Index now) {
        List<IndexedFile> files = new ArrayList<>();
        Set<String> types = new HashSet<>();
        for (Index index : List.of(before, now)) {
            Set<IndexedFile> others = new HashSet<>((index == now ? before : now).files());
            for (IndexedFile file : index.files()) {
                if (!others.contains(file)) {
                    files.add(file);
                    file.words().declared().forEach(name -> addKin(index.family(), name, types));
                }
            }
        }
        return new Edit(files, types);
    }

    private static void addKin(Family family, String name, Set<String> types) {
        List<String> heirs = new ArrayList<>(List.of(name));
        family.descendants(name).forEach(file -> heirs.addAll(file.words().inheriting()));
        types.addAll(heirs);
        heirs.forEach(heir -> types.addAll(family.supertypeNames(heir)));
    }
}
