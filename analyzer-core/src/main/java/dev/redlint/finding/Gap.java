package dev.redlint.finding;

import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Something that may reach Redis and was not checked. Unlike a {@code Problem} it fails no run, but every host and
 * format names it, and the summary line counts it.
 *
 * @param count how many of the kind's units it stands for
 * @param text what was not checked and what the user can do about it, with no full stop
 * @param places where the project meets it; may be empty
 */
public record Gap(Kind kind, int count, String text, List<Location> places) {

    /** In the order in which the summary line counts them. */
    public enum Kind {
        OTHER_LANGUAGE("file in another language", "files in other languages"),
        LIBRARY("library with no model or source", "libraries with no model or source"),
        DATABASE("database library with no model", "database libraries with no model"),
        SCRIPT("script that could not be read", "scripts that could not be read"),
        UNKNOWN_KEY("Redis call whose key is unknown", "Redis calls whose keys are unknown"),
        LIMIT("place past a limit of the analysis", "places past a limit of the analysis"),
        IGNORED_SETTINGS("ignored settings file", "ignored settings files"),
        SILENCED_RULE("rule that a setting silences", "rules that a setting silences");

        private final String one;
        private final String many;

        Kind(String one, String many) {
            this.one = one;
            this.many = many;
        }

        /** What follows that number in the summary line. */
        public String unit(long count) {
            return count == 1 ? one : many;
        }
    }

    /** This gap in some of the files; nothing where all of its places are in others. */
    public Optional<Gap> within(Predicate<SourceFile> part) {
        List<Location> kept =
                places.stream().filter(place -> part.test(place.file())).toList();
        return kept.isEmpty() && !places.isEmpty()
                ? Optional.empty()
                : Optional.of(new Gap(kind, count == places.size() ? kept.size() : count, text, kept));
    }

    /** A place of which only the line is known. */
    public static Location place(SourceFile file, int line) {
        return new Location(file, new Span(line, 1, line, 1), "", "");
    }
}
