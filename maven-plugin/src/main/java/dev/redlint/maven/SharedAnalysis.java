package dev.redlint.maven;

import dev.redlint.output.filter.Result;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/** One analysis for all the modules of a build, which may ask for it from several threads at once. */
final class SharedAnalysis {
    private final Set<Path> reported = new HashSet<>();
    private @Nullable Result result;

    /** It lives as long as the build, and so is never stale in a Maven daemon. */
    static SharedAnalysis of(MavenSession session, Object key) {
        SessionData data = session.getRepositorySession().getData();
        data.set(key, null, new SharedAnalysis());
        return (SharedAnalysis) Objects.requireNonNull(data.get(key));
    }

    synchronized Result result(Supplier<Result> analysis) {
        if (result == null) {
            result = analysis.get();
        }
        return result;
    }

    /** A module may run the goal twice, as in {@code mvn verify redlint:check}. */
    synchronized boolean isFirstReportOf(Path module) {
        return reported.add(module);
    }
}
