package dev.redlint.summary.interpret;

import dev.redlint.program.model.Flag;
import dev.redlint.program.model.MethodModel;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Expiry;
import dev.redlint.summary.eval.Containers;
import dev.redlint.summary.eval.Durations;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Period;
import dev.redlint.summary.value.Text;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The arguments and options of one command, by their meaning, as they are gathered from a call and its objects. */
final class Request {
    private static final Set<Role> KEY_ROLES = EnumSet.of(Role.KEY, Role.KEYS, Role.ENTRIES);
    private static final Set<Role> LIST_ROLES = EnumSet.of(Role.KEYS, Role.ENTRIES, Role.ARGS, Role.FIELDS);
    private static final Set<Flag> WAYS_OF_SENDING =
            EnumSet.of(Flag.ATOMIC, Flag.PIPELINED, Flag.REACTIVE, Flag.CLUSTER);

    final TypeModel client;
    final Map<Role, Value> roles = new EnumMap<>(Role.class);
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    private final Evaluator evaluator;

    Request(Evaluator evaluator, TypeModel client) {
        this.evaluator = evaluator;
        this.client = client;
        flags.addAll(client.flags());
    }

    /** A request that is sent in the same way. */
    Request withoutArguments() {
        Request next = new Request(evaluator, client);
        next.flags.addAll(flags);
        next.flags.retainAll(WAYS_OF_SENDING);
        return next;
    }

    Request onSameConnection() {
        Request next = withoutArguments();
        next.roles.putAll(roles);
        next.roles.keySet().retainAll(Set.of(Role.CONNECTION));
        return next;
    }

    Handle toHandle(TypeModel model, Value origin) {
        if (model != client && !Collections.disjoint(model.flags(), EnumSet.of(Flag.ATOMIC, Flag.PIPELINED))) {
            // Closing a connection's pipeline leaves the connection open.
            roles.remove(Role.CONNECTION);
        }
        return new Handle(model, roles, flags, origin);
    }

    /** Takes over what the receiver carries. A command that names its key does not use a bound one. */
    void inherit(Handle receiver, MethodModel line) {
        roles.putAll(receiver.roles());
        flags.addAll(receiver.flags());
        flags.addAll(receiver.model().flags());
        if (line.command() != null && line.parameters().stream().anyMatch(each -> KEY_ROLES.contains(each.role()))) {
            roles.keySet().removeAll(KEY_ROLES);
        }
    }

    void bind(Role role, Value value) {
        if (role == Role.OPTIONS) {
            Values.options(evaluator.force(value)).forEach(this::addOption);
        } else if (LIST_ROLES.contains(role)) {
            List<Value> all = new ArrayList<>(list(role));
            all.add(value);
            roles.put(role, Items.exactly(all, Type.UNKNOWN));
        } else if (role != Role.IGNORED) {
            roles.put(role, value);
        }
    }

    /** The arguments that were given for a role that takes several. */
    List<Value> list(Role role) {
        Value all = roles.get(role);
        return all == null ? List.of() : all.inputs();
    }

    private void addOption(Value option) {
        if (option instanceof Handle handle) {
            flags.addAll(handle.flags());
            handle.roles().forEach((role, value) -> {
                (LIST_ROLES.contains(role) ? value.inputs() : List.of(value)).forEach(each -> bind(role, each));
            });
        } else if (!addWord(Constant.string(option)) && !Constant.isNull(option)) {
            // Options that cannot be seen into are taken to be right.
            flags.add(Flag.EXPIRES);
        }
    }

    /** Takes an option that is spelled out, and says whether it is one. */
    boolean addWord(@Nullable String spelled) {
        String word = spelled == null ? "" : spelled.toUpperCase(Locale.ROOT);
        switch (word) {
            case "NX", "XX", "GT", "LT", "KEEPTTL", "PERSIST", "IFEQ" -> flags.add(Flag.valueOf(word));
            case "IFDEQ" -> flags.add(Flag.IFEQ);
            case "BYSCORE", "BYLEX" -> flags.add(Flag.BY_VALUE);
            case "EX", "PX" -> roles.put(Role.UNIT, Constant.of(word));
            case "GET", "WITHSCORES", "REV" -> {}
            default -> {
                return false;
            }
        }
        return true;
    }

    /** The values that stand for keys, in order. */
    List<Value> keyValues() {
        List<Value> values = new ArrayList<>(Containers.spread(evaluator, list(Role.KEYS)));
        List<Value> entries = Containers.spread(evaluator, list(Role.ENTRIES));
        for (int i = 0; i < entries.size(); i += 2) {
            values.add(entries.get(i));
        }
        if (roles.containsKey(Role.KEY)) {
            values.add(0, roles.get(Role.KEY));
        }
        values.replaceAll(this::prefixed);
        return values;
    }

    private Value prefixed(Value key) {
        Value namespace = roles.get(Role.NAMESPACE);
        Value prefix = namespace == null ? roles.get(Role.PREFIX) : Text.of(List.of(namespace, Constant.of(":")));
        return prefix == null ? key : Text.of(List.of(prefix, key));
    }

    boolean namesKeys() {
        return !Collections.disjoint(roles.keySet(), KEY_ROLES);
    }

    Expiry expiry() {
        if (roles.containsKey(Role.DEADLINE)) {
            return new Expiry(Expiry.Kind.DEADLINE, roles.get(Role.DEADLINE), 0);
        }
        Period period = period();
        if (period == null) {
            return flags.contains(Flag.KEEPTTL)
                    ? Expiry.KEPT
                    : flags.contains(Flag.EXPIRES) ? Expiry.UNSEEN : Expiry.NONE;
        }
        Value amount = evaluator.fold(period.amount());
        Long constant = Constant.number(amount);
        boolean forever = constant != null
                && (constant == 0
                        ? flags.contains(Flag.ZERO_IS_FOREVER)
                        : constant == -1 && flags.contains(Flag.MINUS_ONE_IS_FOREVER));
        return forever
                ? Expiry.NONE
                : new Expiry(Expiry.Kind.TTL, amount, Durations.unitMillis(evaluator, period.unit()), period.amount());
    }

    private @Nullable Period period() {
        Value seconds = roles.get(Role.SECONDS);
        Value millis = roles.get(Role.MILLIS);
        Value ttl = roles.get(Role.TTL);
        if (seconds != null || millis != null) {
            return seconds != null
                    ? new Period(seconds, Constant.of("SECONDS"))
                    : new Period(Objects.requireNonNull(millis), Constant.of("MILLIS"));
        }
        Value unit = roles.get(Role.UNIT);
        if (ttl == null) {
            return null;
        }
        if (unit != null) {
            return new Period(ttl, unit);
        }
        return evaluator.force(ttl) instanceof Period known ? known : new Period(ttl, Constant.NULL);
    }
}
