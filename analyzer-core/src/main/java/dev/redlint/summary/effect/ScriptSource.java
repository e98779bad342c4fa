package dev.redlint.summary.effect;

import dev.redlint.summary.value.Constant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
/**
 * The text of a Lua script.
 *
 * @param value the text or the file's name, as the Java code has it
 * @param file null for a script in a string
 */
public record ScriptSource(String text, Value value, @Nullable SourceFile file) {

    /** The script that a value spells or names; null where it is none. */
    public static @Nullable ScriptSource of(Value value, ResourceTexts resources, SourceFile user) {
        String text = value instanceof Text template ? withUnknownNames(template) : Constant.string(value);
        if (text == null) {
            return null;
        }
        SourceFile file = text.toLowerCase(Locale.ROOT).endsWith(".lua") ? nearest(text, resources, user) : null;
        if (file != null) {
            return new ScriptSource(resources.read(file), value, file);
        }
        return text.contains("redis.") || text.contains("server.") ? new ScriptSource(text, value, null) : null;
    }

    private static String withUnknownNames(Text template) {
        StringBuilder text = new StringBuilder();
        for (Value part : template.parts()) {
            text.append(part instanceof Constant constant ? constant.value() : "unknown");
        }
        return text.toString();
    }

    private static @Nullable SourceFile nearest(String location, ResourceTexts resources, SourceFile user) {
        String path = "/" + location.replaceFirst("^(classpath\\*?:)?/*", "");
        SourceFile found = null;
        for (SourceFile file : resources.files()) {
            if (("/" + file.name()).endsWith(path) && (found == null || file.module().equals(user.module()))) {
                found = file;
            }
        }
        return found;
    }
}
