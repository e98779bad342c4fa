package dev.redlint.cli;

import dev.redlint.Redlint;
import dev.redlint.config.Config;
import dev.redlint.config.ConfigFiles;
import dev.redlint.config.Setting;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.output.baseline.Staged;
import dev.redlint.output.filter.Result;
import dev.redlint.output.report.Wording;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.input.Names;
import dev.redlint.project.library.Libraries;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.project.source.Zone;
import dev.redlint.rule.RuleDescription;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The project that a command's paths belong to. All of it is analyzed; the paths only choose what is shown. */
final class Target implements AutoCloseable {
    static final Flag STAGED = new Flag("staged", "", "Check what git will commit, and not the working copy.");
    static final Flag SELECT =
            new Flag("select", "RULE", "Run only this rule, even if it is off. Repeatable, or with commas.");
    private static final Flag ENCODING = new Flag(
            "encoding",
            "CHARSET",
            "The charset of the sources (default: the build's, or UTF-8).",
            List.of("UTF-8", "GBK", "GB18030", "ISO-8859-1"));
    private static final Flag LIBRARY =
            new Flag("library", "PATH", "Follow calls into this jar or source folder too. Repeatable.");
    private static final Flag INCLUDE_TESTS = new Flag("include-tests", "", "Analyze test sources too.");
    private static final Flag INCLUDE_GENERATED = new Flag("include-generated", "", "Analyze generated sources too.");

    private final Console console;
    private final List<Path> paths = new ArrayList<>();
    private final Libraries libraries;
    private final Redlint redlint;
    private final Project workTree;
    private final Project project;
    private final @Nullable Staged staged;

    Target(Arguments arguments, Console console) {
        this(arguments.operands(), arguments, console);
    }

    Target(List<String> typedPaths, Arguments arguments, Console console) {
        this.console = console;
        for (String operand : typedPaths.isEmpty() ? List.of(".") : typedPaths) {
            paths.add(ProjectRoot.real(console.path(operand)));
        }
        Path root = commonRoot(paths);
        staged = arguments.has(STAGED) ? new Staged(root) : null;
        redlint = new Redlint(config(root, arguments));
        Project found = redlint.discovery(root).project();
        requireSources(found);
        List<String> more = new ArrayList<>();
        arguments
                .values(LIBRARY)
                .forEach(library -> more.add(console.path(library).toString()));
        libraries = redlint.libraries(found, more);
        workTree = libraries.project();
        project = staged == null ? workTree : staged.project(workTree, redlint.discovery(root)::includes);
    }

    /** A command's own options, then those that choose the sources. */
    static List<Flag> flagsAfter(Flag... own) {
        List<Flag> flags = new ArrayList<>(List.of(own));
        flags.addAll(List.of(ENCODING, LIBRARY, INCLUDE_TESTS, INCLUDE_GENERATED));
        return flags;
    }

    Redlint redlint() {
        return redlint;
    }

    Project project() {
        return project;
    }

    Baseline baseline() {
        return staged == null ? new BaselineFile(project.root()).read() : staged.baseline();
    }

    /** The part of a result that is new since the branch left a git revision. */
    Result since(Result result, String revision) {
        return redlint.since(result, revision, staged == null ? result.project() : workTree);
    }

    boolean isWholeProject() {
        return paths.contains(project.root());
    }

    /** The part of a result that is in the paths. */
    Result shown(Result result) {
        return isWholeProject() ? result : result.within(file -> paths.stream().anyMatch(file.path()::startsWith));
    }

    <T> T withProgress(Supplier<T> analysis) {
        return Progress.during("Analyzing " + Wording.count(project.sources().size(), "file"), console, analysis);
    }

    @Override
    public void close() {
        libraries.close();
    }

    private static Path commonRoot(List<Path> paths) {
        List<Path> roots = paths.stream().map(ProjectRoot::of).toList();
        for (Path root : roots) {
            if (roots.stream().allMatch(other -> other.startsWith(root))) {
                return root;
            }
        }
        throw new BadInputException("the paths belong to different projects, "
                + roots.stream().distinct().toList() + "; check each by itself, or a folder that holds them all");
    }

    /** To name test or generated code is to ask for it. */
    private Config config(Path root, Arguments arguments) {
        Config config = Redlint.config(root, staged == null ? ConfigFiles.ON_DISK : staged.configFiles());
        if (arguments.has(SELECT)) {
            config = config.withActiveRules(selected(arguments, config));
        }
        List<Zone> zones = new ArrayList<>();
        for (Path path : paths) {
            zones.add(Zone.of(root, Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent())));
        }
        if (arguments.has(INCLUDE_TESTS) || zones.contains(Zone.TEST)) {
            config = config.with(Setting.INCLUDE_TESTS, true);
        }
        if (arguments.has(INCLUDE_GENERATED) || zones.contains(Zone.GENERATED)) {
            config = config.with(Setting.INCLUDE_GENERATED, true);
        }
        Optional<String> encoding = arguments.value(ENCODING);
        return encoding.isEmpty() ? config : config.with(Setting.ENCODING, Optional.of(Names.charset(encoding.get())));
    }

    private static Set<String> selected(Arguments arguments, Config config) {
        List<String> ids = config.rules().stream().map(RuleDescription::id).toList();
        Set<String> selected = new HashSet<>();
        for (String typed : String.join(",", arguments.values(SELECT)).split(",", -1)) {
            String id = typed.strip().toLowerCase(Locale.ROOT);
            if (!ids.contains(id)) {
                throw new BadInputException(Names.unknown("rule", typed, ids));
            }
            selected.add(id);
        }
        return selected;
    }

    private void requireSources(Project found) {
        for (Path path : paths) {
            if (found.sources().isEmpty()
                    || found.files().noneMatch(file -> file.path().startsWith(path))) {
                throw new BadInputException("no Java sources in " + path + "; test and generated code count only with "
                        + INCLUDE_TESTS + " and " + INCLUDE_GENERATED);
            }
        }
    }
}
