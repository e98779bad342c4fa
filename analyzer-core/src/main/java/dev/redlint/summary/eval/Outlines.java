package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.Span;
import dev.redlint.summary.effect.DatabaseAccess;
import dev.redlint.summary.effect.Flow;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Outline;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Scope;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.index.IndexedFile;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import dev.redlint.syntax.tree.Unit;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Looks at methods one at a time, with no callee entered: for code that matters although it sends no command. */
public final class Outlines {

    private final Evaluator evaluator;
    private final Map<MethodDecl, Outline> outlines = new HashMap<>();
    private final Map<MethodDecl, List<Point>> callers = new HashMap<>();

    public Outlines(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    private Outline outline(MethodDecl method) {
        return outlines.computeIfAbsent(
                method, unused -> evaluator.interpreter().outline(method, Type.of(method.owner())));
    }

    /** What a method returns. */
    public Value result(MethodDecl method) {
        return outline(method).result();
    }

    public List<Point> calls(MethodDecl method) {
        Flow flow = outline(method).flow();
        return flow.nodes().stream()
                .filter(Node::isWork)
                .map(node -> new Point(flow, node))
                .toList();
    }

    /** The calls in these files whose names pass the test. */
    public List<Point> calls(Collection<IndexedFile> files, Predicate<String> name) {
        List<Point> found = new ArrayList<>();
        for (Unit unit : evaluator.resolver().index().units(files)) {
            for (MethodDecl method : unit.methods()) {
                if (method.mayCall(name)) {
                    calls(method).stream()
                            .filter(point -> name.test(point.call().name()))
                            .forEach(found::add);
                }
            }
        }
        return found;
    }

    /** The calls that may run the method, in the files that name its class or a supertype, or a getter of one. */
    public List<Point> callers(MethodDecl method) {
        return callers.computeIfAbsent(method, unused -> {
            Index index = evaluator.resolver().index();
            Set<String> types = new LinkedHashSet<>();
            Set<IndexedFile> files = new LinkedHashSet<>();
            for (Hierarchy.Ancestor ancestor : evaluator.resolver().hierarchy().lineage(Type.of(method.owner()))) {
                TypeDecl type = ancestor.declaration();
                if (type != null && (type == method.owner() || declares(type, method))) {
                    types.add(type.name());
                    files.addAll(Index.mentioning(method.name(), index.mentioning(type.name())));
                    files.addAll(Index.mentioning(method.name(), index.mentioning("get" + type.name())));
                }
            }
            return calls(files, method.name()::equals).stream()
                    .filter(point -> runs(point.call(), method, types))
                    .toList();
        });
    }

    /** An interface of one service also stands for the methods that it inherits. */
    private static boolean declares(TypeDecl supertype, MethodDecl method) {
        return (supertype.kind() == TypeDecl.Kind.INTERFACE
                        && supertype.header().typeParameters().isEmpty())
                || !Hierarchy.declaredMethods(
                                supertype, method.name(), method.parameters().size())
                        .isEmpty();
    }

    /** A field's type rules out most calls without parsing that type. */
    private boolean runs(Call call, MethodDecl method, Set<String> types) {
        Value receiver = call.receiver();
        return (!receiver.is(Symbol.Kind.FIELD)
                        || types.contains(evaluator.typeOf(receiver).simpleName()))
                && evaluator.targets().of(call) instanceof Target.Declared target
                && (target.method() == method || bodies(call).contains(method));
    }

    /** The project's methods that a call may run. */
    public List<MethodDecl> bodies(Call call) {
        return evaluator.targets().of(call) instanceof Target.Declared target
                ? evaluator.targets().bodies(call, target)
                : List.of();
    }

    /** What a method does to the database, also where a framework implements it. */
    public Set<DatabaseAccess> accesses(MethodDecl method) {
        return evaluator.accesses(call(method));
    }

    /** A call of the method on any object, with any arguments. */
    public Call call(MethodDecl method) {
        Scope scope = scope(method);
        List<Value> arguments = Symbol.parameters(method);
        Span span = new Span(method.line(), 1, method.line(), 1);
        return new Call(scope.self(), method.name(), arguments, scope, span, true);
    }

    /** The values of a member of an annotation on the method or on its class. */
    public List<Value> values(MethodDecl method, Annotation annotation, String member) {

        return annotation.elements(member).stream()
                .map(each -> evaluator.interpreter().evaluate(each, scope(method)))
                .toList();
    }

    /** The templates that a text may be. */
    public List<Key> templates(Value text) {
        return evaluator.keysOf(text);
    }

    private static Scope scope(MethodDecl method) {
        return new Scope(method, Symbol.self(method.owner()), null, null);
    }
}
