package dev.redlint.maven;

import dev.redlint.bridge.BridgeException;
import dev.redlint.bridge.EngineProcess;
import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import dev.redlint.bridge.Report;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.eclipse.aether.SessionData;

/** One analysis for all the modules of a build that agree on their settings. Several threads may ask at once. */
final class SharedAnalyses {
    private final Map<List<Object>, CompletableFuture<Outcome>> analyses = new HashMap<>();
    private final List<Share> postponed = new ArrayList<>();
    private final Set<Report> printed = new HashSet<>();

    /** One module's part in an analysis, which may still be running. */
    static final class Share {
        final String module;
        private final CompletableFuture<Outcome> analysis;

        private Share(String module, CompletableFuture<Outcome> analysis) {
            this.module = module;
            this.analysis = analysis;
        }

        Outcome await() {
            try {
                return analysis.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof BridgeException ? (BridgeException) e.getCause() : e;
            }
        }
    }

    /** It lives as long as the build, and so is never stale in a Maven daemon. */
    static SharedAnalyses of(MavenSession session) {
        SessionData data = session.getRepositorySession().getData();
        data.set(SharedAnalyses.class, null, new SharedAnalyses());
        return (SharedAnalyses) Objects.requireNonNull(data.get(SharedAnalyses.class));
    }

    /** Prepares and starts the job, unless its like has been started. */
    synchronized Share share(Job job, String module, Supplier<Supplier<Outcome>> preparation) {
        List<Object> settings = Arrays.asList(
                job.failOn, job.changedSince, job.readLibraries, job.companyGroups, job.formats, job.outputDirectory);
        return new Share(
                module,
                analyses.computeIfAbsent(
                        settings,
                        key -> CompletableFuture.supplyAsync(preparation.get(), EngineProcess::inBackground)));
    }

    /** Leaves a report to the next module, so that the analysis runs while that one compiles. */
    synchronized void postpone(Share share) {
        postponed.add(share);
    }

    synchronized List<Share> takePostponed() {
        List<Share> all = new ArrayList<>(postponed);
        postponed.clear();
        return all;
    }

    /** A module may run the goal twice, as in {@code mvn verify redlint:check}. */
    synchronized boolean isFirstTime(Report report) {
        return printed.add(report);
    }
}
