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

/** How the work tree differs from a state that git holds: a commit, or the index. Nothing is checked out to read it. */
final class Changes {
    private final Git git;
    private final Set<Path> changed = new HashSet<>();
    private final Map<Path, String> blobs = new TreeMap<>();

    /** The options of {@code git diff} choose the state. */
    Changes(Git git, String... options) {
        this.git = git;
        List<String> diff = new ArrayList<>(List.of("diff", "--raw", "-z", "--no-renames", "--no-abbrev"));
        diff.addAll(List.of(options));
        // Each change is ":old-mode new-mode old-id new-id status", then the path.
        String[] changes = git.text(diff.toArray(new String[0])).split("\0", -1);
        for (int i = 0; i + 1 < changes.length; i += 2) {
            Path path = git.folder().resolve(changes[i + 1]);
            if (changes[i].endsWith("U")) {
                throw new BadInputException(path + " has a merge conflict; resolve it and stage the file");
            }
            changed.add(path);
            if (changes[i].startsWith(":100")) {
                blobs.put(path, changes[i].split(" ", -1)[2]);
            }
        }
        // Git holds no state of an ignored file either. Whole folders of those are named as one.
        String others = git.text("ls-files", "-z", "--others", "--exclude-standard")
                + git.text("ls-files", "-z", "--others", "--exclude-standard", "--ignored", "--directory");
        for (String untracked : others.split("\0", -1)) {
            if (!untracked.isEmpty()) {
                changed.add(git.folder().resolve(untracked));
            }
        }
    }

    Set<Path> paths() {
        return changed;
    }

    /**
     * The project without the changes. Files that have not changed are the same objects, so the engine parses them once.
     *
     * @param belongs whether a file that is now gone was part of the project
     */
    Project undo(Project now, Predicate<Path> belongs) {
        Map<Path, SourceFile> current = new HashMap<>();
        now.files().forEach(file -> current.put(file.path(), file));
        List<SourceFile> files = new ArrayList<>(now.files()
                .filter(file -> file.library() || !isChanged(file.path()))
                .toList());
        contents(path -> current.containsKey(path) || (!path.toFile().exists() && belongs.test(path)))
                .forEach((path, content) -> {
                    SourceFile file = current.containsKey(path) ? current.get(path) : gone(path, now);
                    files.add(file.withUnsavedText(new String(content, file.charset())));
                });
        return now.withFiles(files);
    }

    /** A changed folder is a submodule or a link. All of its files count as new, so that none is excused unread. */
    private boolean isChanged(Path file) {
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

    /** What git holds of some of the changed files. */
    Map<Path, byte[]> contents(Predicate<Path> wanted) {
        List<Path> paths = blobs.keySet().stream().filter(wanted).toList();
        Map<Path, byte[]> contents = new TreeMap<>();
        if (paths.isEmpty()) {
            return contents;
        }
        String request = paths.stream().map(path -> blobs.get(path) + "\n").collect(joining());
        // Each reply is its size on a line, that many bytes, and a line feed. Latin-1 keeps a character per byte.
        String replies = new String(git.bytes(request, "cat-file", "--batch=%(objectsize)"), ISO_8859_1);
        int at = 0;
        for (Path path : paths) {
            int start = replies.indexOf('\n', at) + 1;
            String size = replies.substring(at, start - 1);
            if (size.endsWith("missing")) {
                throw new BadInputException("this clone lacks an earlier version of " + path + "; fetch that commit");
            }
            int end = start + Integer.parseInt(size);
            contents.put(path, replies.substring(start, end).getBytes(ISO_8859_1));
            at = end + 1;
        }
        return contents;
    }
}
