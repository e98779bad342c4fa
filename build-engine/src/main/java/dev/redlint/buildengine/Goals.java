package dev.redlint.buildengine;

import static java.util.stream.Collectors.toSet;

import dev.redlint.BaselineChange;
import dev.redlint.Redlint;
import dev.redlint.bridge.BuildModule;
import dev.redlint.bridge.Host;
import dev.redlint.bridge.Job;
import dev.redlint.bridge.Outcome;
import dev.redlint.bridge.Report;
import dev.redlint.config.Config;
import dev.redlint.config.ConfigFiles;
import dev.redlint.config.Setting;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.FailOn;
import dev.redlint.output.filter.Result;
import dev.redlint.output.fix.Repair;
import dev.redlint.output.report.Credentials;
import dev.redlint.output.report.Format;
import dev.redlint.output.report.KeyMap;
import dev.redlint.output.report.Terminal;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.SourceFile;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What each goal of the Maven plugin, and each task of the Gradle plugin, does. */
final class Goals {
    private final Job job;
    private final Outcome outcome;
    private final BuildLog log;
    private final Redlint redlint;
    private final Build build;

    private Goals(Job job, Outcome outcome, Redlint redlint, Build build) {
        this.job = job;
        this.outcome = outcome;
        this.log = new BuildLog(outcome.whole, job.tool);
        this.redlint = redlint;
        this.build = build;
    }

    static void run(Job job, Host host, Outcome outcome) {
        Path root = ProjectRoot.of(Path.of(job.directory));
        Config config = Redlint.config(
                root,
                new ConfigFiles(name -> Optional.ofNullable(host.ruleSet(name)).map(Path::of), Map.of()));
        Redlint redlint = new Redlint(config);
        Build build = new Build(job, host, redlint.discovery(root).project(), config);
        build.folders().forEach(folder -> outcome.inputs.add(folder.toString()));
        config.layers().forEach(layer -> outcome.inputs.add(layer.file().toString()));
        config.get(Setting.LIBRARIES).stream()
                .map(name -> new File(name).isAbsolute() ? new File(name) : new File(root.toFile(), name))
                .filter(File::exists)
                .forEach(library -> outcome.inputs.add(library.getPath()));
        new Goals(job, outcome, redlint, build).runWithLibraries();
    }

    private void runWithLibraries() {
        if (!job.readLibraries) {
            runOn(build.project());
            return;
        }
        List<String> groups =
                job.companyGroups.stream().map(group -> group.strip() + ":*").toList();
        try (Libraries libraries = redlint.libraries(build.project(), groups)) {
            libraries.project().sources().stream()
                    .filter(SourceFile::library)
                    .map(file -> file.module().name())
                    .distinct()
                    .forEach(name -> log.info("Following calls into " + name));
            runOn(libraries.project());
        }
    }

    private void runOn(Project project) {
        switch (job.goal) {
            case CHECK -> check(project);
            case BASELINE -> announce(redlint.writeBaseline(project));
            case PRUNE -> announce(redlint.pruneBaseline(project));
            case FIX, DIFF -> fix(project);
            case KEYS -> keys(project);
        }
    }

    private void check(Project project) {
        FailOn failOn = FailOn.parse(job.failOn);
        List<Format> formats =
                job.formats.stream().map(Format::parse).distinct().toList();
        Result whole = findings(project);
        if (job.tool == Job.Tool.MAVEN) {
            build.modules().forEach(module -> outcome.modules.put(module.id, report(module, whole, failOn)));
        } else {
            log.findings(whole, failOn);
            log.requireComplete(whole);
            outcome.whole.failure = whole.fails(failOn) ? "redlint found " + Wording.outcome(whole) + "." : "";
        }
        log.overview(whole);
        for (Format format : formats) {
            if (format == Format.GITHUB) {
                // GitHub reads a command only at the start of a line, where Maven's log puts its level.
                format.report()
                        .render(selected(whole))
                        .lines()
                        .forEach(line -> outcome.whole.add(Report.Level.PLAIN, line));
            } else {
                Path file = Path.of(job.outputDirectory, format.fileName());
                format.report().write(selected(whole), file);
                log.info("Wrote " + file);
            }
        }
    }

    private Report report(BuildModule module, Result whole, FailOn failOn) {
        BuildLog own = new BuildLog(new Report(), job.tool);
        Path directory = Build.directory(module.directory);
        Predicate<SourceFile> inModule = file -> file.module().directory().equals(directory);
        Result part = whole.within(inModule);
        if (part.findings().isEmpty() && whole.project().sources().stream().noneMatch(inModule)) {
            own.info("No sources to check.");
            return own.report();
        }
        own.findings(part, failOn);
        own.requireComplete(whole);
        String summary = Wording.outcome(part) + " in " + module.id.substring(module.id.indexOf(':') + 1) + ".";
        if (part.fails(failOn)) {
            own.report().failure = whole.findings().size() == part.findings().size()
                    ? summary
                    : summary + " The whole project has " + Wording.outcome(whole)
                            + "; -Dredlint.failOn=never shows those of every module.";
        } else if (whole.problems().isEmpty()) {
            own.info(summary + Wording.unchecked(part));
        }
        return own.report();
    }

    private void announce(BaselineChange change) {
        log.gaps(change.gaps());
        log.info(change.summary() + " Commit that file.");
    }

    private void fix(Project project) {
        Repair repair = redlint.repair(project, state -> selected(findings(state)));
        if (job.goal == Job.Goal.DIFF) {
            Set<String> passwords = redlint.check(project).passwords();
            repair.diff().forEach(line -> log.info(Credentials.inJava(line.stripTrailing(), passwords)));
            write("redlint.diff", repair.patch());
            log.info("Without " + (job.tool == Job.Tool.MAVEN ? "redlint.diff" : "--diff") + ", this would fix "
                    + repair.extent() + ".");
        } else {
            repair = redlint.apply(repair);
            log.info("Fixed " + repair.extent() + ".");
        }
        repair.left().forEach(reason -> log.warn(reason + "."));
        Result left = selected(findings(project));
        if (job.goal == Job.Goal.FIX) {
            log.findings(left, FailOn.NEVER);
        }
        log.caveats(left);
        log.requireComplete(left);
    }

    private void keys(Project project) {
        Result result = redlint.check(project, Baseline.EMPTY);
        KeyMap.text(result, Terminal.PLAIN).lines().forEach(log::info);
        log.caveats(result);
        log.requireComplete(result);
        if (result.problems().isEmpty()) {
            write("redlint-keys.json", KeyMap.json(result).getBytes(StandardCharsets.UTF_8));
        }
    }

    private Result findings(Project project) {
        Result all = redlint.check(project);
        return job.changedSince.isBlank() ? all : redlint.since(all, job.changedSince.strip());
    }

    /** The part of a result in the modules that are being built. */
    private Result selected(Result result) {
        Set<Path> modules = job.selected.stream().map(Build::directory).collect(toSet());
        Predicate<SourceFile> selected =
                file -> file.library() || modules.contains(file.module().directory());
        return modules.isEmpty() || result.project().files().allMatch(selected) ? result : result.within(selected);
    }

    private void write(String name, byte[] content) {
        Path folder = Path.of(job.outputDirectory);
        try {
            log.info("Wrote " + Files.write(Files.createDirectories(folder).resolve(name), content));
        } catch (IOException e) {
            throw new BadInputException("write " + folder.resolve(name), e);
        }
    }
}
