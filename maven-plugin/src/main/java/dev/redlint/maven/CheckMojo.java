package dev.redlint.maven;

import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import dev.redlint.bridge.Report;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reports a module's Redis misuse. The first module to run this goal has the whole project analyzed. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CheckMojo extends RedlintMojo {

    /** What fails the build: error, warning or never. */
    @Parameter(property = "redlint.failOn", defaultValue = "error")
    private String failOn;

    /** A git revision. Only what is new since the branch left it counts. */
    @Parameter(property = "redlint.changedSince")
    private @Nullable String changedSince;

    /** The reports to write: any of text, sarif, json, github, gitlab, checkstyle and html. */
    @Parameter(property = "redlint.formats")
    private List<String> formats = Collections.emptyList();

    /** Where the reports go, from the module in which Maven was started. The default is that module's build folder. */
    @Parameter(property = "redlint.outputDirectory")
    private @Nullable String outputDirectory;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject module;

    @Parameter(defaultValue = "${mojoExecution}", readonly = true, required = true)
    private MojoExecution execution;

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        Job job = job(Job.Goal.CHECK, outputDirectory);
        job.failOn = failOn;
        job.changedSince = Objects.toString(changedSince, "");
        job.formats.addAll(formats);
        SharedAnalyses shared = SharedAnalyses.of(session);
        SharedAnalyses.Share share = shared.share(job, Reactor.id(module), () -> prepare(job));
        if (module.getPackaging().equals("pom") && runsAgainDownstream()) {
            shared.postpone(share);
            getLog().info("Analyzing beside the build. The next module reports.");
        } else {
            reportPostponed();
            report(share);
        }
    }

    @Override
    void skipped() throws MojoExecutionException, MojoFailureException {
        super.skipped();
        reportPostponed();
    }

    /** Whether a module that is built after this one is sure to run this execution too. */
    private boolean runsAgainDownstream() {
        return execution.getSource() == MojoExecution.Source.LIFECYCLE
                && session.getProjectDependencyGraph().getDownstreamProjects(module, false).stream()
                        .map(later -> later.getPlugin(execution.getPlugin().getKey()))
                        .filter(plugin -> plugin != null && plugin.getVersion().equals(execution.getVersion()))
                        .map(Plugin::getExecutionsAsMap)
                        .map(executions -> executions.get(execution.getExecutionId()))
                        .anyMatch(same -> same != null
                                && same.getGoals().contains("check")
                                && Objects.toString(same.getPhase(), "verify").equals(execution.getLifecyclePhase()));
    }

    private void reportPostponed() throws MojoExecutionException, MojoFailureException {
        for (SharedAnalyses.Share share : SharedAnalyses.of(session).takePostponed()) {
            report(share);
        }
    }

    private void report(SharedAnalyses.Share share) throws MojoExecutionException, MojoFailureException {
        Outcome outcome = share.await();
        Report own = outcome.modules.getOrDefault(share.module, new Report());
        for (Report report : new Report[] {outcome.whole, own}) {
            if (SharedAnalyses.of(session).isFirstTime(report)) {
                print(report);
            }
            obey(report);
        }
    }
}
