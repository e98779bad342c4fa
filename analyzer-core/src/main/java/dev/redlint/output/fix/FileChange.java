package dev.redlint.output.fix;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/** A rewrite as bytes, in the file's charset and with its byte order mark. Each failure is a {@link BadInputException}. */
final class FileChange {
    private final Rewrite rewrite;
    private final Path target;
    private final Path draft;
    private final byte[] before;
    private final byte[] after;

    FileChange(Rewrite rewrite) {
        this.rewrite = rewrite;
        SourceFile file = rewrite.file();
        try {
            target = file.path().toRealPath();
            before = Files.readAllBytes(target);
        } catch (IOException e) {
            throw new BadInputException("read it", e);
        }
        String mark = new String(before, file.charset()).startsWith("\uFEFF") ? "\uFEFF" : "";
        if (!Arrays.equals(before, (mark + rewrite.before()).getBytes(file.charset()))) {
            throw new BadInputException("it has changed since it was read, or is not valid "
                    + file.charset().name() + "; name its charset with --encoding or `encoding` in redlint.yml");
        }
        if (!Files.isWritable(target)) {
            throw new BadInputException("it is read-only");
        }
        after = (mark + rewrite.after()).getBytes(file.charset());
        draft = target.resolveSibling("." + target.getFileName() + "." + UUID.randomUUID());
    }

    Rewrite rewrite() {
        return rewrite;
    }

    /** Writes the new content beside the file, with its permissions. */
    void prepare() {
        try {
            if (!Arrays.equals(before, Files.readAllBytes(target))) {
                throw new BadInputException("it has changed since it was read");
            }
            Files.copy(target, draft, StandardCopyOption.COPY_ATTRIBUTES);
            Files.write(draft, after);
        } catch (IOException e) {
            throw new BadInputException("write in its folder", e);
        }
    }

    /** Replaces the file in one step. */
    void commit() {
        try {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw new BadInputException("replace it", e);
        }
    }

    void discardDraft() {
        try {
            Files.deleteIfExists(draft);
        } catch (IOException e) {
            throw new BadInputException("delete " + draft, e);
        }
    }

    /** A unified diff of the bytes, since {@code git apply} knows no charsets. Each character stands for one byte. */
    String patch() {
        String name = new String(rewrite.file().name().getBytes(UTF_8), ISO_8859_1);
        List<String> old = lines(before);
        List<String> diff = UnifiedDiffUtils.generateUnifiedDiff(
                "a/" + name, "b/" + name, old, DiffUtils.diff(old, lines(after)), 3);
        return diff.get(0) + "\n" + diff.get(1) + "\n"
                + diff.stream().skip(2).map(FileChange::ended).collect(Collectors.joining());
    }

    private static String ended(String line) {
        if (line.startsWith("@@")) {
            return line + "\n";
        }
        return line.endsWith("\n") ? line : line + "\n\\ No newline at end of file\n";
    }

    /** Each with its line feed, so that a last line without one differs from the same line with one. */
    private static List<String> lines(byte[] content) {
        return List.of(new String(content, ISO_8859_1).split("(?<=\n)"));
    }
}
