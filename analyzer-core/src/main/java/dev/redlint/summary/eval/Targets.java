package dev.redlint.summary.eval;

import dev.redlint.program.bean.BeanGraph;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.program.resolve.TypeNames;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Resolves calls. */
public final class Targets {
    private static final int FEW = 4;

    private final Evaluator evaluator;
    private final Map<Call, Target> resolved = new HashMap<>();

    private final Map<TypeModel, Map<String, List<MethodModel>>> lines = new HashMap<>();

    public Targets(Evaluator evaluator) {
        this.evaluator = evaluator;
    }

    public Target of(Call call) {
        Target target = resolved.get(call);
        if (target == null) {
            resolved.put(call, Target.EXTERNAL);
            target = call.constructs() ? constructor(call) : method(call);
            resolved.put(call, target);
        }
        return target;
    }

    /** The type in which a call's method is looked up. */
    public Type receiverType(Call call) {
        TypeDecl owner = call.scope().method().owner();
        if (!call.virtual()) {
            return owner.supertypes().isEmpty()
                    ? Type.UNKNOWN
                    : Type.written(owner.supertypes().get(0), owner, Map.of());
        }
        if (call.constructs() && !(call.receiver() instanceof TypeName)) {
            return Type.of(owner);
        }
        return evaluator.typeOfReceiver(call.receiver());
    }

    private Target constructor(Call call) {
        Type type = receiverType(call);
        Target modelled = modelled(type, MethodModel.CONSTRUCTOR, call);
        TypeDecl declaration = evaluator.resolver().names().declaration(type);
        if (modelled != null || declaration == null) {
            return modelled != null ? modelled : Target.EXTERNAL;
        }
        MethodDecl best = best(
                Hierarchy.declaredMethods(
                        declaration, call.name(), call.arguments().size()),
                call);
        return best == null ? Target.EXTERNAL : new Target.Declared(best, type);
    }

    private Target method(Call call) {
        Type type = receiverType(call);
        Target own = modelled(type, call.name(), call);
        if (own != null || !evaluator.resolver().names().mayBeDeclared(type)) {
            return own != null ? own : Target.EXTERNAL;
        }
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        MethodDecl best =
                best(hierarchy.methods(type, call.name(), call.arguments().size()), call);
        Target inherited = best == null || misfits(best, call) ? inheritedModel(type, call) : null;
        if (inherited != null) {
            return inherited;
        }
        if (best != null) {
            return new Target.Declared(best, type);
        }
        FieldDecl field = call.arguments().isEmpty() ? accessed(type, call.name()) : null;
        return field == null ? Target.EXTERNAL : new Target.Getter(field);
    }

    /** An object of a library is none of the project's class, so the call means an overload that a library declares. */
    private boolean misfits(MethodDecl method, Call call) {
        TypeNames names = evaluator.resolver().names();
        for (int i = 0;
                i < Math.min(method.parameters().size(), call.arguments().size());
                i++) {
            Type given = call.argument(i).type();
            if (given.shape() == Shape.OTHER
                    && !given.arguments().isEmpty()
                    && !names.mayBeDeclared(given)
                    && names.mayBeDeclared(
                            Type.written(method.parameters().get(i).type(), method, Map.of()))) {
                return true;
            }
        }
        return false;
    }

    /** The line of a modelled supertype that fits the call. */
    public Target.@Nullable Modelled inheritedModel(Type type, Call call) {
        for (Type ancestor : evaluator.resolver().hierarchy().modelledAncestors(type)) {
            Target.Modelled modelled = modelled(ancestor, call.name(), call);
            if (modelled != null) {
                return modelled;
            }
        }
        return null;
    }

    public boolean hasModelledMember(Type type, String name) {
        for (Type ancestor : evaluator.resolver().hierarchy().modelledAncestors(type)) {
            TypeModel model = evaluator.resolver().names().model(ancestor);
            for (MethodModel line : model == null ? List.<MethodModel>of() : lines(model, name)) {
                if (line.name().equals(name)) {
                    return true;
                }
            }
        }
        return false;
    }

    Target.@Nullable Modelled modelled(Type type, String name, Call call) {
        TypeModel model = evaluator.resolver().names().model(type);
        if (model == null) {
            return null;
        }
        MethodModel line = evaluator
                .resolver()
                .overloads()
                .line(lines(model, name), call.arguments().size(), i -> argumentType(call.argument(i)));
        return line == null ? null : new Target.Modelled(model, line, type);
    }

    private List<MethodModel> lines(TypeModel model, String name) {
        return lines.computeIfAbsent(model, unused -> new HashMap<>()).computeIfAbsent(name, model::methods);
    }

    private @Nullable MethodDecl best(List<MethodDecl> candidates, Call call) {
        for (MethodDecl candidate : candidates) {
            if (!Hierarchy.overrides(candidates.get(0), candidate)) {
                return evaluator
                        .resolver()
                        .overloads()
                        .method(candidates, call.arguments().size(), i -> argumentType(call.argument(i)));
            }
        }
        return candidates.isEmpty() ? null : candidates.get(0);
    }

