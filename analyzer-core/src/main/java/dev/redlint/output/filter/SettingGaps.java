package dev.redlint.output.filter;

import dev.redlint.config.Config;
import dev.redlint.config.Layer;
import dev.redlint.config.Setting;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.output.baseline.BaselineFile;
import dev.redlint.project.source.Discovery;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.rule.RuleDescription;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The settings that a run passes over, and those that switch a rule off without naming it. */
final class SettingGaps {
    private static final List<String> BUILD_TOPS = List.of("pom.xml", "settings.gradle", "settings.gradle.kts");

    private final Path root;
    private final Set<Path> ignored = new TreeSet<>();
    private final Set<String> silenced = new HashSet<>();
    private final List<Gap> gaps = new ArrayList<>();

    SettingGaps(Project project, Config config) {
        root = project.root();
        findBelow(project);
        findAbove();
        for (Layer layer : config.layers()) {
            ignored.remove(layer.file());
        }
        for (Path file : ignored) {
            String text = Discovery.nameOf(root, file) + " is not read, because the project's root is " + root;
            gaps.add(new Gap(Gap.Kind.IGNORED_SETTINGS, 1, text, List.of()));
        }
        findCatchAll(config, Setting.PERMANENT_KEYS, List.of("missing-ttl", "spring-cache-no-ttl"));
        findCatchAll(
                config,
                Setting.SMALL_KEYS,
                List.of("full-collection-read", "big-key", "blocking-delete", "set-algebra", "unbounded-collection"));
    }

    List<Gap> gaps() {
        return gaps;
    }

    /** Whether a run under other settings may report the rule in this file, although this one does not. */
    boolean mayHide(String ruleId, String fileName) {
        return silenced.contains(ruleId)
                || ignored.stream()
                        .filter(settings -> settings.startsWith(root) && settings.endsWith(Config.FILE_NAME))
                        .anyMatch(settings ->
                                fileName.startsWith(Discovery.nameOf(root, settings.resolveSibling("")) + "/"));
    }

    /** Those of a project inside this one. */
    private void findBelow(Project project) {
        Set<Path> folders = new HashSet<>();
        for (SourceFile file : project.sources()) {
            Path folder = file.library() ? root : file.module().directory();
            for (;
                    folder != null && folder.startsWith(root) && !folder.equals(root) && folders.add(folder);
                    folder = folder.getParent()) {
                addIfThere(folder.resolve(Config.FILE_NAME));
                addIfThere(folder.resolve(BaselineFile.NAME));
            }
        }
    }

    /** That of a build of which this project is a part. */
    private void findAbove() {
        for (Path inner = root;
                inner.getParent() != null && !Files.exists(inner.resolve(".git"));
                inner = inner.getParent()) {
            for (String build : BUILD_TOPS) {
                if (Files.exists(inner.resolveSibling(build))) {
                    addIfThere(inner.resolveSibling(Config.FILE_NAME));
                }
            }
        }
    }

    private void addIfThere(Path file) {
        if (Files.exists(file)) {
            ignored.add(file);
        }
    }

    private void findCatchAll(Config config, Setting<List<String>> setting, List<String> readers) {
        for (String pattern : config.get(setting)) {
            if (pattern.replace("*", "").isEmpty()) {
                List<String> rules = config.rules().stream()
                        .filter(rule -> readers.contains(rule.id()) && config.severity(rule) != Severity.OFF)
                        .map(RuleDescription::id)
                        .filter(silenced::add)
                        .toList();
                String text = "\"" + pattern + "\" under " + setting.name() + " matches every key, and so silences "
                        + String.join(", ", rules) + ": list the keys, or say off under rules";
                if (!rules.isEmpty()) {
                    gaps.add(new Gap(Gap.Kind.SILENCED_RULE, rules.size(), text, List.of()));
                }
            }
        }
    }
}
