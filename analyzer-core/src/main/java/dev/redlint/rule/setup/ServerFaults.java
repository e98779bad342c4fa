package dev.redlint.rule.setup;

import dev.redlint.project.setup.Directive;
import dev.redlint.project.setup.ServerConfigFile;
import dev.redlint.rule.RedisVersion;
import java.util.ArrayList;
import java.util.List;

/** What is wrong in one {@code redis.conf} or {@code sentinel.conf}. */
public final class ServerFaults {
    /** The subject is the setting, which tells the findings of one file apart. */
    public record Fault(Directive line, String subject, String harm, String fix) {}

    private static final List<String> DANGEROUS = List.of("KEYS", "FLUSHALL", "FLUSHDB", "MONITOR", "SHUTDOWN");

    private final ServerConfigFile file;
    private final List<Fault> faults = new ArrayList<>();

    private ServerFaults(ServerConfigFile file) {
        this.file = file;
    }

    public static List<Fault> of(ServerConfigFile file, RedisVersion version) {
        ServerFaults found = new ServerFaults(file);
        if (file.isForSentinel()) {
            found.checkSentinel();
        } else {
            found.checkServer(version);
        }
        return found.faults;
    }

    private void checkSentinel() {
        for (Directive line : file.all("sentinel")) {
            if (line.argument(0).equals("monitor") && line.argument(4).equals("1")) {
                faults.add(new Fault(
                        line,
                        "quorum",
                        "with a quorum of 1, one sentinel's bad network starts a failover",
                        "run three sentinels with a quorum of 2"));
            }
        }
    }

    private void checkServer(RedisVersion version) {
        check("maxmemory", "|0+[a-z]*", "memory has no limit", "set maxmemory");
        check(
                "maxmemory-policy",
                "",
                "no eviction policy is chosen, so a full server refuses writes",
                "set maxmemory-policy");
        check("timeout", "|0", "idle connections are never closed", "set timeout 300");
        check("slowlog-log-slower-than", "-\\d+", "the slow log is off", "set slowlog-log-slower-than 10000");
        check("slowlog-max-len", "0", "the slow log keeps no entry", "set slowlog-max-len 128");
        if (file.says("appendonly", "yes")) {
            check("appendfsync", "always", "every write waits for the disk", "set appendfsync everysec");
        }
        List<String> open =
                DANGEROUS.stream().filter(command -> !file.closes(command)).toList();
        if (!open.isEmpty()) {
            addMissing(
                    "commands",
                    "any client may send " + String.join(", ", open),
                    version.atLeast(6, 0)
                            ? "deny the commands to the default user, or rename them"
                            : "disable the commands with rename-command");
        }
    }

    /** @param faulty the values that are wrong; the empty one stands for no line at all */
    private void check(String name, String faulty, String harm, String fix) {
        Directive line = file.last(name);
        if (line != null && line.argument(0).matches(faulty)) {
            faults.add(new Fault(line, name, harm, fix));
        } else if (line == null && "".matches(faulty)) {
            addMissing(name, harm, fix);
        }
    }

    private void addMissing(String subject, String harm, String fix) {
        if (file.last("include") == null) {
            faults.add(new Fault(file.firstWithoutSecret(), subject, harm, fix));
        }
    }
}
