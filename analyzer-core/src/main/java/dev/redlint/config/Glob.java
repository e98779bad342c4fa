package dev.redlint.config;

import dev.redlint.project.input.BadInputException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.regex.PatternSyntaxException;

/**
 * A pattern for files, read as {@code .gitignore} reads it: one with no slash inside matches at any depth, any other
 * from the root, and one that matches a folder matches all that is in it.
 */
public final class Glob {
    private final String pattern;
    private final PathMatcher matcher;

    public Glob(String pattern) {
        this.pattern = pattern;
        String path = pattern.replace('\\', '/').replaceFirst("/$", "");
        String fromRoot = path.contains("/") ? path.replaceFirst("^\\.?/", "") : "**/" + path;
        try {
            // Java's "**/" needs at least one folder.
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + fromRoot.replace("**/", "{,**/}") + "{,/**}");
        } catch (PatternSyntaxException e) {
            throw new BadInputException("\"" + pattern + "\" is not a valid glob; check its brackets and braces");
        }
    }

    public boolean matches(Path fromRoot) {
        return matcher.matches(fromRoot);
    }

    @Override
    public String toString() {
        return pattern;
    }
}
