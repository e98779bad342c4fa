package dev.redlint.conformance;

import dev.redlint.conformance.Observer.Traffic;
import dev.redlint.program.model.Flag;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** What the model says that one call sends. It fills up as the receiver and the arguments are made. */
final class Claim {
    /** So long that no two units can be mistaken for each other. */
    static final long TTL = 7_000_000;

    static final long DEADLINE = 4_000_000_000L;
    private static final String KEY = "key#";
    private static final long CLOCK_SLACK = 120_000;

    /** The arguments that some flags speak of. */
    enum Edge {
        NONE,
        ZERO_TTL,
        MINUS_ONE_TTL,
        NULL_VALUE
    }

    final Edge edge;
    final List<String> keys = new ArrayList<>();
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    String command;
    /** The length of the TTL's unit; 0 where there is no TTL. */
    long unitMillis;

    boolean deadline;
    Long start;
    Long stop;

    private final int id;

    /** Claims with one id use the same keys. */
    Claim(int id, Edge edge) {
        this.id = id;
        this.edge = edge;
    }

    String nextKey() {
        keys.add(KEY + id + "-" + keys.size());
        return keys.get(keys.size() - 1);
    }

    boolean isOfAnother(String command) {
        return command.contains(KEY) && !command.contains(KEY + id + "-");
    }

    long ttl() {
        return edge == Edge.ZERO_TTL ? 0 : edge == Edge.MINUS_ONE_TTL ? -1 : TTL;
    }

    /**
     * Whether the server saw this.
     *
     * @param otherwise the same call where the key exists if it did not, and the reverse
     */
    boolean holds(Traffic traffic, Traffic otherwise) {
        boolean atomic =
                traffic.commands().stream().anyMatch(sent -> sent.name().equals("MULTI"));
        if (atomic != flags.contains(Flag.ATOMIC)
                && !Set.of("MULTI", "EXEC", "DISCARD").contains(command)) {
            return false;
        }
        return named(command, traffic).stream()
                .anyMatch(sent -> sent.isRejected()
                        || (hasFlags(sent, otherwise) && hasLifetime(sent, traffic) && hasRange(sent)));
    }

    /** Whether the flag for this edge is there if, and only if, the client treats the edge so. */
    boolean holdsAtEdge(Traffic traffic) {
        List<Sent> own = named(command, traffic);
        if (edge == Edge.NULL_VALUE) {
            boolean deletes = !named("DEL", traffic).isEmpty();
            return deletes ? flags.contains(Flag.NULL_DELETES) : own.isEmpty() || !flags.contains(Flag.NULL_DELETES);
        }
        boolean flagged = flags.contains(edge == Edge.ZERO_TTL ? Flag.ZERO_IS_FOREVER : Flag.MINUS_ONE_IS_FOREVER);
        if (!traffic.failure().isEmpty() || own.stream().anyMatch(Sent::inScript)) {
            // Some releases refuse what others take as "for ever", and a script does not show what it makes of it.
            return true;
        }
        boolean forever =
                !named("PERSIST", traffic).isEmpty() || own.stream().anyMatch(sent -> sent.lifetime() == null);
        return flagged == forever || (own.isEmpty() && !forever);
    }

    private List<Sent> named(String name, Traffic traffic) {
        return traffic.commands().stream()
                .filter(sent -> sent.name().equals(Sent.family(name)) && (sent.isRejected() || hasKeys(sent)))
                .toList();
    }

    private boolean hasKeys(Sent sent) {
        List<String> seen = sent.keys().get();
        return flags.contains(Flag.NAMED) || (seen.containsAll(keys) && keys.isEmpty() == seen.isEmpty());
    }

    private boolean hasFlags(Sent sent, Traffic otherwise) {
        Set<Flag> claimed = EnumSet.copyOf(flags);
        claimed.retainAll(Sent.OPTIONS);
        if (sent.inScript() && named(command, otherwise).isEmpty()) {
            // The script tests the condition itself.
            claimed.removeIf(flag -> !sent.flags().contains(flag));
        }
        return flags.contains(Flag.NAMED) || claimed.equals(sent.flags());
    }

    private boolean hasLifetime(Sent sent, Traffic traffic) {
        List<Long> given = new ArrayList<>();
        if (sent.lifetime() != null) {
            given.add(sent.lifetime());
        }
        if (unitMillis == 0 && !deadline) {
            return given.isEmpty() || flags.contains(Flag.EXPIRES) || flags.contains(Flag.NAMED);
        }
        long now = System.currentTimeMillis();
        if (given.isEmpty() && sent.inScript()) {
            // A script may set the lifetime in another command, or keep it as a score.
            traffic.commands().stream()
                    .filter(Sent::inScript)
                    .flatMap(other -> other.words().stream())
                    .filter(word -> word.matches("\\d{1,15}"))
                    .map(Long::valueOf)
                    .forEach(number -> given.addAll(List.of(number, number - now)));
        }
        List<Long> claimed = deadline ? List.of(DEADLINE * 1000 - now, DEADLINE - now) : List.of(TTL * unitMillis);
        return given.stream().anyMatch(a -> claimed.stream().anyMatch(b -> Math.abs(a - b) < CLOCK_SLACK));
    }

    private boolean hasRange(Sent sent) {
        if (flags.contains(Flag.BY_VALUE) || (stop == null && !flags.contains(Flag.WHOLE))) {
            return true;
        }
        String range = flags.contains(Flag.WHOLE) ? "0 -1" : (start == null ? 0 : start) + " " + stop;
        return String.join(" ", sent.words().subList(2, 4)).equals(range);
    }

    @Override
    public String toString() {
        return command + " " + keys + " " + flags + (unitMillis > 0 ? " for " + ttl() * unitMillis + " ms" : "")
                + (deadline ? " until a deadline" : "") + (stop == null ? "" : " from " + start + " to " + stop)
                + (edge == Edge.NONE ? "" : " at " + edge);
    }
}
