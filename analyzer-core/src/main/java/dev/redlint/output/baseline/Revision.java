package dev.redlint.output.baseline;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Project;
import java.nio.file.Path;
import java.util.function.Predicate;

/** The commit at which the work tree's branch left a git revision. Nothing is checked out to read it. */
public final class Revision {
    private final Git git;
    private final String commit;

    private Revision(Git git, String commit) {
        this.git = git;
        this.commit = commit;
    }

    public static Revision of(Path root, String name) {
        Git git = Git.around(root);
        String named = git.answer("rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}")
                .orElseThrow(
                        () -> missing(git, "git knows no revision \"" + name + "\"", "check its name or fetch it"));
        String base = git.answer("merge-base", named, "HEAD")
                .orElseThrow(() -> missing(
                        git,
                        "HEAD and \"" + name + "\" have no commit in common",
                        "name the branch that it came from"));
        return new Revision(git, base);
    }

    private static BadInputException missing(Git git, String cause, String advice) {
        boolean shallow =
                git.text("rev-parse", "--is-shallow-repository").strip().equals("true");
        return new BadInputException(cause + "; "
                + (shallow ? "this is a shallow clone, so fetch the history with git fetch --unshallow" : advice));
    }

    /**
     * The project as it was. Files that have not changed are the same objects, so the engine parses them once.
     *
     * @param belongs whether a file that is now gone was part of the project
     */
    public Project rewind(Project now, Predicate<Path> belongs) {
        return new Changes(git, "--ignore-submodules=none", commit, "--").undo(now, belongs);
    }
}
