package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says whether the keys of one command are known to lie in different slots of a cluster. */
public final class Slots {
    /** What most cluster clients send as one command for each slot. */
    private static final Set<String> SPLIT = Set.of("DEL", "UNLINK", "EXISTS", "TOUCH", "MGET", "MSET", "WATCH");
    /** What Spring also works out on the client's side. */
    private static final Set<String> EMULATED_BY_SPRING = Set.of(
            "RENAME",
            "RENAMENX",
            "SMOVE",
            "RPOPLPUSH",
            "BRPOPLPUSH",
            "BLPOP",
            "BRPOP",
            "SINTER",
            "SUNION",
            "SDIFF",
            "SINTERSTORE",
            "SUNIONSTORE",
            "SDIFFSTORE");

    private static final int SLOTS = 16_384;
    private static final String HOLE = "\0";
    private static final Pattern TAG = Pattern.compile("^[^{]*\\{([^}]+)}");

    private Slots() {}

    /** Two keys of the command that a cluster would refuse to take together; empty where none are known. */
    public static List<Key> conflict(Facts facts, RedisCall call) {
        List<Key> keys = conflictIn(facts, call);
        // A caller may pass the tag as a part of the keys.
        return keys.isEmpty()
                        || call.outermost().stream()
                                .allMatch(view -> conflictIn(facts, view).isEmpty())
                ? List.of()
                : keys;
    }

    private static List<Key> conflictIn(Facts facts, RedisCall call) {
        Command command = call.command();
        if (command.script() != null || !mayTakeSeveralKeys(command) || splits(command)) {
            return List.of();
        }
        boolean onCluster = isOnCluster(facts, call);
        for (List<Key> all :
                onCluster || !SPLIT.contains(command.name()) ? KeyLists.of(facts, call) : List.<List<Key>>of()) {
            List<Key> keys = all.stream()
                    .filter(key -> isKnown(key) || isGenerated(facts, key))
                    .toList();
            // A hash tag shows that a cluster is meant.
            boolean tagged = keys.stream().anyMatch(key -> tag(key) != null);
            for (int i = 1; (onCluster || tagged) && i < keys.size(); i++) {
                if (differ(keys.get(i - 1), keys.get(i))) {
                    return keys.subList(i - 1, i + 1);
                }
            }
        }
        return List.of();
    }

    private static boolean mayTakeSeveralKeys(Command command) {
        return command.argument(Role.KEYS) != null || command.argument(Role.ENTRIES) != null;
    }

    private static boolean splits(Command command) {
        String library = command.client().library().name();
        if (library.equals("Jedis")) {
            return command.client().name().equals("RedisClusterClient") && SPLIT.contains(command.name());
        }
        return SPLIT.contains(command.name())
                || command.is("MSETNX", "EXPIRE")
                || (library.startsWith("Spring") && EMULATED_BY_SPRING.contains(command.name()));
    }

    /** Spring's templates and Redisson have one type for both kinds of server, so the properties decide. */
    public static boolean isOnCluster(Facts facts, RedisCall call) {
        String library = call.command().client().library().name();
        return call.command().has(Flag.CLUSTER)
                || ((library.startsWith("Spring") || library.equals("Redisson"))
                        && facts
                                .properties()
                                .find(call.site().file().module(), "spring.data.redis.cluster.nodes")
                                .stream()
                                .anyMatch(nodes -> !nodes.is("")));
    }

    /** A setting, or an unknown part at the start, may hold the tag. */
    private static boolean isKnown(Key key) {
        return key.hasLiteralWord()
                && !key.isWildcard()
                && key.parts().get(0) instanceof Key.Literal
                && key.holes().stream().allMatch(hole -> hole.setting().isEmpty());
    }

    /** A key that is nothing but a fresh id has no tag. */
    private static boolean isGenerated(Facts facts, Key key) {
        return key.parts().size() == 1
                && key.parts().get(0) instanceof Key.Hole hole
                && hole.value().is(Symbol.Kind.RESULT)
                && hole.value().provenance().stream().noneMatch(source -> source.is(Symbol.Kind.PARAMETER))
                && facts.evaluator().sources(hole.value()).stream()
                        .anyMatch(source -> source instanceof Symbol made
                                && made.name().matches("randomUUID|currentTimeMillis|nanoTime"));
    }

    private static boolean differ(Key one, Key other) {
        String first = tag(one);
        String second = tag(other);
        if (first == null && second == null && one.equals(other)) {
            // The same template, filled in for each element.
            return !one.holes().isEmpty();
        }
        String firstHashed = first != null ? first : text(one);
        String secondHashed = second != null ? second : text(other);
        if (!firstHashed.contains(HOLE) && !secondHashed.contains(HOLE)) {
            return slot(firstHashed) != slot(secondHashed);
        }
        if (first != null && second != null) {
            return first.equals(second)
                    ? takeOtherArguments(one, other)
                    : !mayMatch(first, second) && !mayMatch(second, first);
        }
        // A tag may also be the whole of the other key.
        return (first == null && second == null) || !firstHashed.equals(secondHashed) || takeOtherArguments(one, other);
    }

    private static boolean mayMatch(String general, String special) {
        return Key.matches(general.replace(HOLE, "*"), special);
    }

    /** Whether the hashed parts are surely not one value: two numbers that the caller gives, or a value and a fresh id. */
    private static boolean takeOtherArguments(Key one, Key other) {
        Value first = hashedValue(one);
        Value second = hashedValue(other);
        return !first.equals(second)
                && (!one.hasLiteralWord()
                        || !other.hasLiteralWord()
                        || Stream.of(first, second)
                                .allMatch(each -> each.is(Symbol.Kind.PARAMETER)
                                        && each.type().shape() == Shape.NUMBER));
    }

    /** The first unknown part of what is hashed. */
    private static Value hashedValue(Key key) {
        String text = text(key);
        long before = text.substring(0, Math.max(0, text.indexOf('{')))
                .chars()
                .filter(each -> each == HOLE.charAt(0))
                .count();
        return key.holes().get(tag(key) == null ? 0 : (int) before).value();
    }

    private static @Nullable String tag(Key key) {
        Matcher tag = TAG.matcher(text(key));
        return tag.find() ? tag.group(1) : null;
    }

    private static String text(Key key) {
        return key.parts().stream()
                .map(part -> part instanceof Key.Literal literal ? literal.text() : HOLE)
                .collect(Collectors.joining());
    }

    /** CRC16/XMODEM, as the cluster specification has it. */
    static int slot(String hashed) {
        int crc = 0;
        for (byte each : hashed.getBytes(StandardCharsets.UTF_8)) {
            crc ^= (each & 0xFF) << 8;
            for (int bit = 0; bit < 8; bit++) {
                crc = ((crc << 1) ^ ((crc & 0x8000) == 0 ? 0 : 0x1021)) & 0xFFFF;
            }
        }
        return crc % SLOTS;
    }
}
