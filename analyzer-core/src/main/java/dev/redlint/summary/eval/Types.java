package dev.redlint.summary.eval;

import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gives a value's static type, resolving no more than that takes. */
public final class Types {
    private static final Set<String> GIVE_AN_ELEMENT = Set.of(
            "get",
            "next",
            "orElse",
            "orElseGet",
            "orElseThrow",
            "getFirst",
            "getLast",
            "poll",
            "take",
            "join",
            "block",
            "borrowObject",
            "getOrDefault",
            "computeIfAbsent",
            "getObject",
            "getIfAvailable",
            "getValue");
    private static final Set<String> GIVE_A_NUMBER = Set.of(
            "size",
            "length",
            "currentTimeMillis",
            "toMillis",
            "toSeconds",
            "toMinutes",
            "toHours",
            "toDays",
            "getSeconds",
            "toEpochMilli",
            "getEpochSecond",
            "intValue",
            "longValue",
            "parseInt",
            "parseLong",
            "nextInt",
            "nextLong");

    private final Evaluator evaluator;
    private final Fields fields;
    private final Map<Call, Type> known = new HashMap<>();

    public Types(Evaluator evaluator, Fields fields) {
        this.fields = fields;
        this.evaluator = evaluator;
    }

    public Type of(Value value) {
        if (value.type().isKnown() || !(value instanceof Symbol symbol)) {
            return value.type();
        }
        return switch (symbol.kind()) {
            case FIELD, RESULT -> ofMember(symbol);
            case ELEMENT -> ofElement(symbol.operands().get(0));
            case CHOICE -> firstKnown(symbol.operands());
            case OPERATION -> ofOperation(symbol);
            default -> Type.UNKNOWN;
        };
    }

    /** A field declared as a {@code Map} or a {@code Lock} may hold a client's object. */
    public Type ofReceiver(Value receiver) {
        Type type = of(receiver);
        if (receiver instanceof Symbol symbol
                && (symbol.is(Symbol.Kind.FIELD) || symbol.is(Symbol.Kind.CHOICE))
                && evaluator.clients().isUsedIn(symbol)
                && !evaluator.resolver().names().mayBeDeclared(type)) {
            Handle handle = evaluator.handleOf(receiver);
            return handle == null ? type : handle.type();
        }
        if (receiver instanceof Symbol result
                && result.is(Symbol.Kind.RESULT)
                && type.shape().holdsMany()
                && comesFromHelper(result.call())) {
            Type returned = of(result.as(Type.UNKNOWN));
            return evaluator.resolver().names().model(returned) == null ? type : returned;
        }
        return type;
    }

    /** Whether the call is made on a field whose class imports something of Redis. */
    private boolean comesFromHelper(Call call) {
        Value receiver = call.receiver();
        boolean named = receiver.is(Symbol.Kind.FIELD) || receiver.is(Symbol.Kind.THIS) || receiver instanceof TypeName;
        return named
                && evaluator.resolver().index().declaring(of(receiver).simpleName()).stream()
                        .anyMatch(
                                file -> file.words().redisImports().stream().anyMatch(name -> name.startsWith("org.")));
    }

    private Type firstKnown(List<Value> options) {
        for (Value option : options) {
            Type type = of(option);
            if (type.isKnown() && type.shape() != Shape.NULL) {
                return type;
            }
        }
        return Type.UNKNOWN;
    }

    private Type ofOperation(Symbol operation) {
        return switch (operation.name()) {
            case "+" -> ofSum(operation.operands());
            case "-", "*", "/", "%", "<<", ">>", ">>>", "~" -> Type.NUMBER;
            case "[]" -> of(operation.operands().get(0)).element();
            case "&", "|", "^" -> Type.UNKNOWN;
            default -> Type.BOOLEAN;
        };
    }

    private Type ofSum(List<Value> operands) {
        Type sum = Type.UNKNOWN;
        for (Value operand : operands) {
            Shape shape = of(operand).shape();
            if (shape == Shape.STRING) {
                return Type.STRING;
            }
            sum = shape == Shape.NUMBER && (operand == operands.get(0) || sum.isKnown()) ? Type.NUMBER : Type.UNKNOWN;
        }
        return sum;
    }

    private Type ofMember(Symbol symbol) {
        Type type = known.get(symbol.call());
        if (type == null) {
            known.put(symbol.call(), Type.UNKNOWN);
            type = symbol.is(Symbol.Kind.FIELD) ? ofField(symbol) : ofResult(symbol);
            known.put(symbol.call(), type);
        }
        return type;
    }

