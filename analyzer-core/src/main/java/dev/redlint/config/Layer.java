package dev.redlint.config;

import dev.redlint.project.input.BadInputException;
import java.nio.file.Path;
import java.util.Map;

/**
 * What one file says, without what it extends.
 *
 * @param lines where each value starts, by the name of its setting or rule
 */
public record Layer(Path file, Map<String, Object> values, Map<String, Integer> lines) {

    public boolean has(Setting<?> setting) {
        return values.containsKey(setting.name());
    }

    public <T> T get(Setting<T> setting) {
        return setting.in(values);
    }

    /** The line on which the setting's value starts, or 0. */
    public int lineOf(Setting<?> setting) {
        return lines.getOrDefault(setting.name(), 0);
    }

    BadInputException error(String name, String message) {
        return new BadInputException(file + ":" + lines.get(name) + ": " + message);
    }
}
