package dev.redlint;

import dev.redlint.finding.Gap;
import dev.redlint.output.report.Wording;
import java.nio.file.Path;
import java.util.List;

/** What writing or pruning a baseline did to its file, and what its run did not check. */
public record BaselineChange(Path file, int entries, int added, int removed, List<Gap> gaps) {

    public String summary() {
        return file + " holds " + Wording.count(entries, "entry") + ": " + added + " added, " + removed + " removed.";
    }
}
