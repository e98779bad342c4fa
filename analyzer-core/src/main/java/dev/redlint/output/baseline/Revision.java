package dev.redlint.output.baseline;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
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
        Git git = new Git(
                root.resolve(new Git(root).text("rev-parse", "--show-cdup").strip())
                        .normalize());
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
        Set<Path> changed = new HashSet<>();
        Map<Path, String> blobs = new TreeMap<>();
        // Each change is ":old-mode new-mode old-id new-id status", then the path.
        String[] changes = git.text(
                        "diff", "--raw", "-z", "--no-renames", "--no-abbrev", "--ignore-submodules=none", commit, "--")
                .split("\0", -1);
        for (int i = 0; i + 1 < changes.length; i += 2) {
            Path path = git.folder().resolve(changes[i + 1]);
            changed.add(path);
            if (changes[i].startsWith(":100")) {
                blobs.put(path, changes[i].split(" ", -1)[2]);
            }
        }
        for (String untracked :
                git.text("ls-files", "-z", "--others", "--exclude-standard").split("\0", -1)) {
            if (!untracked.isEmpty()) {
                changed.add(git.folder().resolve(untracked));
            }
        }

        Map<Path, SourceFile> current = new HashMap<>();
        now.files().forEach(file -> current.put(file.path(), file));
        List<SourceFile> files = new ArrayList<>(now.files()
                .filter(file -> file.library() || !isWithin(changed, file.path()))
                .toList());
        blobs.keySet()
                .removeIf(path -> !current.containsKey(path) && (path.toFile().exists() || !belongs.test(path)));
        contents(blobs).forEach((path, content) -> {
            SourceFile file = current.containsKey(path) ? current.get(path) : gone(path, now);
            files.add(file.withUnsavedText(new String(content, file.charset())));
        });
        return Project.of(now.root(), files);
    }

    /** A changed folder is a submodule or a link. All of its files count as new, so that none is excused unread. */
    private static boolean isWithin(Set<Path> changed, Path file) {
        for (Path each = file; each != null; each = each.getParent()) {
            if (changed.contains(each)) {
                return true;
            }
        }
        return false;
    }

    /** A deleted file takes its module and charset from a file of the innermost module around it. */
    private static SourceFile gone(Path path, Project now) {
        SourceFile neighbour = now.files()
                .filter(file -> !file.library())
                .max(Comparator.comparingInt(file -> {
                    Path module = file.module().directory();
                    return path.startsWith(module) ? module.getNameCount() : -1;
                }))
                .orElseThrow();
        return new SourceFile(path, Discovery.nameOf(now.root(), path), neighbour.module(), neighbour.charset());
    }

    private Map<Path, byte[]> contents(Map<Path, String> blobs) {
        String request = blobs.values().stream().map(id -> id + "\n").collect(joining());
        // Each reply is its size on a line, that many bytes, and a line feed. Latin-1 keeps a character per byte.
        String replies = new String(git.bytes(request, "cat-file", "--batch=%(objectsize)"), ISO_8859_1);
        Map<Path, byte[]> contents = new TreeMap<>();
        int at = 0;
        for (Path path : blobs.keySet()) {
            int start = replies.indexOf('\n', at) + 1;
            String size = replies.substring(at, start - 1);
            if (size.endsWith("missing")) {
                throw new BadInputException("this clone lacks " + path + " at " + commit + "; fetch that commit");
            }
            int end = start + Integer.parseInt(size);
            contents.put(path, replies.substring(start, end).getBytes(ISO_8859_1));
            at = end + 1;
        }
        return contents;
    }
}
