package dev.redlint.output.filter;

import dev.redlint.project.source.SourceFile;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;

/** A class that uses JUnit or TestNG is test code, wherever it lies. */
final class TestCode {
    private static final Pattern FRAMEWORK =
            Pattern.compile("(?m)^[ \\t]*import\\s+(static\\s+)?(org\\.junit|junit\\.framework|org\\.testng)\\.");

    private final boolean wanted;
    private final Map<SourceFile, Boolean> known = new HashMap<>();

    TestCode(boolean wanted) {
        this.wanted = wanted;
    }

    boolean isLeftOut(SourceFile file) {
        return !wanted
                && known.computeIfAbsent(
                        file, unused -> FRAMEWORK.matcher(file.text()).find());
    }
}
