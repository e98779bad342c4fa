package dev.redlint.maven;

import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.KeyMap;
import dev.redlint.output.report.Terminal;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;

/** Lists each key pattern of the whole project with its type, TTLs, writers, readers and deleters. */
@Mojo(name = "keys", aggregator = true, threadSafe = true)
public final class KeysMojo extends RedlintMojo {

    @Override
    void run() throws MojoExecutionException {
        Result result = withProject((redlint, project) -> redlint.check(project, Baseline.EMPTY));
        KeyMap.text(result, Terminal.PLAIN).lines().forEach(getLog()::info);
        new BuildLog(getLog()).caveats(result);
        BuildLog.requireComplete(result);
        write("redlint-keys.json", KeyMap.json(result));
    }
}
