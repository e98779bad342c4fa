package dev.redlint.project.source;

import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The files beside the sources, read when first needed, on any thread. */
public final class ResourceTexts {
    private final List<SourceFile> files;
    private final Set<Problem> problems = ConcurrentHashMap.newKeySet();

    public ResourceTexts(List<SourceFile> files) {
        this.files = files;
    }

    public List<SourceFile> files() {
        return files;
    }

    /** Empty where the file cannot be read, which is then a problem. */
    public String read(SourceFile file) {
        try {
            return file.text();
        } catch (UncheckedIOException e) {
            problems.add(new Problem(file, 1, "cannot be read: " + e.getCause()));
            return "";
        }
    }

    /** The files that were needed and could not be read; whoever parses one adds to it. */
    public Set<Problem> problems() {
        return problems;
    }
}
