package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.program.bean.Bean;
import dev.redlint.program.model.Flag;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.index.Index;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The project's Spring templates with their serializers, and the template that each command goes through. */
public final class Templates {
    static final String PLAIN = "RedisTemplate";
    static final String STRINGS = "StringRedisTemplate";

    private final Evaluator evaluator;
    private final Inspector inspector;
    private final TemplateBeans beans;
    private final List<Call> setters = new ArrayList<>();
    private final Map<Site, Template> created = new LinkedHashMap<>();
    private final Map<RedisCall, Optional<Template>> used = new HashMap<>();

    public Templates(Facts facts) {
        evaluator = facts.evaluator();
        inspector = new Inspector(evaluator);
        Index index = evaluator.resolver().index();
        for (String name : List.of("Key", "Value", "HashKey", "HashValue", "Default", "EnableDefault")) {
            String setter = "set" + name + "Serializer";
            setters.addAll(inspector.calls(Index.mentioning("redis", index.mentioning(setter)), setter::equals));
        }
        for (String type : List.of(PLAIN, STRINGS)) {
            for (Call call : inspector.calls(type)) {
                if (isCreation(call) && !isReplacedByInjection(call.site().method())) {
                    created.put(
                            call.site(),
                            configured(call.site(), type, call.site().file().module()));
                }
            }
        }
        beans = new TemplateBeans(facts);
    }

    /** Those that the project creates itself. */
    public Collection<Template> created() {
        return created.values();
    }

    /** Whether the command may go through one of these templates. */
    public static boolean mayCarry(RedisCall call) {
        return call.command().client().library().name().startsWith("Spring")
                && call.command().isSent()
                && !call.command().has(Flag.REACTIVE);
    }

    /** The template that a command goes through; null where it is not known, or the client is another. */
    public @Nullable Template of(RedisCall call) {
        if (!mayCarry(call)) {
            return null;
        }
        return used.computeIfAbsent(
                        call,
                        unused -> Optional.ofNullable(behind(
                                call.chain().get(call.chain().size() - 1).receiver(),
                                call.site().file().module())))
                .orElse(null);
    }

    /** Whether a database transaction around a write makes its template queue it in a MULTI. Reads go out at once. */
    public boolean queuesInTransaction(RedisCall call) {
        Command command = call.command();
        if (call.node().region().transaction() == null || !(command.writes() || command.evicts())) {
            return false;
        }
        List<Call> switches = inspector.calls("setEnableTransactionSupport");
        Template template = switches.isEmpty() ? null : of(call);
        return template != null
                && template.creation() != null
                && switches.stream()
                        .anyMatch(on -> on.arguments().equals(List.of(Constant.of(true)))
                                && Objects.equals(template.creation(), creation(on.receiver())));
    }

    private @Nullable Template behind(Value receiver, SourceModule module) {
        Value root = root(receiver);
        Site creation = creation(root);
        FieldDecl field = creation == null ? inspector.field(root) : null;
        Bean bean = field == null ? null : beans.injectedInto(field);
        if (bean != null) {
            MethodDecl method = bean.factory();
            if (method == null) {
                return configured(null, bean.type().simpleName(), module);
            }
            creation = creation(inspector.result(method));
        }
        if (creation == null && evaluator.typeOf(root).simpleName().equals(STRINGS) && !beans.defines(STRINGS)) {
            return configured(null, STRINGS, module);
        }
        return creation == null ? null : created.get(creation);
    }

    /** The template itself, from the operations that a chain of calls got from it. */
    private Value root(Value value) {
        Value known = isInjected(value) ? value : evaluator.force(value);
        if (known instanceof Handle handle) {
            for (Value origin : handle.origin().inputs()) {
                if (origin instanceof Symbol made
                        && made.is(Symbol.Kind.RESULT)
                        && !made.call().constructs()) {
                    return root(made.call().receiver());
                }
            }
            return handle;
        }
        return value;
    }

    private @Nullable Site creation(Value value) {
        FieldDecl field = inspector.field(value);
        MethodDecl initializer = field == null ? null : field.initializer();
        Value made = initializer == null ? value : inspector.result(initializer);
        if (!isInjected(value) && evaluator.force(made) instanceof Handle handle) {
            for (Value origin : handle.origin().inputs()) {
                if (origin instanceof Symbol result && result.is(Symbol.Kind.RESULT) && isCreation(result.call())) {
                    return result.call().site();
                }
            }
        }
        return null;
    }

    private boolean isInjected(Value value) {
        FieldDecl field = inspector.field(value);
        return field != null && field.header().hasAny(Annotation.INJECTS);
    }

    private boolean isCreation(Call call) {
        return call.constructs() && call.receiver() instanceof TypeName && inspector.isOnClient(call);
    }

    private static boolean isReplacedByInjection(MethodDecl initializer) {
        return initializer.owner().fields().values().stream()
                .anyMatch(field ->
                        field.initializer() == initializer && field.header().hasAny(Annotation.INJECTS));
    }

    private Template configured(@Nullable Site creation, String type, SourceModule module) {
        Serializer standard = Serializer.STRING;
        if (type.equals(PLAIN)) {
            standard = chosen("setDefaultSerializer", creation, type, module, Serializer.JDK);
            standard = chosen("setEnableDefaultSerializer", creation, type, module, standard);
        }
        Map<Template.Part, Serializer> serializers = new EnumMap<>(Template.Part.class);
        for (Template.Part part : Template.Part.values()) {
            serializers.put(part, chosen(part.setter(), creation, type, module, standard));
        }
        return new Template(creation, serializers);
    }

    /** A setter that is called on a template of unknown origin may be called on this one. */
    private Serializer chosen(
            String setter, @Nullable Site creation, String type, SourceModule module, Serializer standard) {
        Set<Serializer> own = EnumSet.noneOf(Serializer.class);
        Set<Serializer> possible = EnumSet.noneOf(Serializer.class);
        for (Call call : setters) {
            if (call.name().equals(setter) && call.arguments().size() == 1) {
                Site target = creation(call.receiver());
                boolean ofSameType =
                        evaluator.typeOf(call.receiver()).simpleName().equals(STRINGS) == type.equals(STRINGS);
                if (target != null
                        ? target.equals(creation)
                        : ofSameType
                                && AppProperties.runTogether(
                                        module, call.site().file().module())) {
                    (target != null ? own : possible).add(Serializer.of(evaluator, call.argument(0)));
                }
            }
        }
        possible.addAll(own.isEmpty() ? Set.of(standard) : own);
        return possible.size() == 1 ? possible.iterator().next() : Serializer.UNKNOWN;
    }
}
