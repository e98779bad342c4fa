package dev.redlint.output.report;

import static dev.redlint.output.report.Json.object;

import dev.redlint.config.Config;
import dev.redlint.config.Preset;
import dev.redlint.config.Setting;
import dev.redlint.finding.Severity;
import dev.redlint.project.input.Names;
import dev.redlint.rule.RuleDescription;
import java.util.List;
import java.util.Map;

/** The JSON Schema of {@code redlint.yml}, with which editors complete and check the file. */
public final class ConfigSchema {
    private ConfigSchema() {}

    public static String render(List<RuleDescription> rules) {
        Map<String, Object> properties = object();
        for (Setting<?> setting : Setting.all()) {
            Map<String, Object> property = object("description", setting.description());
            property.putAll(shape(setting.shape(), rules));
            properties.put(setting.name(), property);
        }
        Map<String, Object> schema =
                object("$schema", "http://json-schema.org/draft-07/schema#", "title", Config.FILE_NAME);
        schema.putAll(closed(properties));
        return Json.render(schema);
    }

    private static Map<String, Object> shape(Setting.Shape shape, List<RuleDescription> rules) {
        return switch (shape) {
            case FLAG -> object("type", "boolean");
            case TEXT, CHARSET -> object("type", "string");
            case REGEX -> object("type", "string", "format", "regex");
            case DURATION -> object("type", "string", "pattern", Setting.DURATION_PATTERN);
            case TEXTS, COMMANDS, GLOBS ->
                object("type", List.of("array", "string", "null"), "items", object("type", "string"));
            case NAMES ->
                object("type", List.of("array", "string", "null"), "items", object("enum", Setting.lockable(rules)));
            case VERSION -> object("type", List.of("number", "string"), "pattern", Setting.VERSION_PATTERN);
            case COUNT -> object("type", "integer", "minimum", 1);
            case SIZE -> object("type", List.of("integer", "string"), "pattern", Setting.SIZE_PATTERN);
            case PERCENT -> object("type", "string", "pattern", Setting.PERCENT_PATTERN);
            case RATIO -> object("type", "number", "minimum", 1);
            case PRESET -> object("enum", Names.all(Preset.class));
            case SEVERITIES -> {
                Map<String, Object> severities = object();
                for (RuleDescription rule : rules) {
                    severities.put(rule.id(), object("description", rule.title(), "enum", Names.all(Severity.class)));
                }
                yield closed(severities);
            }
        };
    }

    private static Map<String, Object> closed(Map<String, Object> properties) {
        return object("type", List.of("object", "null"), "additionalProperties", false, "properties", properties);
    }
}
