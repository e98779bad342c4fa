package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.KeyArguments;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.ArrayList;
import java.util.List;

/** The keys that one command may take together, also where other methods make or extend their list. */
final class KeyLists {
    private KeyLists() {}

    /** One list for each implementation of a method that makes the keys. */
    static List<List<Key>> of(Facts facts, RedisCall call) {
        Evaluator evaluator = facts.evaluator();
        Outlines outlines = SharedOutlines.of(facts);
        Command command = call.command();
        Value all = command.argument(Role.KEYS);
        Value given = all != null && all.inputs().size() == 1 ? all.inputs().get(0) : Values.UNASSIGNED;
        Call maker = Reply.producer(given);
        List<MethodDecl> makers = maker == null ? List.of() : outlines.bodies(maker);
        if (makers.size() > 1) {
            return makers.stream()
                    .map(body -> evaluator.force(outlines.result(body)) instanceof Items items
                                    && items.form() == Items.Form.EXACT
                            ? plain(evaluator, items.elements())
                            : List.<Key>of())
                    .toList();
        }
        List<Key> keys = new ArrayList<>(KeyArguments.of(evaluator, command));
        if (given instanceof Items list && list.form() == Items.Form.OPEN) {
            new Point(call.trace().flow(), call.node())
                    .workBefore()
                    .forEach(helper -> keys.addAll(plain(evaluator, addedBy(outlines, helper.call(), list))));
        }
        return List.of(keys);
    }

    /** Leaves out what may be one of several keys. */
    private static List<Key> plain(Evaluator evaluator, List<Value> values) {
        return values.stream()
                .map(evaluator::keysOf)
                .filter(keys -> keys.size() == 1)
                .map(keys -> keys.get(0))
                .toList();
    }

    /** What a method adds to a list that it is given while that is being filled. */
    private static List<Value> addedBy(Outlines outlines, Call helper, Items list) {
        List<Value> added = new ArrayList<>();
        for (int i = 0; i < helper.arguments().size(); i++) {
            if (helper.argument(i) instanceof Items soFar
                    && !soFar.elements().isEmpty()
                    && list.elements().containsAll(soFar.elements())) {
                for (MethodDecl body : outlines.bodies(helper)) {
                    Value parameter = Symbol.parameters(body)
                            .get(Math.min(i, body.parameters().size() - 1));
                    outlines.calls(body).stream()
                            .map(Point::call)
                            .filter(add -> add.name().equals("add")
                                    && add.arguments().size() == 1
                                    && add.receiver().equals(parameter))
                            .forEach(add -> added.add(add.argument(0)));
                }
            }
        }
        return added;
    }
}
