package dev.redlint.output.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The certain fixes of a whole project, worked out in memory, and the files that cannot take theirs. */
public final class Repair {
    /** A fix that another was in the way of gets its turn in a later round. */
    private static final int MAX_ROUNDS = 10;

    private final List<FileChange> changes;
    private final List<String> left;

    private Repair(List<FileChange> changes, List<String> left) {
        this.changes = List.copyOf(changes);
        this.left = List.copyOf(left);
    }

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
            current = new Project(project.root(), sources, project.resources(), project.unread());
        }
        List<FileChange> changes = new ArrayList<>();
        List<String> left = new ArrayList<>();
        for (Rewrite rewrite : total.values()) {
            attempt(rewrite, () -> changes.add(new FileChange(rewrite)), left);
        }
        return new Repair(changes, left);
    }

    /** Prepares every file before it replaces any, and gives what was done. A file that fails stops no other. */
    public Repair write() {
        List<String> failed = new ArrayList<>(left);
        try {
            return new Repair(
                    passing(passing(changes, FileChange::prepare, failed), FileChange::commit, failed), failed);
        } finally {
            changes.forEach(FileChange::discardDraft);
        }
    }

    private static List<FileChange> passing(List<FileChange> changes, Consumer<FileChange> step, List<String> failed) {
        List<FileChange> passed = new ArrayList<>();
        for (FileChange change : changes) {
            if (attempt(change.rewrite(), () -> step.accept(change), failed)) {
                passed.add(change);
            }
        }
        return passed;
    }

    private static boolean attempt(Rewrite rewrite, Runnable step, List<String> left) {
        try {
            step.run();
            return true;
        } catch (BadInputException e) {
            left.add(rewrite.file().name() + " is left as it is: " + e.getMessage());
            return false;
        }
    }

    public List<Rewrite> rewrites() {
        return changes.stream().map(FileChange::rewrite).toList();
    }

    /** For each file that has fixes and cannot take them, a sentence that says why. */
    public List<String> left() {
        return left;
    }

    public int fixes() {
        return rewrites().stream().mapToInt(Rewrite::fixes).sum();
    }

    /** As in "2 findings in 1 file". */
    public String extent() {
        return Wording.count(fixes(), "finding") + " in " + Wording.count(changes.size(), "file");
    }

    /** What {@code git apply} takes in the project's root. Each file's lines are in its own charset. */
    public byte[] patch() {
        return changes.stream()
                .map(FileChange::patch)
                .collect(Collectors.joining())
                .getBytes(ISO_8859_1);
    }

    /** The lines of the patch, for a person to read. */
    public List<String> diff() {
        return changes.stream()
                .flatMap(change -> new String(
                                change.patch().getBytes(ISO_8859_1),
                                change.rewrite().file().charset())
                        .lines())
                .toList();
    }
}
