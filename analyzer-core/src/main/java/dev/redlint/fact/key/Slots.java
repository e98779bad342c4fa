package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.KeyArguments;
import dev.redlint.summary.trace.RedisCall;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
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
        if (command.script() != null || !mayTakeSeveralKeys(command) || splits(command) || !isOnCluster(facts, call)) {
            return List.of();
        }
        List<Key> keys = KeyArguments.of(facts.evaluator(), command).stream()
                .filter(Slots::isKnown)
                .toList();
        for (int i = 1; i < keys.size(); i++) {
            if (differ(keys.get(i - 1), keys.get(i))) {
                return keys.subList(i - 1, i + 1);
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
        // A tag may also be the whole of the other key.
        return (first == null && second == null)
                || ((first == null || second == null) && !firstHashed.equals(secondHashed));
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
