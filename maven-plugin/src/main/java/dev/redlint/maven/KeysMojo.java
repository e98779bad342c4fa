package dev.redlint.maven;

import dev.redlint.bridge.Job;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/** Lists each key pattern of the whole project with its type, TTLs, writers, readers and deleters. */
@Mojo(name = "keys", aggregator = true, threadSafe = true)
public final class KeysMojo extends RedlintMojo {

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        runAlone(job(Job.Goal.KEYS, null));
    }
}
