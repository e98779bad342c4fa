package dev.redlint.config;

import dev.redlint.finding.Severity;
import dev.redlint.project.input.BadInputException;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A project's settings. Hosts lay their own options over the file's with {@link #with}. */
public final class Config {
    public static final String FILE_NAME = "redlint.yml";
    private static final List<String> MISSPELLED_FILE_NAMES = List.of("redlint.yaml", ".redlint.yml", ".redlint.yaml");

    private final List<RuleDescription> rules;
    private final Map<String, Object> values;
    private final Map<String, Integer> lines;
    private final @Nullable Set<String> chosenRules;

    Config(List<RuleDescription> rules, Map<String, Object> values, Map<String, Integer> lines) {
        this(rules, values, lines, null);
    }

    private Config(
            List<RuleDescription> rules,
            Map<String, Object> values,
            Map<String, Integer> lines,
            @Nullable Set<String> chosenRules) {
        this.chosenRules = chosenRules;
        this.rules = rules;
        this.values = values;
        this.lines = lines;
    }

    public static Config defaults(List<RuleDescription> rules) {
        return new Config(rules, Map.of(), Map.of());
    }

    /** The settings of the {@code redlint.yml} in {@code root}, or the defaults where there is none. */
    public static Config read(Path root, List<RuleDescription> rules) {
        Path file = root.resolve(FILE_NAME);
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            return new ConfigReader(file, rules).read();
        }
        for (String name : MISSPELLED_FILE_NAMES) {
            if (Files.exists(root.resolve(name))) {
                throw new BadInputException(root.resolve(name) + " would not be read; rename it to " + FILE_NAME);
            }
        }
        return defaults(rules);
    }

    @SuppressWarnings("unchecked") // A setting's shape fixes the type of its value.
    public <T> T get(Setting<T> setting) {
        return (T) values.getOrDefault(setting.name(), setting.fallback());
    }

    public <T> Config with(Setting<T> setting, T value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(setting.name(), value);
        return new Config(rules, changed, lines, chosenRules);
    }

    /** Turns exactly these rules on, for a host that owns their activation. */
    public Config withActiveRules(Set<String> ids) {
        return new Config(rules, values, lines, ids);
    }

    /** The line of the file on which the setting's value starts, or 0. */
    public int lineOf(Setting<?> setting) {
        return lines.getOrDefault(setting.name(), 0);
    }

    /** Every rule, on or off. */
    public List<RuleDescription> rules() {
        return rules;
    }

    /** The highest severity that a finding of the rule can have. */
    public Severity severity(RuleDescription rule) {
        return severity(rule, rule.severity());
    }

    /** The severity of a finding that its rule gave this grade. A rule's own setting and {@code strict} override grades. */
    public Severity severity(RuleDescription rule, Severity grade) {
        boolean strict = get(Setting.PRESET) == Preset.STRICT;
        Severity set = get(Setting.RULES).get(rule.id());
        boolean on = chosenRules != null
                ? chosenRules.contains(rule.id())
                : set != null ? set != Severity.OFF : strict || !rule.strict();
        if (!on) {
            return Severity.OFF;
        }
        return set != null && set != Severity.OFF ? set : strict ? rule.severity() : grade;
    }

    public RuleSettings ruleSettings() {
        Set<String> active = new LinkedHashSet<>();
        for (RuleDescription rule : rules) {
            if (severity(rule) != Severity.OFF) {
                active.add(rule.id());
            }
        }
        return new RuleSettings(
                active,
                get(Setting.PERMANENT_KEYS),
                get(Setting.SMALL_KEYS),
                get(Setting.REDIS_VERSION),
                get(Setting.PRESET) == Preset.STRICT,
                get(Setting.HOT_KEYS),
                get(Setting.BANNED_COMMANDS),
                get(Setting.WRAPPER_CLASSES),
                get(Setting.KEY_PATTERN),
                get(Setting.MAX_TIMEOUT));
    }
}
