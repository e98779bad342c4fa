package dev.redlint.summary.eval;

import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Outline;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Answers questions about the calls that set a client up, which send no command and so are in no trace. */
public final class Inspector {
    private final Evaluator evaluator;
    private final Map<MethodDecl, Outline> outlines = new HashMap<>();

    public Inspector(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    /** The calls in these files whose name passes the test; a constructor has the name of its class. */
    public List<Call> calls(Collection<IndexedFile> files, Predicate<String> named) {
        List<Call> calls = new ArrayList<>();
        for (Unit unit : evaluator.resolver().index().units(files)) {
            for (MethodDecl method : unit.methods()) {
                if (method.mayCall(named)) {
                    outline(method).calls().stream()
                            .filter(call -> named.test(name(call)))
                            .forEach(calls::add);
                }
            }
        }
        return calls;
    }

    /** The project's calls of this name. */
    public List<Call> calls(String name) {
        return calls(evaluator.resolver().index().mentioning(name), name::equals);
    }

    public static String name(Call call) {
        return call.constructs() ? call.receiver().type().simpleName() : call.name();
    }

    /** What a method with a body returns. */
    public Value result(MethodDecl method) {
        return outline(method).result();
    }

    /** Whether the call's receiver is an object or a class of a Redis client. */
    public boolean isOnClient(Call call) {
        Type type = evaluator.targets().receiverType(call);
        return evaluator.resolver().names().model(type) != null
                && evaluator.clients().mayBeClient(evaluator.resolver(), type);
    }

    /** Whether the call creates a client or a pool. */
    public boolean startsClient(Call call) {
        return call.receiver() instanceof TypeName
                && evaluator.targets().of(call) instanceof Target.Modelled target
                && target.line().flags().contains(Flag.STARTS);
    }

    /** Whether the project has the code that the call runs. */
    public boolean hasBody(Call call) {
        return evaluator.targets().of(call) instanceof Target.Declared target
                && !evaluator.targets().bodies(call, target).isEmpty();
    }

    public @Nullable FieldDecl field(Value value) {
        return evaluator.fieldOf(value);
    }

    /** A constant duration, or number of milliseconds. */
    public @Nullable Long millis(Value value) {
        Value known = evaluator.force(value);
        if (!(known instanceof Period period)) {
            return Constant.number(known);
        }
        Long amount = Constant.number(evaluator.force(period.amount()));
        long unit = Durations.unitMillis(evaluator, period.unit());
        return amount == null || unit == 0 ? null : amount * unit;
    }

    private Outline outline(MethodDecl method) {
        return outlines.computeIfAbsent(method, evaluator.interpreter()::modelledOutline);
    }
}
