package dev.redlint.summary.eval;

import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Words;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Instance;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The library methods that build or convert text. */
public final class Texts {
    private static final Pattern PLACEHOLDER =
            Pattern.compile("%%|%(?:(\\d{1,2})\\$)?[-#+0,(]*\\d*(?:\\.\\d+)?[a-zA-Z]|\\{(\\d{0,2})(?:,[^}]*)?}");
    private static final Set<String> ENCODING_WORDS = Set.of("serialize", "encode", "bytes", "utf", "raw", "wrap");

    private Texts() {}

    /** Any {@code format} with a known template, in the style of String, MessageFormat or a logger. */
    static @Nullable Value formatted(Evaluator evaluator, Call call) {
        List<Value> values = new ArrayList<>(call.arguments());
        if (call.name().equals("formatted")) {
            values.add(0, call.receiver());
        } else if (!call.name().equals("format") || !(call.receiver() instanceof TypeName)) {
            return null;
        }
        if (values.size() > 1 && evaluator.isLibraryConstant(values.get(0))) {
            values.remove(0); // A locale.
        }
        Value template = values.isEmpty() ? Values.UNASSIGNED : evaluator.force(values.remove(0));
        if (Constant.string(template) == null && !(template instanceof Text)) {
            return null;
        }
        List<Value> arguments = Containers.spread(evaluator, values);
        boolean percent =
                call.name().equals("formatted") || call.receiver().type().shape() == Shape.STRING;
        List<Value> pieces = new ArrayList<>();
        int[] next = {0};
        for (Value part : Text.holding(template, Type.STRING).parts()) {
            Value known = evaluator.force(part);
            String literal = Constant.string(known);
            pieces.addAll(literal == null ? List.of(known) : filled(literal, arguments, next, percent));
        }
        return Text.of(pieces);
    }

    private static List<Value> filled(String template, List<Value> arguments, int[] next, boolean percentOnly) {
        List<Value> pieces = new ArrayList<>();
        Matcher placeholder = PLACEHOLDER.matcher(template);
        int end = 0;
        while (placeholder.find()) {
            String braced = placeholder.group(2);
            if (braced != null && percentOnly) {
                continue;
            }
            pieces.add(Constant.of(template.substring(end, placeholder.start())));
            end = placeholder.end();
            if (placeholder.group().equals("%%")) {
                pieces.add(Constant.of("%"));
                continue;
            }
            int index = placeholder.group(1) != null
                    ? Integer.parseInt(placeholder.group(1)) - 1
                    : braced == null || braced.isEmpty() ? next[0]++ : Integer.parseInt(braced);
            boolean given = index >= 0 && index < arguments.size();
            pieces.add(given ? arguments.get(index) : Symbol.opaque("value", Type.UNKNOWN, arguments));
        }
        pieces.add(Constant.of(template.substring(end)));
        return pieces;
    }

    /** A key is the same key once it is serialized, whoever does that. */
    static @Nullable Value converted(Evaluator evaluator, Call call) {
        List<Value> arguments = call.arguments();
        boolean onText = call.name().equals("getBytes")
                && !(call.receiver() instanceof TypeName)
                && (arguments.isEmpty() || evaluator.typeOf(call.receiver()).shape() == Shape.STRING);
        if (onText) {
            return call.receiver().as(Type.BYTES);
        }
        boolean encodes = !arguments.isEmpty() && arguments.size() <= 2 && Words.hasAny(call.name(), ENCODING_WORDS);
        return encodes ? evaluator.force(arguments.get(0)).as(Type.BYTES) : null;
    }

