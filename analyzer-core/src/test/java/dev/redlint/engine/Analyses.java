package dev.redlint.engine;

import dev.redlint.Redlint;
import dev.redlint.fixtures.Mark;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Runs the engine on a folder, as every host does. */
final class Analyses {
    private Analyses() {}

    static Result of(Path root) {
        Redlint redlint = new Redlint(Redlint.config(root));
        return redlint.check(redlint.discovery(root).project());
    }

    static Result ofEverything(Path root) {
        Redlint redlint = new Redlint(Redlint.config(root));
        return redlint.checkEverything(redlint.discovery(root).project(), Baseline.EMPTY);
    }

    static List<Mark> marks(Result result) {
        return result.findings().stream()
                .map(found -> new Mark(
                        found.location().file().name(), found.location().span().line(), found.ruleId()))
                .toList();
    }

    static void write(Path root, String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }
}
