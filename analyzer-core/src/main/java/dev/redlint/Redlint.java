package dev.redlint;

import dev.redlint.config.Config;
import dev.redlint.config.ConfigFiles;
import dev.redlint.config.Layer;
import dev.redlint.config.Setting;
import dev.redlint.engine.Engine;
import dev.redlint.engine.caveat.MissingJars;
import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.baseline.Revision;
import dev.redlint.output.filter.Filters;
import dev.redlint.output.filter.Result;
import dev.redlint.output.fix.Repair;
import dev.redlint.output.report.Wording;
import dev.redlint.program.model.ModelException;
import dev.redlint.program.model.Models;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.rule.catalog.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * What every host calls. Input that cannot be used gets a {@link BadInputException}, whose message is ready to show.
 *
 * <pre>{@code
 * Redlint redlint = new Redlint(Redlint.config(root));
 * try (Libraries libraries = redlint.libraries(redlint.discovery(root).project(), List.of())) {
 *     Result result = redlint.check(libraries.project());
 * }
 * }</pre>
 *
 * An instance keeps the files that it has parsed for its next check, and serves one thread at a time.
 */
public final class Redlint {
    static {
        // While the config is read and the folders are walked.
        Engine.warmUp();
    }

    private final Config config;
    private final Models models;
    private final Engine engine;

    public Redlint(Config config) {
        this.config = config;
        this.models = models(config);
        this.engine = new Engine(models);
    }

    /** The settings of the project's {@code redlint.yml}, or the defaults where it has none. */
    public static Config config(Path root) {
        return Config.read(root, Rules.descriptions());
    }

    public static Config config(Path root, ConfigFiles files) {
        return Config.read(root, Rules.descriptions(), files);
    }

    /** Finds the files that the config asks for, for a host that has no build to ask. */
    public Discovery discovery(Path root) {
        return new Discovery(
                root,
                config.get(Setting.ENCODING),
                config.get(Setting.INCLUDE_TESTS),
                config.get(Setting.INCLUDE_GENERATED));
    }

    /**
     * Adds the libraries through which a project may reach Redis: those of its modules' class paths, and of the config.
     *
     * @param more what the host's own options add, written as under {@code libraries} in the config
     */
    public Libraries libraries(Project project, List<String> more) {
        List<String> listed = new ArrayList<>(config.get(Setting.LIBRARIES));
        listed.addAll(more);
        List<String> clientPackages = new ArrayList<>();
        models.clients().forEach(client -> clientPackages.addAll(client.packages()));
        return new Libraries(project, listed, clientPackages);
    }

    /** The findings that the config, the suppressions and the baseline file in the project's root leave. */
    public Result check(Project project) {
        return check(project, new BaselineFile(project.root()).read());
    }

    public Result check(Project project, Baseline baseline) {
        return filter(project, engine.analyze(project, config.ruleSettings()), baseline);
    }

    /** The same findings by a slower way, which parses every file and so tests parsing on demand. */
    public Result checkEverything(Project project, Baseline baseline) {
        return filter(project, engine.analyzeEverything(project, config.ruleSettings()), baseline);
    }

    /** The part of a result that was not yet there when the work tree's branch left a git revision. */
    public Result since(Result now, String revision) {
        return since(now, revision, now.project());
    }

    /** The same for a result of another state than the work tree, which is {@code project}. */
    public Result since(Result now, String revision, Project project) {
        Project earlier = Revision.of(project.root(), revision).rewind(project, discovery(project.root())::includes);
        return now.since(check(earlier, Baseline.EMPTY));
    }

    /** Accepts every finding into the baseline file, and drops the stale entries. */
    public BaselineChange writeBaseline(Project project) {
        return renewBaseline(project, true);
    }

    /** Drops the stale entries of the baseline file, and adds none. */
    public BaselineChange pruneBaseline(Project project) {
        return renewBaseline(project, false);
    }

    /** The certain fixes for the findings that a check gives. Nothing is written yet. */
    public Repair repair(Project project, Function<Project, Result> check) {
        return Repair.of(project, check);
    }

    /** Writes the fixes, and gives what was done. The next check reads the changed files again. */
    public Repair apply(Repair repair) {
        Repair done = repair.write();
        done.rewrites().forEach(rewrite -> forget(rewrite.file().path()));
        return done;
    }

    /** Has the next check read this file again. */
    public void forget(Path file) {
        engine.forget(file);
    }

    private Result filter(Project project, Analysis analysis, Baseline baseline) {
        return new Filters(project, config).apply(MissingJars.addTo(analysis, project), baseline);
    }

    private BaselineChange renewBaseline(Project project, boolean accept) {
        BaselineFile file = new BaselineFile(project.root());
        if (!accept && !file.exists()) {
            throw new BadInputException("there is no " + file.path() + " to prune");
        }
        Baseline old = file.read();
        Result result = check(project, old);
        if (!result.problems().isEmpty()) {
            throw new BadInputException("the baseline is unchanged, because the analysis is incomplete: "
                    + Wording.problem(result.problems().get(0), SourceFile::name));
        }
        List<Finding> added = accept ? result.findings() : List.of();
        Baseline renewed = new Filters(project, config).renew(old, result, added);
        file.write(renewed);
        return new BaselineChange(
                file.path(),
                renewed.entries().size(),
                added.size(),
                result.leftovers().staleEntries().size(),
                result.gaps());
    }

    private static Models models(Config config) {
        Models models = Models.builtIn();
        try {
            for (Layer layer : config.layers()) {
                String wrappers = layer.get(Setting.MODELS);
                if (!wrappers.isBlank()) {
                    String origin = String.valueOf(layer.file().getFileName());
                    models = models.with(wrappers, origin, layer.lineOf(Setting.MODELS));
                }
            }
            return models;
        } catch (ModelException e) {
            throw new BadInputException(String.valueOf(e.getMessage()));
        }
    }
}
