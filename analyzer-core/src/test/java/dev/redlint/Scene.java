package dev.redlint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.config.Config;
import dev.redlint.finding.Analysis;
import dev.redlint.finding.Finding;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Harm;
import dev.redlint.finding.KeyUsage;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Sight;
import dev.redlint.finding.Step;
import dev.redlint.output.baseline.Baseline;
import dev.redlint.output.filter.Filters;
import dev.redlint.output.filter.Result;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.Problem;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.project.source.Span;
import dev.redlint.project.source.Suppression;
import dev.redlint.rule.RuleDescription;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Files on disk and a made-up analysis of them, to test the stages around the engine without it. */
public final class Scene {
    public static final List<RuleDescription> RULES = List.of(
            rule("keys-command", Severity.ERROR, false),
            rule("missing-ttl", Severity.ERROR, false),
            rule("big-key", Severity.WARNING, false),
            rule("key-naming", Severity.WARNING, true));

    public final Path root;
    public final List<Finding> findings = new ArrayList<>();
    public final List<Problem> problems = new ArrayList<>();
    public final List<Suppression> suppressions = new ArrayList<>();
    public final List<Gap> gaps = new ArrayList<>();
    public final List<KeyUsage> keys = new ArrayList<>();

    public Scene(Path root) {
        this.root = root;
    }

    private static RuleDescription rule(String id, Severity severity, boolean strict) {
        return new RuleDescription(
                id,
                "Title of " + id,
                severity,
                strict,
                RuleDescription.Quality.PERFORMANCE,
                5,
                "It harms `a<b>`.",
                "Fix it.",
                "Otherwise.",
                "class Bad<T> {}",
                "class Good {}");
    }

    public SourceFile write(String name, String text) {
        Path path = root.resolve(name);
        try {
            Files.createDirectories(path.getParent());
            Files.writeString(path, text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return new SourceFile(path, name, new SourceModule(".", root, Set.of()), UTF_8);
    }

    /** Writes empty files. */
    public void touch(String... names) {
        List.of(names).forEach(name -> write(name, ""));
    }

    /** The first place where this code stands, taken to be in {@code shop.Cart.save}. */
    public static Location at(SourceFile file, String code) {
        String text = file.text();
        int start = text.indexOf(code);
        int end = start + code.length();
        Span span = new Span(line(text, start), column(text, start), line(text, end), column(text, end));
        return new Location(file, span, "shop.Cart", "save");
    }

    private static int line(String text, int offset) {
        return text.substring(0, offset).split("\n", -1).length;
    }

    private static int column(String text, int offset) {
        return offset - text.lastIndexOf('\n', offset - 1);
    }

    public Finding find(String rule, Location location, String key, Step... chain) {
        return find(rule, Severity.ERROR, Harm.MEDIUM, location, key, chain);
    }

    public Finding find(String rule, Severity grade, Harm harm, Location location, String key, Step... chain) {
        Finding finding = new Finding(
                rule,
                grade,
                harm,
                location,
                key,
                "\"" + key + "\" is wrong",
                "put it right",
                List.of(chain),
                List.of());
        findings.add(finding);
        return finding;
    }

    public Project project() {
        return new Discovery(root, Optional.empty(), false, false).project();
    }

    public Config config() {
        return Config.read(root, RULES);
    }

    public Result result(Baseline baseline) {
        Analysis analysis = new Analysis(
                findings,
                problems,
                suppressions,
                keys,
                gaps,
                new Analysis.Totals(1, 1200, 2, 3),
                Set.of(),
                Sight.WHOLE);
        return new Filters(project(), config()).apply(analysis, baseline);
    }

    public Result result() {
        return result(Baseline.EMPTY);
    }
}
