package dev.redlint.config;

import dev.redlint.finding.Severity;
import dev.redlint.project.build.Dependency;
import dev.redlint.project.build.LocalCaches;
import dev.redlint.project.input.BadInputException;
import dev.redlint.project.source.ProjectRoot;
import dev.redlint.rule.RuleDescription;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Follows {@code extends} from file to file, and holds each file to the locks of those that it extends. */
final class Inheritance {
    private static final String ARTIFACT = "[\\w.-]+:[\\w.-]+:\\w[\\w.+-]*";
    private static final List<Setting<List<String>>> EXEMPT_KEYS = List.of(Setting.PERMANENT_KEYS, Setting.SMALL_KEYS);

    private final Path root;
    private final List<RuleDescription> rules;
    private final ConfigFiles files;
    private final Set<Path> seen = new HashSet<>();

    Inheritance(Path root, List<RuleDescription> rules, ConfigFiles files) {
        this.root = root;
        this.rules = rules;
        this.files = files;
    }

    Config read(Path file) {
        Layer layer = new ConfigReader(file, files, rules).read();
        List<Layer> layers = new ArrayList<>();
        if (layer.has(Setting.EXTENDS)) {
            Path base = base(layer);
            if (!seen.add(Files.exists(base) ? ProjectRoot.real(base) : base)) {
                throw layer.error(Setting.EXTENDS.name(), "the files extend each other in a circle");
            }
            Config inherited = read(base);
            obeyLocks(layer, inherited);
            layers.addAll(inherited.layers());
        }
        layers.add(layer);
        return Config.of(rules, layers);
    }

    private Path base(Layer layer) {
        String name = layer.get(Setting.EXTENDS).strip();
        if (name.contains("://")) {
            throw layer.error(
                    Setting.EXTENDS.name(), "expected a path, or a Maven artifact as group:name:version, and no URL");
        }
        if (name.matches(ARTIFACT)) {
            return files.artifacts().apply(name).orElseGet(() -> cached(name, layer));
        }
        try {
            // One file serves the teams on every system.
            Path base = layer.file().resolveSibling(name.replace('\\', '/')).normalize();
            if (files.exists(base) && !Files.isDirectory(base)) {
                return base;
            }
            throw layer.error(Setting.EXTENDS.name(), "there is no file " + base + " to extend");
        } catch (InvalidPathException e) {
            throw layer.error(Setting.EXTENDS.name(), "expected a path, or a Maven artifact as group:name:version");
        }
    }

    private Path cached(String artifact, Layer layer) {
        String[] parts = artifact.split(":", -1);
        Dependency release =
                new Dependency(parts[0], parts[1], parts[2], Dependency.Scope.KEPT, false, List.of(), null);
        return LocalCaches.of(root)
                .file(release, ".yml")
                .orElseThrow(() -> layer.error(
                        Setting.EXTENDS.name(),
                        "the rule set " + artifact
                                + " is not on this machine; run redlint's Maven or Gradle plugin once in a build"
                                + " whose repositories have it, or mvn dependency:get -Dtransitive=false -Dartifact="
                                + artifact + ":yml"));
    }

    private void obeyLocks(Layer layer, Config inherited) {
        List<String> locked = inherited.get(Setting.LOCKED);
        if (inherited.get(Setting.REQUIRE_REASONS)
                && layer.has(Setting.REQUIRE_REASONS)
                && !layer.get(Setting.REQUIRE_REASONS)) {
            throw refusal(layer, Setting.REQUIRE_REASONS.name(), "demands reasons");
        }
        for (Setting<?> setting : Setting.all()) {
            if (locked.contains(setting.name()) && layer.has(setting)) {
                throw refusal(layer, setting.name(), "locks " + setting.name());
            }
        }
        Map<String, Severity> chosen = layer.get(Setting.RULES);
        for (RuleDescription rule : rules) {
            if (!locked.contains(rule.id())) {
                continue;
            }
            Severity floor = inherited.severity(rule);
            if (chosen.getOrDefault(rule.id(), floor).compareTo(floor) > 0) {
                throw refusal(layer, rule.id(), "locks " + rule.id() + ", so it can be raised but not lowered");
            }
            if (inherited.get(Setting.PRESET) == Preset.STRICT
                    && layer.has(Setting.PRESET)
                    && layer.get(Setting.PRESET) != Preset.STRICT) {
                throw refusal(layer, Setting.PRESET.name(), "locks " + rule.id() + ", which this preset would lower");
            }
            for (Setting<List<String>> keys : EXEMPT_KEYS) {
                if (layer.get(keys).stream()
                        .anyMatch(pattern -> pattern.chars().noneMatch(Character::isLetterOrDigit))) {
                    throw refusal(layer, keys.name(), "locks rules, so each pattern must name its keys");
                }
            }
        }
    }

    private static BadInputException refusal(Layer layer, String name, String reason) {
        return layer.error(name, layer.get(Setting.EXTENDS).strip() + " " + reason);
    }
}