    private Type argumentType(Value argument) {
        return evaluator.typeOf(argument);
    }

    private @Nullable FieldDecl accessed(Type type, String getter) {
        Hierarchy hierarchy = evaluator.resolver().hierarchy();
        int prefix = getter.startsWith("get") ? 3 : getter.startsWith("is") ? 2 : 0;
        FieldDecl field = hierarchy.field(type, getter);
        if (field != null || prefix == 0 || getter.length() == prefix) {
            return field;
        }
        field = hierarchy.field(type, Character.toLowerCase(getter.charAt(prefix)) + getter.substring(prefix + 1));
        return field != null ? field : hierarchy.field(type, getter.substring(prefix));
    }

    /** The bodies that a call may run; none where there are so many that the call tells nothing. */
    public List<MethodDecl> fewBodies(Call call, Target.Declared target) {
        TypeDecl receiver = evaluator.resolver().names().declaration(target.receiver());
        boolean many = receiver != null
                && evaluator
                                .resolver()
                                .hierarchy()
                                .overriders(receiver, target.method())
                                .size()
                        > 2 * FEW;
        if (many && call.virtual()) {
            return evaluator.fold(call.receiver()) instanceof Instance exact
                    ? exactBody(exact.type(), target.method())
                    : List.of();
        }
        List<MethodDecl> bodies = bodies(call, target);
        return bodies.size() > FEW ? List.of() : bodies;
    }

    /** The bodies that a call may run. */
    public List<MethodDecl> bodies(Call call, Target.Declared target) {
        MethodDecl method = target.method();
        TypeDecl receiver = evaluator.resolver().names().declaration(target.receiver());
        if (receiver == null || call.constructs() || !call.virtual() || call.receiver() instanceof Instance) {
            return method.code() == null ? List.of() : List.of(method);
        }
        List<MethodDecl> bodies = evaluator.resolver().hierarchy().implementations(receiver, method);
        boolean ambiguous = bodies.size() != 1 || receiver.kind() == TypeDecl.Kind.ENUM;
        Type exact = ambiguous ? exactType(call.receiver(), receiver) : null;
        return exact == null ? bodies : exactBody(exact, method);
    }

    private List<MethodDecl> exactBody(Type receiver, MethodDecl method) {
        return evaluator
                .resolver()
                .hierarchy()
                .methods(receiver, method.name(), method.parameters().size())
                .stream()
                .filter(candidate -> candidate.code() != null && Hierarchy.overrides(candidate, method))
                .limit(1)
                .toList();
    }

    /** A call's arguments, one for each parameter: those of a varargs parameter go into an array. */
    public List<Value> arguments(MethodDecl method, Call call) {
        List<Value> arguments = call.arguments();
        int last = method.parameters().size() - 1;
        if (!method.header().is(Modifier.VARARGS) || arguments.size() < last) {
            return arguments;
        }
        Type array = Type.written(method.parameters().get(last).type(), method, Map.of());
        if (arguments.size() == last + 1
                && evaluator.typeOf(arguments.get(last)).dimensions() >= array.dimensions()) {
            return arguments;
        }
        List<Value> packed = new ArrayList<>(arguments.subList(0, last));
        packed.add(Items.exactly(arguments.subList(last, arguments.size()), array));
        return packed;
    }

    /** The class of an object whose making is in sight, or of the bean that a field gets or a name asks for. */
    private @Nullable Type exactType(Value receiver, TypeDecl declared) {
        if ((receiver instanceof Symbol made && made.isMadeHere()
                        ? evaluator.force(receiver)
                        : evaluator.fold(receiver))
                instanceof Instance object) {
            return object.type();
        }
        FieldDecl field = evaluator.fieldOf(receiver);
        String name = receiver instanceof Symbol lookup
                        && lookup.is(Symbol.Kind.RESULT)
                        && lookup.name().equals("getBean")
                        && !lookup.call().arguments().isEmpty()
                ? Constant.string(evaluator.fold(lookup.call().argument(0)))
                : null;
        if ((field == null && name == null)
                || evaluator
                                .resolver()
                                .index()
                                .family()
                                .descendants(declared.name())
                                .size()
                        > Limit.IMPLEMENTATIONS.size()) {
            return null;
        }
        List<TypeDecl> classes =
                new ArrayList<>(evaluator.resolver().hierarchy().subtypes(declared));
        classes.add(declared);
        classes.removeIf(
                type -> type.kind() == TypeDecl.Kind.INTERFACE || type.header().is(Modifier.ABSTRACT));
        TypeDecl bean = name != null
                ? BeanGraph.componentNamed(name, classes)
                : evaluator.resolver().beans().componentFor(Objects.requireNonNull(field), classes);
        return bean == null ? null : Type.of(bean);
    }
}