    static @Nullable Value derived(Evaluator evaluator, Call call) {
        List<Value> arguments = call.arguments();
        Value receiver = call.receiver();
        if (receiver instanceof TypeName type) {
            return switch (call.name()) {
                case "valueOf", "toString", "toStr", "str" ->
                    arguments.size() == 1 ? stringOrNumber(type, arguments.get(0), call.name()) : null;
                case "requireNonNull", "checkNotNull", "trim" -> arguments.isEmpty() ? null : arguments.get(0);
                case "create", "of" ->
                    type.type().shape() == Shape.BUILDER
                            ? Text.holding(join(evaluator, Constant.of(""), arguments), type.type())
                            : null;
                case "removeEnd", "removeSuffix", "stripEnd" ->
                    arguments.size() == 2 ? withoutEnd(evaluator, arguments) : null;
                case "join", "joinWith" -> joined(evaluator, type, call);
                default -> null;
            };
        }
        return switch (call.name() + arguments.size()) {
            case "toString0", "name0" -> text(evaluator, receiver, call.name());
            case "trim0", "strip0", "intern0", "toLowerCase0", "toUpperCase0", "toLowerCase1", "toUpperCase1" ->
                recased(evaluator.force(receiver), call.name());
            case "add1" ->
                receiver.type().shape() == Shape.BUILDER || receiver.is(Symbol.Kind.RESULT)
                        ? added(evaluator, receiver, arguments)
                        : null;
            case "concat1" -> Text.of(List.of(receiver, arguments.get(0)));
            case "append1" ->
                Text.holding(Text.of(List.of(evaluator.force(receiver), arguments.get(0))), Type.jdk("StringBuilder"));
            case "insert2" ->
                Constant.of(0L).equals(arguments.get(0))
                        ? Text.holding(
                                Text.of(List.of(arguments.get(1), evaluator.force(receiver))),
                                Type.jdk("StringBuilder"))
                        : null;
            case "replace2" -> replaced(evaluator, call);
            case "substring2", "deleteCharAt1", "setLength1" -> withoutLastSeparator(evaluator.force(receiver), call);
            case "getSimpleName0", "getName0" -> className(evaluator, receiver);
            default ->
                call.name().equals("join")
                                && receiver instanceof Symbol joiner
                                && joiner.name().equals("on")
                        ? join(evaluator, joiner.call().argument(0), arguments)
                        : null;
        };
    }

    /** A {@code StringJoiner}, as its separator, prefix and suffix and then what is added to it. */
    public static Items joiner(List<Value> arguments, Type type) {
        List<Value> held = new ArrayList<>(arguments);
        while (held.size() < 3) {
            held.add(Constant.of(""));
        }
        return Items.exactly(held, type);
    }

    private static @Nullable Value added(Evaluator evaluator, Value receiver, List<Value> arguments) {
        return evaluator.force(receiver) instanceof Items joiner
                        && joiner.type().shape() == Shape.BUILDER
                ? Items.exactly(joiner.with(arguments).elements(), joiner.type())
                : null;
    }

    private static Value stringOrNumber(TypeName type, Value argument, String method) {
        boolean toText = type.type().shape() == Shape.STRING || !method.equals("valueOf");
        return toText ? argument.as(Type.STRING) : Values.declared(argument, type.type());
    }

    private static @Nullable Value text(Evaluator evaluator, Value receiver, String method) {
        Value known = evaluator.force(receiver);
        String constantName = Instance.constantName(known);
        if (constantName != null) {
            return Constant.of(constantName);
        }
        if (known instanceof Items joiner && joiner.type().shape() == Shape.BUILDER) {
            List<Value> held = joiner.elements();
            return Text.of(
                    List.of(held.get(1), join(evaluator, held.get(0), held.subList(3, held.size())), held.get(2)));
        }
        if (known instanceof Text text) {
            return Text.of(text.parts());
        }
        return method.equals("toString") && !(known instanceof Instance) ? known.as(Type.STRING) : null;
    }

    /** Null for a choice of texts, whose options would keep their case. */
    private static @Nullable Value recased(Value receiver, String method) {
        if (!method.startsWith("to")) {
            return receiver;
        }
        if (receiver instanceof Text text) {
            return new Text(
                    text.parts().stream()
                            .map(part -> Objects.requireNonNullElse(recased(part, method), part))
                            .toList(),
                    text.type());
        }
        String text = Constant.string(receiver);
        if (text == null) {
            return receiver.is(Symbol.Kind.CHOICE) ? null : receiver;
        }
        return Constant.of(
                method.equals("toLowerCase") ? text.toLowerCase(Locale.ROOT) : text.toUpperCase(Locale.ROOT));
    }

