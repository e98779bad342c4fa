package dev.redlint.config;

import dev.redlint.finding.Severity;
import dev.redlint.project.input.BadInputException;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A project's settings. Hosts lay their own options over the file's with {@link #with}. */
public final class Config {
    public static final String FILE_NAME = "redlint.yml";
    private static final List<String> MISSPELLED_FILE_NAMES = List.of("redlint.yaml", ".redlint.yml", ".redlint.yaml");

    private final List<RuleDescription> rules;
    private final Map<String, Object> values;
    private final List<Layer> layers;
    private final @Nullable Set<String> chosenRules;

    private Config(
            List<RuleDescription> rules,
            Map<String, Object> values,
            List<Layer> layers,
            @Nullable Set<String> chosenRules) {
        this.chosenRules = chosenRules;
        this.rules = rules;
        this.values = values;
        this.layers = layers;
    }

    /** Later layers add to the lists and maps of earlier ones, and replace their other values. */
    static Config of(List<RuleDescription> rules, List<Layer> layers) {
        Map<String, Object> values = new HashMap<>();
        layers.forEach(layer -> layer.values().forEach((name, value) -> values.merge(name, value, Config::merged)));
        return new Config(rules, values, layers, null);
    }

    private static Object merged(Object inherited, Object own) {
        if (inherited instanceof List<?> first && own instanceof List<?> second) {
            return Stream.concat(first.stream(), second.stream()).toList();
        }
        if (inherited instanceof Map<?, ?> first && own instanceof Map<?, ?> second) {
            Map<Object, Object> both = new HashMap<>(first);
            both.putAll(second);
            return both;
        }
        return own;
    }

    public static Config defaults(List<RuleDescription> rules) {
        return new Config(rules, Map.of(), List.of(), null);
    }

    /** The settings of the {@code redlint.yml} in {@code root}, or the defaults where there is none. */
    public static Config read(Path root, List<RuleDescription> rules) {
        return read(root, rules, ConfigFiles.ON_DISK);
    }

    public static Config read(Path root, List<RuleDescription> rules, ConfigFiles files) {
        Path file = root.resolve(FILE_NAME);
        if (files.exists(file)) {
            return new Inheritance(root, rules, files).read(file);
        }
        for (String name : MISSPELLED_FILE_NAMES) {
            if (files.exists(root.resolve(name))) {
                throw new BadInputException(root.resolve(name) + " would not be read; rename it to " + FILE_NAME);
            }
        }
        return defaults(rules);
    }

    public <T> T get(Setting<T> setting) {
        return setting.in(values);
    }

    public <T> Config with(Setting<T> setting, T value) {
        Map<String, Object> changed = new HashMap<>(values);
        changed.put(setting.name(), value);
        return new Config(rules, changed, layers, chosenRules);
    }

    /** Turns exactly these rules on, for a host that owns their activation. */
    public Config withActiveRules(Set<String> ids) {
        return new Config(rules, values, layers, ids);
    }

    /** The files that were read. Each extends the one before it, so the project's own is the last. */
    public List<Layer> layers() {
        return layers;
    }

    /** The files in which a rule reports nothing. A file cannot exclude anything from a rule that it inherits locked. */
    public List<Glob> excludedFrom(String ruleId) {
        for (int i = 0; i < layers.size(); i++) {
            if (layers.get(i).get(Setting.LOCKED).contains(ruleId)) {
                return layers.subList(0, i + 1).stream()
                        .flatMap(layer -> layer.get(Setting.EXCLUDE).stream())
                        .toList();
            }
        }
        return get(Setting.EXCLUDE);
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
