package dev.redlint.summary.effect;

import dev.redlint.finding.KeyUsage;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Role;
import dev.redlint.program.model.TypeModel;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One Redis command on one key. A call with several keys gives one command for each.
 *
 * @param name as the models spell it: SETEX and SETNX are SET, and every variant of EXPIRE is EXPIRE
 * @param keys all the keys of the call
 * @param script the EVAL that it is part of, if any
 */
public record Command(
        String name,
        Key key,
        List<Key> keys,
        Expiry expiry,
        Map<Role, Value> arguments,
        Set<Flag> flags,
        TypeModel client,
        Value reply,
        @Nullable Command script) {

    public boolean is(String... names) {
        for (String each : names) {
            if (name.equals(each)) {
                return true;
            }
        }
        return false;
    }

    /** False for START, OPEN and CLOSE, which stand for making a client, and for taking and giving back a connection. */
    public boolean isSent() {
        return !is("START", "OPEN", "CLOSE");
    }

    public boolean has(Flag flag) {
        return flags.contains(flag);
    }

    public @Nullable Value argument(Role role) {
        return arguments.get(role);
    }

    /** Whether a command of this name works on a key. */
    public static boolean needsKey(String name) {
        return CommandTable.access(name) != null && !name.equals("SCAN") && !name.equals("KEYS");
    }

    /** SETNX, or SET NX. */
    public boolean isSetIfAbsent() {
        return is("SET") && has(Flag.NX);
    }

    /** Whether it gives a key that has none a lifetime, or that of its fields. */
    public boolean givesExpiry() {
        return is("EXPIRE", "HEXPIRE", "GETEX", "HGETEX") && expiry.isGiven() && !has(Flag.XX) && !has(Flag.GT);
    }

    public boolean deletesKey() {
        return is("DEL", "UNLINK", "GETDEL");
    }

    public KeyUsage.@Nullable Access access() {
        return CommandTable.access(name);
    }

    public boolean reads() {
        return access() == KeyUsage.Access.READ;
    }

    public boolean writes() {
        return access() == KeyUsage.Access.WRITE;
    }

    /** Whether it deletes the key or a part of it. */
    public boolean evicts() {
        return access() == KeyUsage.Access.DELETE;
    }

    /** The type of data that it implies, such as {@code hash}; empty where it works on any. */
    public String dataType() {
        return CommandTable.dataType(name);
    }

    /** The name that users know it by. */
    @Override
    public String toString() {
        return isSetIfAbsent() ? expiry.isGiven() ? "SET NX" : "SETNX" : name;
    }
}
