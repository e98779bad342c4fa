package dev.redlint.audit.live;

import static dev.redlint.audit.live.Node.fields;
import static dev.redlint.audit.live.Node.list;
import static dev.redlint.audit.live.Node.text;

import dev.redlint.audit.census.Survey;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** Asks a server about itself. */
final class ServerState {
    /** By name, so that no password is ever fetched. */
    private static final List<String> SETTINGS = List.of(
            "maxmemory",
            "maxmemory-policy",
            "timeout",
            "slowlog-log-slower-than",
            "slowlog-max-len",
            "appendonly",
            "appendfsync");

    private static final String[] DANGEROUS = {"keys", "flushall", "flushdb", "monitor", "shutdown"};
    private static final String SLOW_LOG_ENTRIES = "1024";

    private ServerState() {}

    static Survey.Server of(Node node) {
        List<Survey.SlowCommand> slowLog = slowLog(node);
        Map<String, String> info = node.info();
        List<List<String>> settings = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        for (String name : SETTINGS) {
            Optional<Object> value = (node.allows(Read.CONFIG) ? node.ask(Read.CONFIG, name) : Optional.empty())
                    .map(reply -> fields(reply).get(name))
                    .or(() -> Optional.ofNullable(info.get(name.replace('-', '_'))));
            value.ifPresentOrElse(found -> settings.add(List.of(name, text(found))), () -> unknown.add(name));
        }
        // A running server cannot tell a chosen noeviction from the default, but with no limit nobody has chosen.
        if (settings.contains(List.of("maxmemory", "0"))) {
            settings.remove(List.of("maxmemory-policy", "noeviction"));
        }
        boolean hasUsers = !info.getOrDefault("redis_version", "").matches("[2-5]\\..*");
        if (!addRenamed(node, settings) || (hasUsers && !addDefaultUser(node, settings))) {
            unknown.add("commands");
        }
        return new Survey.Server(node.address.toString(), info, settings, unknown, slowLog);
    }

    /** The server does not know a renamed command by its own name. */
    private static boolean addRenamed(Node node, List<List<String>> settings) {
        List<?> known = list(node.ask(Read.COMMANDS, DANGEROUS).orElse(null));
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i) == null) {
                settings.add(List.of("rename-command", DANGEROUS[i]));
            }
        }
        return !known.isEmpty();
    }

    private static boolean addDefaultUser(Node node, List<List<String>> settings) {
        Map<String, Object> user = fields(node.ask(Read.USER, "default").orElse(null));
        List<String> line = new ArrayList<>(List.of("user", "default"));
        list(user.get("flags")).forEach(flag -> line.add(text(flag)));
        line.addAll(List.of(text(user.get("commands")).split(" ", -1)));
        settings.add(line);
        return !user.isEmpty();
    }

    private static List<Survey.SlowCommand> slowLog(Node node) {
        List<Survey.SlowCommand> slow = new ArrayList<>();
        for (Object each : list(node.ask(Read.SLOW_LOG, SLOW_LOG_ENTRIES).orElse(null))) {
            List<?> entry = list(each);
            List<?> words = list(entry.get(3));
            String command = text(words.get(0)).toUpperCase(Locale.ROOT);
            // A connection has no name yet while it logs in.
            boolean own = command.matches("AUTH|HELLO")
                    || (entry.size() > 5 && text(entry.get(5)).equals(Node.CLIENT_NAME));
            if (!own) {
                int keyAt = command.matches("(EVAL|EVALSHA|FCALL)(_RO)?") ? 3 : 1;
                slow.add(new Survey.SlowCommand(
                        command, keyAt < words.size() ? (byte[]) words.get(keyAt) : new byte[0], (Long) entry.get(2)));
            }
        }
        return slow;
    }
}
