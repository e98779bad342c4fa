package dev.redlint;

import dev.redlint.output.report.Wording;
import java.nio.file.Path;

/** What writing or pruning a baseline did to its file. */
public record BaselineChange(Path file, int entries, int added, int removed) {

    public String summary() {
        return file + " holds " + Wording.count(entries, "entry") + ": " + added + " added, " + removed + " removed.";
    }
}
