package dev.redlint.summary.interpret;

import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Span;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Connections;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.interpret.Activation.State;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Locals;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import dev.redlint.syntax.tree.TypeRef;
import dev.redlint.syntax.tree.Variable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Walks a try statement: its resources, its catch clauses and its finally block. */
final class TryStatements {
    private static final Set<String> GENERAL_EXCEPTIONS = Set.of("Throwable", "Exception", "RuntimeException");
    private static final Set<String> CLIENT_WORDS = Set.of("jedis", "redis");

    private final Activation here;
    private final Statements statements;

    TryStatements(Activation here, Statements statements) {
        this.statements = statements;
        this.here = here;
    }

    void run(Stmt.Try attempt) {
        Stmt always = attempt.always();
        protect(
                attempt,
                () -> withResources(attempt.resources(), attempt.body()),
                attempt.catches(),
                always == null ? null : () -> statements.execute(always));
        statements.undeclare(attempt.resources());
    }

    /** A resource of a client is closed as if by a finally block around the rest. */
    private void withResources(List<Stmt> resources, Stmt body) {
        if (resources.isEmpty()) {
            statements.execute(body);
            return;
        }
        Stmt first = resources.get(0);
        statements.execute(first);
        Runnable rest = () -> withResources(resources.subList(1, resources.size()), body);
        Value resource = valueOf(first);
        Node opening = openingOf(resource);
        if (opening != null) {
            protect(first, rest, List.of(), () -> close(resource, opening));
        } else if (here.run.callees.mayInclude(MethodDecl.CLOSE, null)) {
            Call close = new Call(resource, MethodDecl.CLOSE, List.of(), here.scope, placeOf(first), true);
            protect(first, rest, List.of(), () -> Calls.perform(here, close));
        } else {
            rest.run();
        }
    }

    private Value valueOf(Stmt resource) {
        if (resource instanceof Stmt.Group group) {
            return valueOf(group.statements().get(0));
        }
        String name = resource instanceof Stmt.Declare declare
                ? declare.variable().name()
                : resource instanceof Stmt.Evaluate use && use.expression() instanceof Expr.Name used
                        ? used.name()
                        : "";
        Locals variable = here.locals.find(name);
        return variable == null ? Values.UNASSIGNED : variable.value();
    }

    private @Nullable Node openingOf(Value resource) {
        List<Value> held = Connections.in(resource);
        for (Node node : here.run.flow.nodes()) {
            Command command = node.command();
            if (command != null && command.is("START", "OPEN") && held.contains(command.reply())) {
                return node;
            }
        }
        return null;
    }

    /** No text stands for the call, so it takes the place of the one in this body that led to the resource. */
    private void close(Value resource, Node opening) {
        List<Call> chain = Objects.requireNonNull(opening.call()).chain();
        Call place = chain.stream()
                .filter(each -> each.scope().caller() == here.scope.caller())
                .findFirst()
                .orElse(chain.get(0));
        Call call = new Call(
                resource, MethodDecl.CLOSE, List.of(), here.scope, place.site().span(), true);
        Request request = new Request(
                here.evaluator, Objects.requireNonNull(opening.command()).client());
        new Sender(here, call, Values.UNASSIGNED).close(request, resource);
    }

    private void protect(Stmt construct, Runnable body, List<Stmt.Catch> catches, @Nullable Runnable always) {
        Map<Activation.Exit, State> outer = here.exits;
        here.exits = new LinkedHashMap<>();
        State before = here.save();
        here.run.inRegion(Region.Kind.TRY, construct, body);
        State done = here.save();
        State failed = failure(before, done);
        State thrown = catches.isEmpty() ? null : here.take(Stmt.JumpKind.THROW, null);
        State caught = here.join(failed, thrown);
        for (Stmt.Catch clause : catches) {
            here.resume(caught);
            here.run.inRegion(Region.Kind.CATCH, construct, () -> handle(clause));
            done = here.join(done, here.save());
        }
        Map<Activation.Exit, State> jumps = here.exits;
        here.exits = outer;
        for (Map.Entry<Activation.Exit, State> jump : jumps.entrySet()) {
            here.leave(jump.getKey(), passFinally(construct, always, jump.getValue(), failed));
        }
        here.resume(passFinally(construct, always, done, failed));
    }

    private void handle(Stmt.Catch clause) {
        Variable exception = clause.exception();
        String type = exception.type().simpleName();
        Value value = Symbol.opaque(exception.name(), Type.UNKNOWN, List.of());
        here.bind(exception.name(), Type.UNKNOWN, value);
        // A clause for several types has no name.
        boolean general = GENERAL_EXCEPTIONS.contains(type)
                || exception.type().equals(TypeRef.INFERRED)
                || Words.hasAny(type, CLIENT_WORDS);
        here.mark(general ? Mark.Kind.CATCH_ALL : Mark.Kind.CATCH, value);
        statements.execute(clause.body());
    }

    /** A failure is taken to come before the try's effects, with its variables in any state that it gives them. */
    private @Nullable State failure(@Nullable State before, @Nullable State done) {
        if (before == null) {
            return null;
        }
        Locals locals = before.locals().join(done == null ? here.locals : done.locals(), List.of());
        for (State jump : here.exits.values()) {
            locals = locals.join(jump.locals(), List.of());
        }
        return new State(before.tail(), before.guard(), before.inMulti(), locals, Values.UNASSIGNED);
    }

    private @Nullable State passFinally(
            Stmt construct, @Nullable Runnable always, @Nullable State state, @Nullable State failed) {
        if (always == null || state == null || failed == null) {
            return state;
        }
        here.resume(state);
        here.locals = here.locals.join(failed.locals(), List.of());
        here.run.inRegion(Region.Kind.FINALLY, construct, always);
        return here.save(state.value());
    }

    /** No text stands for a resource's {@code close()}, so it takes the place of what makes the resource. */
    private Span placeOf(Stmt resource) {
        Expr value = resource instanceof Stmt.Declare declare ? declare.value() : null;
        int line = here.scope.method().host().line();
        return value instanceof Expr.Call call
                ? call.span()
                : value instanceof Expr.New creation ? creation.span() : new Span(line, 1, line, 1);
    }
}
