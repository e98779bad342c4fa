package dev.redlint.project.input;

import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** The names that users type for rules, settings and choices. */
public final class Names {
    private static final int MAX_LISTED = 8;
    private static final int MAX_SHOWN_LENGTH = 80;

    private Names() {}

    /** How a constant is spelled in options, config files and reports. */
    public static String of(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static List<String> all(Class<? extends Enum<?>> type) {
        List<String> names = new ArrayList<>();
        for (Enum<?> constant : type.getEnumConstants()) {
            names.add(of(constant));
        }
        return names;
    }

    /** The constant of that name in any letter case; {@code kind} is what an error calls it. */
    public static <E extends Enum<E>> E parse(Class<E> type, String kind, String name) {
        return type.getEnumConstants()[indexIn(all(type), kind, name)];
    }

    /** Where a name, in any letter case, stands among the valid ones. */
    public static int indexIn(List<String> valid, String kind, String name) {
        int index = valid.indexOf(name.strip().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new BadInputException(unknown(kind, name, valid));
        }
        return index;
    }

    /** Says that {@code name} is none of {@code valid}, and which of them is nearest. */
    public static String unknown(String kind, String name, Collection<String> valid) {
        String shown = name.length() > MAX_SHOWN_LENGTH ? name.substring(0, MAX_SHOWN_LENGTH) + "..." : name;
        String typed = shown.toLowerCase(Locale.ROOT);
        String nearest = Collections.min(
                valid,
                Comparator.comparing((String each) -> !each.contains(typed))
                        .thenComparing(each -> distance(typed, each))
                        .thenComparing(Comparator.naturalOrder()));
        String unknown = "unknown " + kind + " \"" + shown + "\"; ";
        if (nearest.contains(typed) || distance(typed, nearest) <= nearest.length() / 2) {
            return unknown + "did you mean \"" + nearest + "\"?";
        }
        return valid.size() <= MAX_LISTED
                ? unknown + "use one of " + String.join(", ", valid)
                : unknown + "the nearest is \"" + nearest + "\"";
    }

    private static int distance(String from, String to) {
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 0; i < from.length(); i++) {
            int diagonal = row[0]++;
            for (int j = 0; j < to.length(); j++) {
                int replaced = diagonal + (from.charAt(i) == to.charAt(j) ? 0 : 1);
                diagonal = row[j + 1];
                row[j + 1] = Math.min(replaced, Math.min(row[j], row[j + 1]) + 1);
            }
        }
        return row[to.length()];
    }

    public static Charset charset(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new BadInputException(
                    unknown("encoding", name, Charset.availableCharsets().keySet()));
        }
    }
}
