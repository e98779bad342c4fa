package dev.redlint.fact.script;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.ScriptSource;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Target;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares a script with the call that runs it. */
public final class ScriptCalls {
    /** The methods of the JDK and the clients that pass a script on unchanged. */
    private static final Set<String> CARRIERS = Set.of(
            "of",
            "getBytes",
            "toString",
            "append",
            "scriptLoad",
            "digest",
            "getSha1",
            "getScriptAsString",
            "setScriptText",
            "setScriptSource",
            "setLocation",
            "setResultType",
            "afterPropertiesSet");

    private final Evaluator evaluator;
    private final ResourceTexts resources;

    public ScriptCalls(Facts facts) {
        this.evaluator = facts.evaluator();
        this.resources = new ResourceTexts(facts.project().resources());
    }

    /** The script of an EVAL, where it is certain that the server gets exactly this text. */
    public @Nullable ScriptSource exactScript(RedisCall eval) {
        Value given = eval.command().is("EVAL") ? eval.command().argument(Role.SCRIPT) : null;
        ScriptSource found = null;
        for (Value source : given == null ? List.<Value>of() : evaluator.sources(given)) {
            ScriptSource script = ScriptSource.of(source, resources, eval.site().file());
            if (found == null
                    ? mayChangeText(source)
                    : script != null && !found.text().contains(script.text())) {
                return null;
            }
            found = found == null ? script : found;
        }
        return found;
    }

    private boolean mayChangeText(Value value) {
        Call call = Reply.producer(value);
        return value.is(Symbol.Kind.CHOICE)
                || value.is(Symbol.Kind.ELEMENT)
                || (value instanceof Text text && !text.parts().stream().allMatch(Constant.class::isInstance))
                || (call != null && !call.constructs() && !CARRIERS.contains(call.name()) && !evaluator.isOwn(call));
    }

    /** How many elements the call passes in {@code KEYS} or {@code ARGV}; null where that is not known. */
    public @Nullable Integer passed(RedisCall eval, String table) {
        Command command = eval.command();
        if (!(evaluator.targets().of(Reply.clientCall(eval)) instanceof Target.Modelled target)
                || !"EVAL".equals(target.line().command())
                || target.line().parameters().stream().anyMatch(parameter -> parameter.role() == Role.OPTIONS)) {
            return null;
        }
        MethodModel line = target.line();
        Integer arguments = count(command, line, Role.ARGS);
        Value keyCount = command.argument(Role.KEYCOUNT);
        if (keyCount == null) {
            return table.equals("KEYS") ? count(command, line, Role.KEYS) : arguments;
        }
        Long keys = Constant.number(evaluator.force(keyCount));
        if (keys == null || table.equals("KEYS")) {
            return keys == null ? null : keys.intValue();
        }
        return arguments == null ? null : arguments - keys.intValue();
    }

    private @Nullable Integer count(Command command, MethodModel line, Role role) {
        Value all = command.argument(role);
        List<Value> given = all == null ? List.of() : all.inputs();
        if (given.size() != 1) {
            return given.size();
        }
        Value only = evaluator.force(given.get(0));
        Shape shape = evaluator.typeOf(only).shape();
        if (only instanceof Items items && shape != Shape.BYTES) {
            return items.form() == Items.Form.EXACT ? items.elements().size() : null;
        }
        boolean spread =
                line.varargs() && line.parameterAt(line.parameters().size()).role() == role;
        return spread && (shape == Shape.STRING || shape == Shape.NUMBER || shape == Shape.BYTES) ? 1 : null;
    }
}
