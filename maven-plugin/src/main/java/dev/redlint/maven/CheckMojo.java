package dev.redlint.maven;

import dev.redlint.Redlint;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Format;
import dev.redlint.output.report.Wording;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Reports a module's Redis misuse. The first module to run this goal analyzes the whole project. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven sets the fields.
public final class CheckMojo extends FindingsMojo {

    /** What fails the build: error, warning or never. */
    @Parameter(property = "redlint.failOn", defaultValue = "error")
    private String failOn;

    /** The reports to write: any of text, sarif, json, github, gitlab, checkstyle and html. */
    @Parameter(property = "redlint.formats")
    private List<String> formats = List.of();

    /** Where the reports go, from the module in which Maven was started. The default is that module's build folder. */
    @Parameter(property = "redlint.outputDirectory")
    private @Nullable String outputDirectory;

    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject module;

    /** Modules that agree on these share one analysis. */
    private record Options(
            String changedSince,
            boolean readLibraries,
            List<String> companyGroups,
            List<Format> formats,
            @Nullable String outputDirectory) {}

    @Override
    void run() throws MojoExecutionException, MojoFailureException {
        FailOn level = FailOn.parse(failOn);
        Options options = new Options(
                revision(),
                readLibraries,
                companyGroups,
                formats.stream().map(Format::parse).distinct().toList(),
                outputDirectory);
        SharedAnalysis shared = SharedAnalysis.of(session, options);
        Result whole = shared.result(() -> withProject((redlint, project) -> analyze(redlint, project, options)));
        Path directory = Reactor.directory(module);
        Predicate<SourceFile> inModule = file -> file.module().directory().equals(directory);
        Result own = whole.within(inModule);
        if (own.findings().isEmpty() && whole.project().sources().stream().noneMatch(inModule)) {
            getLog().info("No sources to check.");
            return;
        }
        if (shared.isFirstReportOf(directory)) {
            new BuildLog(getLog()).findings(own, level);
        }
        BuildLog.requireComplete(whole);
        String outcome = Wording.outcome(own) + " in " + module.getArtifactId();
        if (own.fails(level)) {
            boolean more = whole.findings().size() > own.findings().size();
            throw new MojoFailureException(outcome + "."
                    + (more
                            ? " The whole project has " + Wording.outcome(whole)
                                    + "; -Dredlint.failOn=never shows those of every module."
                            : ""));
        }
        getLog().info(outcome + "." + Wording.unchecked(own));
    }

    private Result analyze(Redlint redlint, Project project, Options options) {
        Result result = check(redlint, project);
        new BuildLog(getLog()).overview(result);
        writeReports(inSelectedModules(result), options.formats());
        return result;
    }

    private void writeReports(Result result, List<Format> chosen) {
        Path folder = Reactor.outputDirectory(session, outputDirectory);
        for (Format format : chosen) {
            if (format == Format.GITHUB) {
                // GitHub reads a command only at the start of a line, where Maven's log puts its level.
                System.out.print(format.report().render(result));
            } else {
                Path file = folder.resolve(format.fileName());
                format.report().write(result, file);
                getLog().info("Wrote " + file);
            }
        }
    }
}
