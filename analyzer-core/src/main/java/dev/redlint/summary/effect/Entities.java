package dev.redlint.summary.effect;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Names a kind of row, so that its class, its DTO, its mapper and its table all get one name. */
public final class Entities {
    private static final Set<String> LAYER_WORDS = Set.of(
            "mapper",
            "dao",
            "repository",
            "repo",
            "service",
            "impl",
            "entity",
            "do",
            "po",
            "dto",
            "vo",
            "bo",
            "model",
            "example",
            "record",
            "ext",
            "custom",
            "jpa",
            "req",
            "resp",
            "param",
            "form");
    private static final int LONGEST_TABLE_PREFIX = 3;

    private Entities() {}

    public static String name(String typeOrTable) {
        List<String> words = new ArrayList<>(Words.of(typeOrTable));
        while (words.size() > 1 && LAYER_WORDS.contains(words.get(words.size() - 1))) {
            words.remove(words.size() - 1);
        }
        return singular(String.join(" ", words));
    }

    private static String singular(String name) {
        if (name.endsWith("ies")) {
            return name.substring(0, name.length() - 3) + "y";
        }
        return name.endsWith("s") && !name.endsWith("ss") ? name.substring(0, name.length() - 1) : name;
    }

    /** Whether any name of the one is a name of the other, apart from a prefix such as {@code t_} or {@code Sys}. */
    public static boolean overlap(Set<String> some, Set<String> others) {
        for (String one : some) {
            for (String other : others) {
                if (one.equals(other) || unprefixed(one).equals(other) || one.equals(unprefixed(other))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static String unprefixed(String name) {
        int space = name.indexOf(' ');
        return space <= LONGEST_TABLE_PREFIX ? name.substring(space + 1) : name;
    }
}
