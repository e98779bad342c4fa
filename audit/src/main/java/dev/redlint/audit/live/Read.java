package dev.redlint.audit.live;

import dev.redlint.audit.census.DataType;
import java.util.Arrays;
import redis.clients.jedis.CommandArguments;
import redis.clients.jedis.commands.ProtocolCommand;

/** A command that the audit sends. It can send no other, and none of these has a value in its reply but the slow log. */
final class Read implements ProtocolCommand {
    static final Read AUTH = new Read("AUTH", "");
    static final Read HELLO = new Read("HELLO", "");
    static final Read NAME = new Read("CLIENT SETNAME", "");
    static final Read NO_TOUCH = new Read("CLIENT NO-TOUCH", "leaving the LRU and LFU counts of big keys alone");
    static final Read READONLY = new Read("READONLY", "reading from replicas");
    static final Read SLOTS = new Read("CLUSTER SLOTS", "");
    static final Read MASTERS = new Read("SENTINEL MASTERS", "");
    static final Read REPLICAS = new Read("SENTINEL SLAVES", "reading from replicas");
    static final Read INFO =
            new Read("INFO", "the server's memory, fragmentation, forks, evictions and rejected connections");
    static final Read CONFIG = new Read("CONFIG GET", "the running configuration");
    static final Read USER = new Read("ACL GETUSER", "the commands that any client may send");
    static final Read COMMANDS = new Read("COMMAND INFO", "the commands that any client may send");
    static final Read SLOW_LOG = new Read("SLOWLOG GET", "the slow log");
    static final Read SELECT = new Read("SELECT", "");
    static final Read SIZE = new Read("DBSIZE", "");
    static final Read SCAN = new Read("SCAN", "");
    static final Read MEMORY = new Read("MEMORY USAGE", "the memory of keys");
    static final Read TTL = new Read("PTTL", "keys with no TTL, and keys that expire together");
    static final Read TYPE = new Read("TYPE", "big strings and collections");
    static final Read FREQUENCY = new Read("OBJECT FREQ", "hot keys");

    private static final Read[] LENGTHS = Arrays.stream(DataType.values())
            .map(type -> new Read(type.lengthCommand(), "the length of each " + type.noun()))
            .toArray(Read[]::new);

    private final String name;
    private final String purpose;
    private final byte[][] words;

    /** The purpose is the check that is skipped without it; empty where the caller deals with a refusal. */
    private Read(String name, String purpose) {
        this.name = name;
        this.purpose = purpose;
        words = Node.bytes(name.split(" ", -1));
    }

    @SuppressWarnings("EnumOrdinal") // The table is made from the same values.
    static Read lengthOf(DataType type) {
        return LENGTHS[type.ordinal()];
    }

    String name() {
        return name;
    }

    String purpose() {
        return purpose;
    }

    /** Whether servers in common use lack it, which is then not worth a word. */
    boolean isRecent() {
        return this == NO_TOUCH;
    }

    CommandArguments with(byte[][] arguments) {
        CommandArguments command = new CommandArguments(this);
        for (int i = 1; i < words.length; i++) {
            command.add(words[i]);
        }
        for (byte[] argument : arguments) {
            command.add(argument);
        }
        return command;
    }

    @Override
    public byte[] getRaw() {
        return words[0];
    }
}
