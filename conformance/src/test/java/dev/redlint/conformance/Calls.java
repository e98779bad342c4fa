package dev.redlint.conformance;

import dev.redlint.conformance.Call.Recipe;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Date;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.springframework.core.ResolvableType;

/** Gives a method the arguments that its line's roles ask for, and every option that the model knows. */
final class Calls {
    /** What a raw call sends: all its words are keys. */
    static final String RAW_COMMAND = "EXISTS";

    static final String SCRIPT = "return 1";
    private static final int LONGEST_CHAIN = 3;

    private final Api api;
    private final Supplier<Samples> samples;
    private final Map<Class<?>, List<Recipe>> options = new HashMap<>();

    Calls(Api api, Supplier<Samples> samples) {
        this.api = api;
        this.samples = samples;
    }

    /** One call, and one more for each other form of each argument. */
    List<Call> of(Executable method, MethodModel line) {
        List<ResolvableType> types = Api.arguments(method);
        List<List<Recipe>> forms = IntStream.range(0, types.size())
                .mapToObj(i -> forms(line, i, types.get(i)))
                .toList();
        Call first =
                new Call(method, line, forms.stream().map(each -> each.get(0)).toList());
        List<Call> calls = new ArrayList<>(List.of(first));
        for (int i = 0; i < forms.size(); i++) {
            for (Recipe other : forms.get(i).subList(1, forms.get(i).size())) {
                calls.add(first.with(i, other));
            }
        }
        return calls;
    }

    private List<Recipe> forms(MethodModel line, int index, ResolvableType type) {
        MethodModel.Parameter parameter = line.parameterAt(index);
        Class<?> raw = type.toClass();
        if (parameter.types().contains("null")) {
            return List.of(claim -> null);
        } else if (parameter.role() != Role.OPTIONS) {
            return List.of(claim -> argument(line, parameter.role(), type, claim));
        } else if (raw == String.class || raw == byte[].class) {
            boolean isUnit = line.parameterAt(index + 1).role() == Role.TTL;
            return (isUnit ? List.of("EX", "PX") : List.of("NX", "XX"))
                    .stream().map(word -> word(word, type)).toList();
        }
        List<Recipe> known = parameter.callbackType() != null ? lambdas(type, parameter.callbackType()) : objects(raw);
        return known.isEmpty() ? List.of(claim -> samples.get().any(type)) : known;
    }

    private Recipe word(String word, ResolvableType type) {
        return claim -> {
            switch (word) {
                case "EX" -> claim.unitMillis = 1000;
                case "PX" -> claim.unitMillis = 1;
                default -> claim.flags.add(Flag.valueOf(word));
            }
            return samples.get().of(type, () -> word);
        };
    }

    private Object argument(MethodModel line, Role role, ResolvableType type, Claim claim) {
        Class<?> raw = type.toClass();
        if (role == Role.UNIT) {
            claim.unitMillis = 1000;
            return TimeUnit.SECONDS;
        } else if (role == Role.TTL && raw == Duration.class) {
            claim.unitMillis = 1000;
            return Duration.ofSeconds(claim.ttl());
        } else if (role == Role.DEADLINE && (raw == Instant.class || raw == Date.class)) {
            claim.deadline = true;
            Instant deadline = Instant.ofEpochSecond(Claim.DEADLINE);
            return raw == Date.class ? Date.from(deadline) : deadline;
        } else if (role == Role.VALUE && claim.edge == Claim.Edge.NULL_VALUE && raw != byte[].class) {
            // Null for an array would break the connection of Jedis 2.
            return null;
        } else if (role == Role.ARGS && line.flags().contains(Flag.NAMED)) {
            // Enough words for any command, as the client counts them.
            return Collections.nCopies(7, Samples.ANY);
        }
        int[] made = {0};
        boolean alternates = role == Role.ENTRIES && raw != Map.class;
        return samples.get()
                .of(type, () -> alternates && !claim.keys.isEmpty() ? Samples.ANY : word(line, role, claim, made[0]++));
    }

    private static String word(MethodModel line, Role role, Claim claim, int index) {
        switch (role) {
            case SECONDS -> claim.unitMillis = 1000;
            case MILLIS -> claim.unitMillis = 1;
            case DEADLINE -> claim.deadline = true;
            case START -> claim.start = 3L;
            case STOP -> claim.stop = 7L;
            default -> {}
        }
        return switch (role) {
            case KEY, KEYS, ENTRIES -> claim.nextKey();
            case SECONDS, MILLIS, TTL -> String.valueOf(claim.ttl());
            case DEADLINE -> String.valueOf(Claim.DEADLINE);
            case START -> String.valueOf(claim.start);
            case STOP -> String.valueOf(claim.stop);
            case SCRIPT -> SCRIPT;
            case COMMAND -> RAW_COMMAND;
            case ARGS -> {
                if (!RAW_COMMAND.equals(claim.command)) {
                    yield has(line, Role.KEYCOUNT) && claim.keys.isEmpty() ? claim.nextKey() : Samples.ANY;
                }
                yield index == 0 && "RAW".equals(line.command()) && !has(line, Role.COMMAND)
                        ? RAW_COMMAND
                        : claim.nextKey();
            }
            default -> Samples.ANY;
        };
    }

