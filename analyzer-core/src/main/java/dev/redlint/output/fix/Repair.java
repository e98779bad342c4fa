package dev.redlint.output.fix;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The certain fixes of a whole project, worked out in memory. */
public record Repair(List<Rewrite> rewrites) {
    /** A fix that another was in the way of gets its turn in a later round. */
    private static final int MAX_ROUNDS = 10;

    /** {@code check} gives the findings to fix in a state of the project. */
    public static Repair of(Project project, Function<Project, Result> check) {
        Map<Path, Rewrite> total = new TreeMap<>();
        Project current = project;
        for (int round = 0; round < MAX_ROUNDS; round++) {
            List<Rewrite> rewrites = Rewrite.of(check.apply(current));
            if (rewrites.isEmpty()) {
                break;
            }
            for (Rewrite next : rewrites) {
                total.merge(
                        next.file().path(),
                        next,
                        (first, last) ->
                                new Rewrite(first.file(), first.before(), last.after(), first.fixes() + last.fixes()));
            }
            List<SourceFile> sources = project.sources().stream()
                    .map(file -> total.containsKey(file.path())
                            ? file.withUnsavedText(total.get(file.path()).after())
                            : file)
                    .toList();
            current = new Project(project.root(), sources, project.resources());
        }
        return new Repair(List.copyOf(total.values()));
    }

    public int fixes() {
        return rewrites.stream().mapToInt(Rewrite::fixes).sum();
    }

    /** As a unified diff, with paths from the project's root. A line keeps its carriage return. */
    public List<String> diff() {
        List<String> lines = new ArrayList<>();
        for (Rewrite rewrite : rewrites) {
            List<String> before = List.of(rewrite.before().split("\n"));
            List<String> after = List.of(rewrite.after().split("\n"));
            String name = rewrite.file().name();
            lines.addAll(UnifiedDiffUtils.generateUnifiedDiff(
                    "a/" + name, "b/" + name, before, DiffUtils.diff(before, after), 3));
        }
        return lines;
    }
}