    private Type ofField(Symbol access) {
        Value receiver = access.call().receiver();
        Type owner = of(receiver);
        FieldDecl field = evaluator.fieldOf(access);
        if (field != null) {
            return ofField(field, owner);
        }
        if (fields.isTypeName(receiver)) {
            Value constant = evaluator.force(access);
            // What a library's type holds in a static field is mostly one of its own kind.
            return constant != access ? constant.type() : owner.shape() == Shape.UNIT ? owner : Type.UNKNOWN;
        }
        Target.Modelled inherited = evaluator.targets().inheritedModel(owner, access.call());
        return inherited != null ? ofModelled(inherited) : access.name().equals("length") ? Type.NUMBER : Type.UNKNOWN;
    }

    private Type ofField(FieldDecl field, Type owner) {
        return Type.written(
                field.type(), field.owner(), evaluator.resolver().hierarchy().bindings(owner, field.owner()));
    }

    private Type ofResult(Symbol result) {
        Call call = result.call();
        if (call.constructs()) {
            return call.receiver().type();
        }
        Target target = evaluator.targets().of(call);
        Type type = Type.UNKNOWN;
        if (target instanceof Target.Declared declared) {
            MethodDecl method = declared.method();
            Map<String, Type> bindings = evaluator.resolver().hierarchy().bindings(declared.receiver(), method.owner());
            type = Type.written(method.returnType(), method, bindings);
            if (!method.header()
                    .typeParameters()
                    .containsKey(method.returnType().name())) {
                return type;
            }
        } else if (target instanceof Target.Getter getter) {
            return ofField(getter.field(), of(call.receiver()));
        } else if (target instanceof Target.Modelled modelled) {
            return ofModelled(modelled);
        }
        // As in RedisScript.of(text, Long.class), which gives no Long.
        if (target == Target.EXTERNAL
                && call.name().equals("of")
                && call.receiver() instanceof TypeName factory
                && call.arguments().stream()
                        .anyMatch(argument -> argument.type().shape() == Shape.CLASS)) {
            return factory.type();
        }
        Type named = namedByClassLiteral(call);
        return named.isKnown() ? named : target == Target.EXTERNAL ? ofExternal(result) : type;
    }

    private Type ofModelled(Target.Modelled target) {
        String returns = target.line().returns();
        if (returns == null || returns.equals(MethodModel.THIS)) {
            return returns == null ? Type.UNKNOWN : target.type();
        }
        Type several = target.several();
        if (several != null) {
            return several;
        }
        // A service's own mapper is among its type arguments.
        for (Type argument : target.type().arguments()) {
            if (evaluator.resolver().hierarchy().inherits(argument, returns)) {
                return argument;
            }
        }
        TypeModel model = Objects.requireNonNull(target.model().library().type(returns));
        return new Type(returns, target.type().arguments(), 0, null, null, model);
    }

    /** As in {@code getBean(X.class)}. */
    private static Type namedByClassLiteral(Call call) {
        for (Value argument : call.arguments()) {
            if (argument instanceof Constant constant && constant.value() instanceof Type literal) {
                return literal;
            }
        }
        return Type.UNKNOWN;
    }

    private Type ofExternal(Symbol result) {
        Type receiver = of(result.call().receiver());
        String name = result.name();
        if (GIVE_AN_ELEMENT.contains(name) && !receiver.arguments().isEmpty()) {
            return receiver.arguments().get(receiver.arguments().size() - 1);
        }
        if (name.equals("entrySet") && receiver.arguments().size() == 2) {
            return Type.jdk(
                    "Set",
                    Type.jdk(
                            "Entry",
                            receiver.arguments().get(0),
                            receiver.arguments().get(1)));
        }
        if (name.equals("values") && receiver.arguments().size() == 2) {
            return Type.jdk("Collection", receiver.arguments().get(1));
        }
        if (GIVE_A_NUMBER.contains(name)) {
            return Type.NUMBER;
        }
        Value computed = evaluator.force(result);
        return computed.equals(result) ? Type.UNKNOWN : of(computed);
    }

    private Type ofElement(Value container) {
        Type declared = of(container).element();
        return declared.isKnown() || !(evaluator.force(container) instanceof Items items)
                ? declared
                : firstKnown(items.elements());
    }
}