    static boolean has(MethodModel line, Role role) {
        return line.parameters().stream().anyMatch(parameter -> parameter.role() == role);
    }

    /** An expression such as {@code SetOptions.builder().expiry(..)}, as a function of the object that it starts on. */
    private record Chain(Class<?> type, TypeModel model, List<Call> calls) {
        Object on(Object start, Claim claim) throws ReflectiveOperationException {
            Object result = start;
            for (Call call : calls) {
                result = call.on(result, claim);
            }
            return result;
        }

        Chain then(Call call) {
            List<Call> longer = new ArrayList<>(calls);
            longer.add(call);
            Class<?> result = Samples.resultOf(call.method());
            return new Chain(result.isAssignableFrom(type) ? type : result, model, longer);
        }
    }

    private List<Recipe> objects(Class<?> wanted) {
        if (options.putIfAbsent(wanted, List.of()) == null) {
            List<Recipe> recipes = new ArrayList<>();
            List<Chain> starts = new ArrayList<>();
            for (Class<?> type : api.classes()) {
                TypeModel model = api.model(type);
                if (Coverage.isOptions(model)) {
                    recipes.addAll(constants(type, model, wanted));
                    for (Executable maker : Samples.makers(type)) {
                        Class<?> result = Samples.resultOf(maker);
                        if (wanted.isAssignableFrom(result) || result.getName().startsWith(wanted.getName())) {
                            starts.addAll(extend(new Chain(result, model, List.of()), maker));
                        }
                    }
                }
            }
            chains(starts, wanted).forEach(chain -> recipes.add(claim -> chain.on(null, claim)));
            options.put(wanted, recipes);
        }
        return options.get(wanted);
    }

    private static List<Recipe> constants(Class<?> type, TypeModel model, Class<?> wanted) {
        List<Recipe> recipes = new ArrayList<>();
        for (Field constant : Samples.constants(type)) {
            for (MethodModel line : model.methods(constant.getName())) {
                if (wanted.isAssignableFrom(constant.getType())) {
                    recipes.add(claim -> {
                        claim.flags.addAll(line.flags());
                        return Samples.read(constant);
                    });
                }
            }
        }
        return recipes;
    }

    private List<Recipe> lambdas(ResolvableType function, String parameterType) {
        Class<?> given = function.getGeneric(0).toClass();
        Chain start = new Chain(given, api.model(given).library().type(parameterType), List.of());
        return chains(List.of(start), given).stream()
                .<Recipe>map(chain -> claim -> Samples.implement(
                        function.toClass(), (proxy, method, arguments) -> chain.on(arguments[0], claim)))
                .toList();
    }

    /** The shortest chains that end in the wanted type and together make every call that the model knows. */
    private List<Chain> chains(List<Chain> starts, Class<?> wanted) {
        List<Chain> complete = new ArrayList<>();
        Set<Call> covered = new HashSet<>();
        Deque<Chain> open = new ArrayDeque<>(starts);
        Map<Class<?>, List<Call>> next = new HashMap<>();
        while (!open.isEmpty()) {
            Chain chain = open.remove();
            boolean ends = wanted.isAssignableFrom(chain.type());
            if (ends && (covered.addAll(chain.calls()) || chain.calls().isEmpty())) {
                complete.add(chain);
            }
            boolean isBare = chain.calls().stream().allMatch(call -> saysNothing(call.line()));
            if (chain.calls().size() < LONGEST_CHAIN && (isBare || !ends)) {
                for (Call call : next.computeIfAbsent(chain.type(), type -> instanceCalls(chain))) {
                    if (isBare || saysNothing(call.line())) {
                        open.add(chain.then(call));
                    }
                }
            }
        }
        return complete;
    }

    /** Options are tried one at a time, as many of them exclude each other. */
    private static boolean saysNothing(MethodModel line) {
        return line.flags().isEmpty()
                && List.of(Role.OPTIONS, Role.SECONDS, Role.MILLIS, Role.TTL, Role.DEADLINE).stream()
                        .noneMatch(role -> has(line, role));
    }

    private List<Call> instanceCalls(Chain chain) {
        List<Call> calls = new ArrayList<>();
        for (Method method : Api.methods(chain.type())) {
            if (!Api.isStatic(method)) {
                extend(chain, method)
                        .forEach(longer ->
                                calls.add(longer.calls().get(chain.calls().size())));
            }
        }
        return calls;
    }

    private List<Chain> extend(Chain chain, Executable method) {
        MethodModel line = api.line(chain.model(), method);
        return line == null || line.returns() == null
                ? List.of()
                : of(method, line).stream().map(chain::then).toList();
    }
}