    private static @Nullable Value replaced(Evaluator evaluator, Call call) {
        String template = Constant.string(evaluator.force(call.receiver()));
        String placeholder = template == null ? null : Constant.string(evaluator.force(call.argument(0)));
        if (template == null || placeholder == null || placeholder.isEmpty()) {
            return null;
        }
        List<Value> pieces = new ArrayList<>();
        for (String piece : template.split(Pattern.quote(placeholder), -1)) {
            pieces.add(call.argument(1));
            pieces.add(Constant.of(piece));
        }
        return Text.of(pieces.subList(1, pieces.size()));
    }

    /** The usual end of a loop that appends a separator after each part. */
    private static @Nullable Value withoutLastSeparator(Value receiver, Call call) {
        Value end = call.argument(call.arguments().size() - 1);
        if (!(receiver instanceof Text text)
                || text.parts().isEmpty()
                || !(end instanceof Symbol symbol && symbol.name().equals("-"))) {
            return null;
        }
        List<Value> parts = new ArrayList<>(text.parts());
        String last = Constant.string(parts.get(parts.size() - 1));
        if (last != null && !last.isEmpty()) {
            parts.set(parts.size() - 1, Constant.of(last.substring(0, last.length() - 1)));
        } else {
            parts.remove(parts.size() - 1);
        }
        return new Text(parts, call.name().equals("substring") ? Type.STRING : text.type());
    }

    private static @Nullable Value className(Evaluator evaluator, Value receiver) {
        if (receiver instanceof Constant constant && constant.value() instanceof Type type) {
            return Constant.of(type.simpleName());
        }
        return receiver instanceof Symbol symbol
                        && symbol.is(Symbol.Kind.RESULT)
                        && symbol.name().equals("getClass")
                        && evaluator.force(symbol.call().receiver()) instanceof Instance object
                ? Constant.of(object.declaration().name())
                : null;
    }

    /** Commons Lang's {@code join} has its separator last, or none; the others have it first. */
    private static @Nullable Value joined(Evaluator evaluator, TypeName type, Call call) {
        List<Value> arguments = call.arguments();
        if (arguments.isEmpty()) {
            return null;
        }
        if (!type.type().simpleName().equals("StringUtils") || call.name().equals("joinWith")) {
            return join(evaluator, arguments.get(0), arguments.subList(1, arguments.size()));
        }
        boolean separated = arguments.size() == 2
                && evaluator.typeOf(arguments.get(0)).shape().holdsMany();
        return separated
                ? join(evaluator, arguments.get(1), arguments.subList(0, 1))
                : join(evaluator, Constant.of(""), arguments);
    }

    private static Value join(Evaluator evaluator, Value separator, List<Value> values) {
        List<Value> pieces = new ArrayList<>();
        for (Value each : Containers.spread(evaluator, values)) {
            pieces.add(separator);
            pieces.add(each);
        }
        return Text.of(pieces.isEmpty() ? pieces : pieces.subList(1, pieces.size()));
    }

    private static @Nullable Value withoutEnd(Evaluator evaluator, List<Value> arguments) {
        List<Value> parts = new ArrayList<>();
        Text.holding(evaluator.force(arguments.get(0)), Type.STRING)
                .parts()
                .forEach(part -> parts.add(evaluator.fold(part)));
        String last = parts.isEmpty() ? null : Constant.string(parts.remove(parts.size() - 1));
        String end = Constant.string(evaluator.force(arguments.get(1)));
        if (last == null || end == null) {
            return null;
        }
        parts.add(Constant.of(last.endsWith(end) ? last.substring(0, last.length() - end.length()) : last));
        return Text.of(parts);
    }
}
