package dev.redlint.finding;

import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import java.util.Optional;

/** Tells whether the lack of a finding at a place may come from code that the run did not have. */
public interface Sight {
    /** The sight of a run that had every library that matters. */
    Sight WHOLE = new Sight() {
        @Override
        public Optional<Unseen> between(SourceFile file, int firstLine, int lastLine) {
            return Optional.empty();
        }

        @Override
        public Optional<Unseen> inMethod(String name) {
            return Optional.empty();
        }
    };

    /** A type with no source, and the method that depends on it. */
    record Unseen(String type, Location method) {}

    Optional<Unseen> between(SourceFile file, int firstLine, int lastLine);

    /** For every method of a name such as {@code Cart$Line.save}, in whichever file it is now. */
    Optional<Unseen> inMethod(String name);
}
