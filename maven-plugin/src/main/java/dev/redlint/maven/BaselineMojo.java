package dev.redlint.maven;

import dev.redlint.bridge.Job;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Accepts the whole project's findings into its baseline file, so that only new ones are reported. */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends RedlintMojo {

    /** Whether only to drop the stale entries, and accept nothing new. */
    @Parameter(property = "redlint.prune", defaultValue = "false")
    private boolean prune;

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        runAlone(job(prune ? Job.Goal.PRUNE : Job.Goal.BASELINE, null));
    }
}
