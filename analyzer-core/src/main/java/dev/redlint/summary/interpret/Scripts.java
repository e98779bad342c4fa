package dev.redlint.summary.interpret;

import dev.redlint.project.source.ResourceTexts;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.effect.ScriptSource;
import dev.redlint.summary.lua.LuaCall;
import dev.redlint.summary.lua.LuaScript;
import dev.redlint.summary.value.Value;
import java.util.List;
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

    /** The first script among the sources of a value: its text, or the name of its file. */
    @Nullable
    ScriptSource among(List<Value> sources, SourceFile user) {
        for (Value source : sources) {
            ScriptSource script = ScriptSource.of(source, resources, user);
            if (script != null) {
                return script;
            }
        }
        return null;
    }

    List<LuaCall> calls(ScriptSource script) {
        return scripts.computeIfAbsent(script.text(), LuaScript::calls);
    }
}
