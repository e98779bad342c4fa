package dev.redlint.rule.setup;

import dev.redlint.fact.Facts;
import dev.redlint.finding.Severity;
import dev.redlint.project.setup.Directive;
import dev.redlint.project.setup.ServerConfigFile;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

final class ServerConfig implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "server-config",
            "The server's configuration is unsafe for production",
            Severity.WARNING,
            true,
            RuleDescription.Quality.PERFORMANCE,
            15,
            """
            With no `maxmemory`, Redis grows until the system kills it, and with no `maxmemory-policy` it refuses \
            writes once it is full. Open `KEYS`, `FLUSHALL`, `FLUSHDB`, `MONITOR` and `SHUTDOWN` let one mistake \
            stall or wipe it. `appendfsync always` waits for the disk on every write. With the slow log off, nobody \
            can tell what blocked the server. `timeout 0` keeps idle connections for ever. With a quorum of 1, one \
            sentinel's bad network starts a failover.

            The rule reads the `.conf` files that have `redis`, `valkey` or `sentinel` in their name or that of \
            their folder. What a file leaves out is reported once, at its first line of settings.""",
            """
            Set `maxmemory`, `maxmemory-policy` and `timeout`. Deny the commands with an ACL or `rename-command`. \
            Use `appendfsync everysec`, `slowlog-log-slower-than 10000`, and a quorum of 2 among three sentinels.""",
            """
            A policy of `noeviction` that is written out, a line that a later one overrides, what is missing from a \
            file with an `include`, and commands where the users are in an `aclfile`.""",
            """
            # redis.conf
            port 6379
            maxmemory 0
            maxmemory-policy allkeys-lru
            timeout 300
            appendonly yes
            appendfsync always
            user default on nopass ~* &* +@all -@dangerous
            """,
            """
            # redis.conf
            port 6379
            maxmemory 2gb
            maxmemory-policy allkeys-lru
            timeout 300
            appendonly yes
            appendfsync everysec
            user default on nopass ~* &* +@all -@dangerous
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (ServerConfigFile file : facts.serverConfigs().files()) {
            // Keyed by line: what a file leaves out may be reported on a line that is wrong too.
            Map<Directive, List<ServerFaults.Fault>> faults = new LinkedHashMap<>();
            for (ServerFaults.Fault fault : ServerFaults.of(file, settings.redisVersion())) {
                faults.computeIfAbsent(fault.line(), unused -> new ArrayList<>())
                        .add(fault);
            }
            faults.forEach((line, onLine) -> findings.report(
                    line.location(),
                    onLine.stream().map(ServerFaults.Fault::subject).collect(Collectors.joining(" ")),
                    onLine.stream().map(ServerFaults.Fault::harm).collect(Collectors.joining("; ")),
                    onLine.stream().map(ServerFaults.Fault::fix).collect(Collectors.joining("; ")),
                    List.of(),
                    List.of()));
        }
    }
}
