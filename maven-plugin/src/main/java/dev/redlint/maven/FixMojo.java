package dev.redlint.maven;

import dev.redlint.bridge.Job;
import java.util.Objects;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Applies the fixes that are certain in the modules of the build, then shows what is left. */
@Mojo(name = "fix", aggregator = true, threadSafe = true)
public final class FixMojo extends RedlintMojo {

    /** Whether only to show the fixes, and write them to a patch file. */
    @Parameter(property = "redlint.diff", defaultValue = "false")
    private boolean diff;

    /** A git revision. Only what is new since the branch left it is fixed. */
    @Parameter(property = "redlint.changedSince")
    private @Nullable String changedSince;

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        Job job = job(diff ? Job.Goal.DIFF : Job.Goal.FIX, null);
        job.changedSince = Objects.toString(changedSince, "");
        runAlone(job);
    }
}
