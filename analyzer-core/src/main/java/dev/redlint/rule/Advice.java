package dev.redlint.rule;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.Variable;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Words a fix in the terms of the helper or client that the code already calls. */
public final class Advice {
    private static final Set<Role> LIFETIMES = EnumSet.of(Role.SECONDS, Role.MILLIS, Role.TTL);

    private Advice() {}

    public static String quoted(Key key) {
        return "\"" + key + "\"";
    }

    /** Whether one of the user's patterns takes in the key, in every view that knows more of it. */
    public static boolean isDeclared(RedisCall call, List<String> patterns) {
        Predicate<RedisCall> declared = view -> patterns.stream()
                .anyMatch(pattern -> Key.matches(pattern, view.key().pattern())
                        || Key.matches(pattern, view.key().family()));
        return !patterns.isEmpty()
                && (declared.test(call) || call.outermost().stream().allMatch(declared));
    }

    /** The line of config that settles a key everywhere; empty where no pattern could name it alone. */
    public static String orDeclare(RedisCall call, String condition, String setting) {
        Key key = call.key();
        String pattern = key.hasLiteralWord() ? key.pattern() : key.family();
        return call.hasOwnFamily() ? "; if " + condition + ", add \"" + pattern + "\" to " + setting : "";
    }

    /** A method of the helper that the call goes through, whose own view of a command passes the test. */
    public static @Nullable String helperMethod(Facts facts, RedisCall call, Predicate<RedisCall> test) {
        RedisCall inner = call.inner();
        if (inner == null) {
            return null;
        }
        MethodDecl used = inner.method();
        Set<List<Object>> seen = new HashSet<>();
        return facts.callsIn(used.owner()).stream()
                .filter(other -> seen.add(List.of(
                        other.site(),
                        other.command().toString(),
                        other.command().expiry().kind())))
                .filter(other -> other.forwards() && !other.method().header().is(Modifier.PRIVATE) && test.test(other))
                .map(RedisCall::method)
                .min(Comparator.comparing((MethodDecl method) -> method != used)
                        .thenComparing(method -> !method.name().equals(used.name()))
                        .thenComparing(method -> method.parameters().size()))
                .map(Advice::signature)
                .orElse(null);
    }

    public static String signature(MethodDecl method) {
        return method.parameters().stream()
                .map(Variable::name)
                .collect(Collectors.joining(", ", method.name() + "(", ")"));
    }

    /** A method of the call's client that sends a command with a TTL, as {@code set(key, value, ttl)}. */
    public static @Nullable String clientMethodWithTtl(RedisCall call, String command, boolean ifAbsent) {
        return clientMethod(
                call,
                line -> command.equals(line.command())
                        && line.flags().contains(Flag.NX) == ifAbsent
                        && !line.flags().contains(Flag.XX)
                        && line.parameters().stream().noneMatch(parameter -> parameter.role() == Role.OPTIONS)
                        && line.parameters().stream().anyMatch(parameter -> LIFETIMES.contains(parameter.role())));
    }

    public static @Nullable String clientMethod(RedisCall call, Predicate<MethodModel> test) {
        String used = call.chain().get(call.chain().size() - 1).name();
        return call.command().client().lineage().stream()
                .flatMap(type -> type.ownMethods().stream())
                .filter(test)
                .min(Comparator.comparing((MethodModel line) -> !line.name().equals(used))
                        .thenComparing(line -> line.parameters().size()))
                .map(Advice::signature)
                .orElse(null);
    }

    private static String signature(MethodModel line) {
        return line.parameters().stream()
                .map(parameter -> parameter.role() == Role.IGNORED
                        ? "..."
                        : parameter.role().name().toLowerCase(Locale.ROOT))
                .collect(Collectors.joining(", ", line.name() + "(", ")"));
    }

    /** How to take a key and give it a TTL in one command. */
    public static String setIfAbsentWithTtl(Facts facts, RedisCall call) {
        String method = helperMethod(
                facts,
                call,
                other -> other.command().isSetIfAbsent()
                        && other.command().expiry().isGiven());
        method = method != null ? method : clientMethodWithTtl(call, "SET", true);
        if (method != null) {
            return method;
        }
        return switch (call.command().client().library().name()) {
            case "Jedis" -> "set(key, value, SetParams.setParams().nx().px(millis))";
            case "Lettuce" -> "set(key, value, SetArgs.Builder.nx().px(millis))";
            case "Spring Data Redis" -> "set(key, value, Expiration.from(ttl), SetOption.ifAbsent())";
            default -> "SET key value NX PX millis";
        };
    }
}
