package dev.redlint.audit.check;

import static dev.redlint.output.report.Wording.count;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.redlint.audit.census.Limits;
import dev.redlint.audit.census.Survey.Server;
import dev.redlint.finding.Gap;
import dev.redlint.finding.Severity;
import dev.redlint.project.setup.Directive;
import dev.redlint.project.setup.ServerConfigFile;
import dev.redlint.project.source.Location;
import dev.redlint.project.source.SourceFile;
import dev.redlint.project.source.SourceModule;
import dev.redlint.rule.RedisVersion;
import dev.redlint.rule.setup.ServerFaults;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What is wrong with a running server. */
final class ServerChecks {
    /** A server with little data always has a high ratio. */
    private static final long MIN_WASTE = 32L << 20;

    private static final RedisVersion BEFORE_USERS = new RedisVersion(5, 0);

    /** The rule's checks speak of lines in a file, and a running server has none. */
    private static final Location NOWHERE =
            Gap.place(new SourceFile(Path.of(""), "", new SourceModule("", Path.of(""), Set.of()), UTF_8), 1);

    private final Server server;
    private final Limits limits;
    private final List<Alert> alerts = new ArrayList<>();

    private ServerChecks(Server server, Limits limits) {
        this.server = server;
        this.limits = limits;
    }

    static List<Alert> of(Server server, Limits limits) {
        ServerChecks checks = new ServerChecks(server, limits);
        checks.memory();
        checks.history();
        checks.configuration();
        return checks.alerts;
    }

    private void memory() {
        long used = number("used_memory");
        long max = number("maxmemory");
        if (max > 0 && used * 100 >= max * limits.maxMemoryPercent()) {
            // A cache that may evict any key is meant to run full.
            boolean evicts = server.info().getOrDefault("maxmemory_policy", "").startsWith("allkeys");
            add(
                    Check.MEMORY_LIMIT,
                    evicts ? Severity.WARNING : Severity.ERROR,
                    "memory is at " + used * 100 / max + "% of maxmemory (" + Bytes.shown(used) + " of "
                            + Bytes.shown(max) + "), where " + (evicts ? "keys are evicted" : "writes can fail"),
                    "start with the largest patterns of this report, before you add memory");
        }
        long resident = number("used_memory_rss");
        if (resident - used >= MIN_WASTE && resident > used * limits.maxFragmentation()) {
            add(
                    Check.FRAGMENTATION,
                    Severity.WARNING,
                    "the process holds " + Bytes.shown(resident) + " for " + Bytes.shown(used) + " of data, a ratio of "
                            + Math.round(10.0 * resident / used) / 10.0,
                    "set activedefrag yes, or fail over and restart it");
        }
    }

    private void history() {
        long forkMillis = number("latest_fork_usec") / 1000;
        if (forkMillis > limits.maxFork().toMillis()) {
            add(
                    Check.SLOW_FORK,
                    Severity.WARNING,
                    "the last fork stopped the server for " + forkMillis + " ms",
                    "save on a replica, or keep less data on one server");
        }
        long evicted = number("evicted_keys");
        if (evicted > 0) {
            add(
                    Check.EVICTIONS,
                    Severity.WARNING,
                    "it has evicted " + count(evicted, "key") + " since its statistics were reset",
                    "unless it is only a cache, free memory or add some");
        }
        long rejected = number("rejected_connections");
        if (rejected > 0) {
            add(
                    Check.REJECTED_CONNECTIONS,
                    Severity.WARNING,
                    "it has rejected " + count(rejected, "connection") + " since its statistics were reset",
                    "look for connection-leak and client-per-call in the code, before you raise maxclients");
        }
    }

    private void configuration() {
        List<Directive> lines = server.settings().stream()
                .map(words -> new Directive(words.get(0), words.subList(1, words.size()), NOWHERE))
                .toList();
        if (lines.isEmpty()) {
            return;
        }
        ServerConfigFile file = new ServerConfigFile(lines);
        RedisVersion version = file.last("user") != null ? RedisVersion.DEFAULT : BEFORE_USERS;
        for (ServerFaults.Fault fault : ServerFaults.of(file, version)) {
            if (!server.unknownSettings().contains(fault.subject())) {
                add(Check.SERVER_CONFIG, Severity.WARNING, fault.harm(), fault.fix());
            }
        }
    }

    private long number(String field) {
        String value = server.info().getOrDefault(field, "");
        return value.matches("\\d{1,16}") ? Long.parseLong(value) : 0;
    }

    private void add(Check check, Severity severity, String message, String help) {
        alerts.add(new Alert(check, severity, server.name(), server.name() + ": " + message, help, List.of(), "", 0));
    }
}
