package dev.redlint.summary.database;

import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.DatabaseAccess.Kind;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.TransactionBounds;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Inside a transaction, to change a JPA entity that was read is to write its row. */
final class DirtyChecking {
    private static final Set<String> COLLECTION_CHANGES =
            Set.of("add", "addAll", "remove", "removeAll", "removeIf", "clear");

    private final Evaluator evaluator;
    private final Gateways gateways;
    private final Entities entities;
    private final Rows rows;
    private @Nullable Boolean usesJpa;

    DirtyChecking(Evaluator evaluator, Gateways gateways, Entities entities, Rows rows) {
        this.evaluator = evaluator;
        this.gateways = gateways;
        this.entities = entities;
        this.rows = rows;
    }

    /** Empty where the call is no such change. */
    List<Effect> of(Call call) {
        Call change = call;
        if (COLLECTION_CHANGES.contains(call.name())
                && call.receiver() instanceof Symbol getter
                && getter.is(Symbol.Kind.RESULT)) {
            change = getter.call();
        }
        if (!usesJpa()
                || !(change.receiver() instanceof Symbol object)
                || object.is(Symbol.Kind.FIELD)
                || (change == call && call.name().startsWith("get"))) {
            return List.of();
        }
        if (!(rows.origin(object) instanceof Symbol loaded && loaded.is(Symbol.Kind.RESULT))
                || loaded.call().constructs()
                || loaded.call() == change
                || !gateways.mayLeadToStatement(loaded.call())
                || !isInTransaction(call)) {
            return List.of();
        }
        Type entity = object.type().isKnown() ? object.type() : Entities.rowOf(evaluator.typeOf(loaded));
        if (!entity.isKnown()) {
            entity = entities.ofGateway(evaluator.typeOf(loaded.call().receiver()));
        }
        if (!entities.isManaged(entity) || !rows.isLoaded(loaded, entity)) {
            return List.of();
        }
        String collection = change == call ? null : Entities.property(change.name());
        Set<String> columns = collection == null ? rows.setBy(call, entity) : entities.columnsOf(entity, collection);
        return columns.isEmpty()
                ? List.of()
                : entities.tablesOf(entity).stream()
                        .map(table -> Effect.closed(new DatabaseAccess(Kind.DIRTY, table, columns)))
                        .toList();
    }

    private boolean usesJpa() {
        if (usesJpa == null) {
            usesJpa = !Index.mentioning(
                            "persistence", evaluator.resolver().index().mentioning("Entity"))
                    .isEmpty();
        }
        return usesJpa;
    }

    private boolean isInTransaction(Call call) {
        for (Call each : call.chain()) {
            MethodDecl method = each.site().method();
            if (TransactionBounds.flushes(evaluator, method)
                    || (each.scope().method() != method
                            && method.called().stream().anyMatch(name -> name.startsWith("execute"))
                            && evaluator
                                    .resolver()
                                    .index()
                                    .fileOf(method.owner().unit())
                                    .words()
                                    .has("TransactionTemplate"))
                    || (method.header().is(Modifier.PRIVATE)
                            && method.owner().methods().stream()
                                    .anyMatch(caller -> caller.called().contains(method.name())
                                            && TransactionBounds.flushes(evaluator, caller)))) {
                return true;
            }
        }
        return false;
    }
}
