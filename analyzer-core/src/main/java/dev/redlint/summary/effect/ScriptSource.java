package dev.redlint.summary.effect;

import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The text of a Lua script.
 *
 * @param value the text or the file's name, as the Java code has it
 * @param file null for a script in a string
 */
public record ScriptSource(
        String text, Value value, @Nullable SourceFile file) {

    private static final Pattern HOLE = Pattern.compile("java_part_(\\d{1,3})_");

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

    /** A string of the script, with the values that the Java code joined into it. */
    public List<Value> filled(String literal) {
        List<Value> pieces = new ArrayList<>();
        int end = 0;
        for (Matcher hole = HOLE.matcher(literal); value instanceof Text template && hole.find(); end = hole.end()) {
            pieces.add(Constant.of(literal.substring(end, hole.start())));
            pieces.add(template.parts()
                    .get(Math.min(
                            Integer.parseInt(hole.group(1)), template.parts().size() - 1)));
        }
        pieces.add(Constant.of(literal.substring(end)));
        return pieces;
    }

    /** A name stands for each part that is not known, which is valid Lua inside a string and outside. */
    private static String withUnknownNames(Text template) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < template.parts().size(); i++) {
            text.append(
                    template.parts().get(i) instanceof Constant constant ? constant.value() : "java_part_" + i + "_");
        }
        return text.toString();
    }

    private static @Nullable SourceFile nearest(String location, ResourceTexts resources, SourceFile user) {
        String path = "/" + location.replaceFirst("^(classpath\\*?:)?/*", "");
        SourceFile found = null;
        for (SourceFile file : resources.files()) {
            if (("/" + file.name()).endsWith(path)
                    && (found == null || file.module().equals(user.module()))) {
                found = file;
            }
        }
        return found;
    }
}
