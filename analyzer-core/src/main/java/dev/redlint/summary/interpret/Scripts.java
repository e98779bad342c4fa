package dev.redlint.summary.interpret;

import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.lua.LuaCall;
import dev.redlint.summary.lua.LuaScript;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The Lua scripts in the sources and beside them, parsed when first needed, on any thread. */
public final class Scripts {
    private final ResourceTexts resources;
    private final Map<String, List<LuaCall>> scripts = new ConcurrentHashMap<>();

    public Scripts(ResourceTexts resources) {
        this.resources = resources;
    }

    /** The commands of the first script among the sources of a value: its text, or the name of its file. */
    List<LuaCall> script(List<Value> sources, SourceFile user) {
        for (Value source : sources) {
            String text = source instanceof Text template ? withUnknownNames(template) : Constant.string(source);
            SourceFile file =
                    text != null && text.toLowerCase(Locale.ROOT).endsWith(".lua") ? nearest(text, user) : null;
            String script = file != null ? resources.read(file) : text;
            if (script != null && (file != null || script.contains("redis.") || script.contains("server."))) {
                return scripts.computeIfAbsent(script, LuaScript::calls);
            }
        }
        return List.of();
    }

    private static String withUnknownNames(Text template) {
        StringBuilder text = new StringBuilder();
        for (Value part : template.parts()) {
            text.append(part instanceof Constant constant ? constant.value() : "unknown");
        }
        return text.toString();
    }

    private @Nullable SourceFile nearest(String location, SourceFile user) {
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
