package dev.redlint.audit.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.project.input.BadInputException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.Connection;
import redis.clients.jedis.HostAndPort;
import redis.clients.jedis.JedisClientConfig;
import redis.clients.jedis.exceptions.JedisDataException;
import redis.clients.jedis.exceptions.JedisException;

/** A connection to one server. To lose it fails the audit, because a cursor means nothing to a restarted server. */
final class Node implements AutoCloseable {
    /** The slow log shows it, so that the audit can leave its own commands out. */
    static final String CLIENT_NAME = "redlint-audit";

    final Address address;

    private final Connection connection;
    private final Set<String> skipped;
    private final Set<Read> denied = new HashSet<>();
    private final List<Read> sent = new ArrayList<>();
    private int database;
    private Supplier<String> place = () -> "before its keys were read";

    /** Adds each check that a refused command makes it skip to {@code skipped}. */
    Node(Address address, JedisClientConfig config, Set<String> skipped) {
        this.address = address;
        this.skipped = skipped;
        try {
            connection = new Connection(new HostAndPort(address.host(), address.port()), config);
            connection.connect();
        } catch (JedisException e) {
            throw new BadInputException("cannot connect to " + address + ": " + cause(e));
        }
    }

    /** Whether the server took the password, or needs none. */
    boolean logIn(String password) {
        if (password.isEmpty() && address.user().isEmpty()) {
            return true;
        }
        send(Read.AUTH, address.user().isEmpty() ? bytes(password) : bytes(address.user(), password));
        // An error may quote the password, so none is shown.
        return !(receive().get(0) instanceof JedisDataException);
    }

    /** Says how far the work has come, for the message about a failure. */
    void at(Supplier<String> newPlace) {
        place = newPlace;
    }

    /** Empty where the server refuses the command. */
    Optional<Object> ask(Read read, String... arguments) {
        send(read, bytes(arguments));
        return Optional.ofNullable(replies().get(0));
    }

    /** Whether that database is now the selected one. */
    boolean select(int number) {
        if (database != number && ask(Read.SELECT, Integer.toString(number)).isPresent()) {
            database = number;
        }
        return database == number;
    }

    /** Whether the command can still be of use. Each refusal also fills the server's ACL log. */
    boolean allows(Read read) {
        return !denied.contains(read);
    }

    void send(Read read, byte[]... arguments) {
        try {
            connection.sendCommand(read.with(arguments));
            sent.add(read);
        } catch (JedisException e) {
            throw lost(e);
        }
    }

    /** The replies to all that was sent, with null for a refusal or a key that is gone. */
    List<@Nullable Object> replies() {
        List<Read> reads = List.copyOf(sent);
        List<@Nullable Object> replies = receive();
        for (int i = 0; i < replies.size(); i++) {
            if (replies.get(i) instanceof JedisDataException error) {
                excuse(reads.get(i), String.valueOf(error.getMessage()));
                replies.set(i, null);
            }
        }
        return replies;
    }

    /** The fields of INFO; none where it is refused. */
    Map<String, String> info() {
        Map<String, String> fields = new HashMap<>();
        text(ask(Read.INFO).orElse(null))
                .lines()
                .map(line -> line.split(":", 2))
                .filter(field -> field.length == 2)
                .forEach(field -> fields.put(field[0], field[1]));
        return fields;
    }

    BadInputException failure(String what) {
        return new BadInputException(address + " " + what + ", " + place.get());
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (JedisException alreadyLost) {
            // What was read stands.
        }
    }

    static String text(@Nullable Object reply) {
        return reply instanceof byte[] bytes ? new String(bytes, UTF_8) : reply == null ? "" : reply.toString();
    }

    static List<?> list(@Nullable Object reply) {
        return reply instanceof List<?> list ? list : List.of();
    }

    /** A reply of names and values in turn. */
    static Map<String, Object> fields(@Nullable Object reply) {
        List<?> items = list(reply);
        Map<String, Object> fields = new HashMap<>();
        for (int i = 0; i + 1 < items.size(); i += 2) {
            fields.put(text(items.get(i)), items.get(i + 1));
        }
        return fields;
    }

    static byte[][] bytes(String... words) {
        byte[][] bytes = new byte[words.length][];
        for (int i = 0; i < words.length; i++) {
            bytes[i] = words[i].getBytes(UTF_8);
        }
        return bytes;
    }

    private List<@Nullable Object> receive() {
        try {
            List<@Nullable Object> replies = connection.getMany(sent.size());
            sent.clear();
            return replies;
        } catch (JedisException e) {
            throw lost(e);
        }
    }

    /** Goes on after an error that costs one check or one key, and fails on any other. */
    private void excuse(Read read, String error) {
        String code = error.split(" ", 2)[0];
        if (code.equals("NOAUTH")) {
            throw new BadInputException(address + " needs a password; put it in REDISCLI_AUTH");
        } else if (code.equals("NOPERM") && !error.contains(" to run ")) {
            skipped.add("the memory and TTLs of some keys: the user may not read them");
        } else if (code.equals("NOPERM") || code.equals("ERR") || code.equals("NOPROTO")) {
            denied.add(read);
            boolean tooOld = !code.equals("NOPERM") && read.isRecent();
            if (!read.purpose().isEmpty() && !tooOld) {
                skipped.add(read.purpose() + ": " + read.name()
                        + (code.equals("NOPERM") ? " is denied" : " is not available"));
            }
        } else if (!code.equals("WRONGTYPE") && !code.equals("ASK")) {
            // The rest of an error may quote a key.
            throw failure("answered " + read.name() + " with \"" + error.split("['\"`]", 2)[0].strip() + "\"");
        }
    }

    private BadInputException lost(JedisException e) {
        String hint = address.tls() ? "; does it ask for a client certificate?" : "; if it uses TLS, write rediss://";
        boolean silent = sent.size() == 1 && (sent.get(0) == Read.AUTH || sent.get(0) == Read.HELLO);
        return new BadInputException(
                "lost the connection to " + address + " " + place.get() + ": " + cause(e) + (silent ? hint : ""));
    }

    private static String cause(Throwable failure) {
        Throwable cause = failure.getSuppressed().length > 0 ? failure.getSuppressed()[0] : failure;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String message = String.valueOf(cause.getMessage()).replaceFirst("\\.$", "");
        return message.contains("certification path")
                ? "its certificate is not trusted; name its authority with --cacert"
                : message;
    }
}
