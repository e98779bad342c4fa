package dev.redlint.maven;

import static java.util.stream.Collectors.joining;

import dev.redlint.Redlint;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.fix.Repair;
import dev.redlint.output.report.Credentials;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.Project;
import java.util.Set;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Applies the fixes that are certain in the modules of the build, then shows what is left. */
@Mojo(name = "fix", aggregator = true, threadSafe = true)
public final class FixMojo extends FindingsMojo {

    /** Whether only to show the fixes, and write them to a patch file. */
    @Parameter(property = "redlint.diff", defaultValue = "false")
    private boolean diff;

    @Override
    void run() throws MojoExecutionException {
        Result left = withProject(this::fix);
        BuildLog log = new BuildLog(getLog());
        if (!diff) {
            log.findings(left, FailOn.NEVER);
        }
        log.caveats(left);
        BuildLog.requireComplete(left);
    }

    private Result fix(Redlint redlint, Project project) {
        Repair repair = redlint.repair(project, state -> inSelectedModules(check(redlint, state)));
        String count = Wording.count(repair.fixes(), "finding") + " in "
                + Wording.count(repair.rewrites().size(), "file");
        if (diff) {
            Set<String> passwords = redlint.check(project).passwords();
            repair.diff()
                    .forEach(line ->
                            getLog().info(Terminal.printable(Credentials.inJava(line.stripTrailing(), passwords))));
            write(
                    "redlint.diff",
                    repair.diff().stream().map(line -> line + "\n").collect(joining()));
            getLog().info("Without redlint.diff, this would fix " + count + ".");
        } else {
            redlint.apply(repair);
            getLog().info("Fixed " + count + ".");
        }
        return inSelectedModules(check(redlint, project));
    }
}
