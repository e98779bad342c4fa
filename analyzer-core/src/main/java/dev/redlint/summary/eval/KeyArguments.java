package dev.redlint.summary.eval;

import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Tells the keys that one command takes together from the alternatives that one argument may be. */
public final class KeyArguments {
    private KeyArguments() {}

    /** The keys that are surely sent together. One that a loop makes for each element is listed twice. */
    public static List<Key> of(Evaluator evaluator, Command command) {
        List<Key> together = new ArrayList<>();
        for (Role role : List.of(Role.KEY, Role.KEYS, Role.ENTRIES)) {
            Value given = command.argument(role);
            if (given != null) {
                add(
                        evaluator,
                        role == Role.KEY ? List.of(given) : given.inputs(),
                        role == Role.ENTRIES ? 2 : 1,
                        together);
            }
        }
        return together;
    }

    private static void add(Evaluator evaluator, List<Value> arguments, int step, List<Key> together) {
        boolean exact = arguments.stream()
                .noneMatch(each -> evaluator.force(each) instanceof Items items && items.form() == Items.Form.OPEN);
        List<Value> values = Containers.spread(evaluator, arguments);
        for (int i = 0; i < values.size(); i += step) {
            List<Key> keys = evaluator.keysOf(values.get(i));
            boolean perElement = values.get(i).provenance().stream().anyMatch(each -> each.is(Symbol.Kind.ELEMENT));
            int copies = exact && step == 1 ? 1 : perElement ? 2 : exact ? 1 : 0;
            if (keys.size() == 1) {
                together.addAll(Collections.nCopies(copies, keys.get(0)));
            }
        }
    }
}
