package dev.redlint.project.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A file to analyze. Its content is read on each request, so a large tree is never held in memory.
 *
 * @param name the path from the project's root, with forward slashes
 * @param library whether it belongs to a dependency: calls are followed into it, but nothing is reported there
 * @param unsavedText an editor's buffer or a decompiler's output, which stands in for the content on disk
 */
public record SourceFile(
        Path path,
        String name,
        SourceModule module,
        Charset charset,
        boolean library,
        @Nullable String unsavedText) {

    /** Stands between the name of a jar and that of a source which was made from its classes. */
    public static final String DECOMPILED = "!/decompiled/";

    public SourceFile(Path path, String name, SourceModule module, Charset charset) {
        this(path, name, module, charset, false, null);
    }

    public SourceFile withUnsavedText(String text) {
        return new SourceFile(path, name, module, charset, library, text);
    }

    public boolean isDecompiled() {
        return library && name.contains(DECOMPILED);
    }

    /** The decoded text without a byte order mark; bad bytes are replaced. */
    public String text() {
        String text = unsavedText != null ? unsavedText : new String(bytes(), charset);
        return text.startsWith("\uFEFF") ? text.substring(1) : text;
    }

    /** The content as UTF-8, which for most files needs no decoding. */
    public byte[] utf8() {
        return unsavedText == null && charset.equals(UTF_8) ? bytes() : text().getBytes(UTF_8);
    }

    private byte[] bytes() {
        try {
            return Files.readAllBytes(path);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // Written out because files key many maps: the generated pair hashes every component, and is slow to link.
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof SourceFile file
                        && name.equals(file.name)
                        && path.equals(file.path)
                        && module.equals(file.module)
                        && charset.equals(file.charset)
                        && library == file.library
                        && Objects.equals(unsavedText, file.unsavedText));
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }

    @Override
    public String toString() {
        return name;
    }
}
