package dev.redlint.conformance.advice;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes Java in one client's words. {@code common.txt} explains the format. */
final class Grammar {
    static final Path FOLDER = Path.of("src", "test", "resources", "advice");
    private static final Pattern LINE = Pattern.compile("([\\w-]+)(?: \\[(.*?)])?:(.*)");
    private static final Pattern REFERENCE = Pattern.compile("%([\\w-]+)(?:@(\\w+))?%");

    private final Map<String, List<String>> choices = new HashMap<>();

    Grammar(Release release) {
        choices.put("root", List.of(release.rootPackage));
        for (String file : List.of("common.txt", release.client + ".txt")) {
            for (String text : read(file).replaceAll("\\R +", " ").lines().toList()) {
                Matcher line = LINE.matcher(text);
                if (line.matches() && (line.group(2) == null || release.isAmong(line.group(2)))) {
                    choices.computeIfAbsent(line.group(1), unused -> new ArrayList<>())
                            .add(line.group(3).strip());
                }
            }
        }
    }

    static String read(String file) {
        try {
            return Files.readString(FOLDER.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** With the first choice for each name. */
    String plain(String text) {
        return expand(text, new HashMap<>(), options -> 0);
    }

    /** With a random choice for each name, which holds throughout the text. */
    String random(String text, Random random) {
        return expand(text, new HashMap<>(), options -> random.nextInt(options.size()));
    }

    private String expand(String text, Map<String, String> chosen, ToIntFunction<List<String>> pick) {
        return REFERENCE.matcher(text).replaceAll(reference -> {
            String name = reference.group(1);
            List<String> options = Objects.requireNonNull(choices.get(name), name);
            String choice = chosen.computeIfAbsent(name, unused -> options.get(pick.applyAsInt(options)));
            String argument = reference.group(2);
            if (argument != null) {
                choice = choice.replace("#", choices.containsKey(argument) ? "%" + argument + "%" : argument);
            }
            return Matcher.quoteReplacement(expand(choice, chosen, pick));
        });
    }
}
