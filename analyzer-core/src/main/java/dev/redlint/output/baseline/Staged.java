package dev.redlint.output.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.config.ConfigFiles;
import dev.redlint.project.source.Project;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What the next commit will hold: the sources, settings and baseline in git's index. */
public final class Staged {
    private final Path root;
    private final Changes unstaged;

    public Staged(Path root) {
        this.root = root;
        unstaged = new Changes(Git.around(root), "--ignore-submodules=all", "--");
    }

    public ConfigFiles configFiles() {
        return new ConfigFiles(texts(path -> path.toString().matches("(?is).*\\.ya?ml")));
    }

    public Baseline baseline() {
        BaselineFile file = new BaselineFile(root);
        Optional<String> staged = texts(file.path()::equals).get(file.path());
        return staged == null
                ? file.read()
                : staged.map(text -> file.parse(text.lines().toList())).orElse(Baseline.EMPTY);
    }

    /** The staged project. {@code belongs} says whether a file that is gone from the work tree is part of it. */
    public Project project(Project workTree, Predicate<Path> belongs) {
        return unstaged.undo(workTree, belongs);
    }

    /** The staged texts of the files that differ from the work tree's. One that is not staged is empty. */
    private Map<Path, Optional<String>> texts(Predicate<Path> wanted) {
        Map<Path, Optional<String>> texts = new HashMap<>();
        unstaged.paths().stream().filter(wanted).forEach(path -> texts.put(path, Optional.empty()));
        unstaged.contents(wanted).forEach((path, bytes) -> texts.put(path, Optional.of(new String(bytes, UTF_8))));
        return texts;
    }
}
