package dev.redlint.sonar;

import static java.util.stream.Collectors.toSet;

import dev.redlint.Redlint;
import dev.redlint.config.Config;
import dev.redlint.config.Setting;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.sonar.api.batch.sensor.SensorContext;
import org.sonar.api.batch.sensor.SensorDescriptor;
import org.sonar.api.notifications.AnalysisWarnings;
import org.sonar.api.scanner.sensor.ProjectSensor;

/** Runs once in a scan, over all of its modules. */
public final class RedlintSensor implements ProjectSensor {
    private static final Logger LOG = LoggerFactory.getLogger(RedlintSensor.class);

    private final AnalysisWarnings warnings;
    private final ModuleJars jars;

    public RedlintSensor(AnalysisWarnings warnings, ModuleJars jars) {
        this.jars = jars;
        this.warnings = warnings;
    }

    @Override
    public void describe(SensorDescriptor descriptor) {
        descriptor.name("redlint").onlyOnLanguage(RuleRepository.LANGUAGE);
    }

    @Override
    public void execute(SensorContext context) {
        Set<String> active = context.activeRules().findByRepository(RuleRepository.KEY).stream()
                .map(rule -> rule.ruleKey().rule())
                .collect(toSet());
        if (active.isEmpty()) {
            LOG.warn("redlint did not run: the project's Java quality profile has none of its rules");
            return;
        }
        guarded(context, () -> {
            ScannedFiles files = new ScannedFiles(context);
            Roots roots = new Roots(files.base());
            for (Path root :
                    files.mainJava().stream().map(roots::of).distinct().sorted().toList()) {
                guarded(context, () -> {
                    Result result = check(root, files, active);
                    report(
                            result.within(file ->
                                    !file.library() && roots.of(file.path()).equals(root)),
                            files,
                            context);
                });
            }
        });
    }

    /** The files come from the disk, since the scanner leaves out resources and excluded helpers. */
    private Result check(Path root, ScannedFiles files, Set<String> active) {
        Config config = Redlint.config(root).withActiveRules(active);
        Redlint redlint = new Redlint(config);
        List<SourceFile> found = redlint.discovery(root)
                .project()
                .files()
                .filter(file -> !files.isTest(file.path()))
                .map(file -> {
                    Charset charset = config.get(Setting.ENCODING)
                            .or(() -> files.declaredCharset(file.path()))
                            .orElse(file.charset());
                    return new SourceFile(file.path(), file.name(), jars.moduleOf(file.path(), file.module()), charset);
                })
                .toList();
        try (Libraries libraries = redlint.libraries(Project.of(root, found), List.of())) {
            return redlint.check(libraries.project());
        }
    }

    private void report(Result all, ScannedFiles files, SensorContext context) {
        Result result = all.within(file -> files.isInScope(file.path()));
        Issues issues = new Issues(context, files);
        for (Finding finding : result.findings()) {
            guarded(context, () -> issues.raise(finding));
        }
        for (Problem problem : result.problems()) {
            LOG.error("redlint: {}", Wording.problem(problem, SourceFile::name));
            guarded(context, () -> issues.raise(problem));
        }
        if (!result.problems().isEmpty()) {
            warnings.addUnique(
                    "redlint could not analyze some files, and may have missed defects. See the scan's log.");
        }
        for (Gap gap : result.gaps()) {
            String notice = Wording.gap(gap, SourceFile::name);
            LOG.warn("redlint: {}", notice);
            warnings.addUnique("redlint: " + notice);
        }
        LOG.info("redlint: {}. {}", Wording.outcome(result), Wording.coverage(result));
    }

    /** Whatever a sensor throws ends the user's whole scan. */
    private void guarded(SensorContext context, Runnable work) {
        try {
            work.run();
        } catch (RuntimeException | Error e) {
            boolean badInput = e instanceof BadInputException;
            String message = "redlint could not finish: " + (badInput ? e.getMessage() : e);
            LOG.error(message, badInput ? null : e);
            warnings.addUnique(message);
            Issues.raiseFailure(context, message);
        }
    }
}
