package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.fact.key.Listings;
import dev.redlint.fact.key.NamedCommands;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.Verdict;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.syntax.tree.Site;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

final class DangerousCommand implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "dangerous-command",
            "A command wipes, stalls or stops the server",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            `FLUSHALL` and `FLUSHDB` delete the keys of every application on the server or database, its sessions \
            and locks too, and all their reads then fall on the database at once. `SAVE` blocks the server until its \
            snapshot is written, `MONITOR` copies every command to one client, `DEBUG` can stall or crash the \
            server, and `SHUTDOWN` stops it.

            Deleting every key that the pattern `*` matches is a `FLUSHDB` too, and a warning. So is a method of a \
            general helper class that nothing calls.

            Commands under `banned-commands` in `redlint.yml` are reported too.""",
            """
            Delete your own keys by name, or find them with `SCAN` and remove them with `UNLINK`. Leave snapshots, \
            tracing and shutdown to those who run the server.""",
            """
            `BGSAVE`, a client's own `shutdown()`, which only closes its connections, and test code.""",
            """
            import redis.clients.jedis.Jedis;

            class Menus {
                void reset(Jedis jedis) {
                    jedis.flushDB();
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;

            class Menus {
                void reset(Jedis jedis) {
                    jedis.unlink("menu:main", "menu:footer");
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        for (RedisCall call : facts.calls()) {
            Command command = call.command();
            if (call.choosesKey() && command.is("FLUSHALL", "FLUSHDB", "MONITOR", "SHUTDOWN", "SAVE", "DEBUG")) {
                Verdict verdict = isOnlyOffered(facts, call)
                        ? Verdict.warning(Harm.LOW, "; a helper class offers it, and nothing calls that")
                        : Verdict.error(Harm.HIGH, "");
                verdict.applyTo(findings)
                        .report(call, command + " " + harm(command) + verdict.evidence(), help(command, settings));
            } else if (Listings.deletesEverything(call) && !call.anyInner(Listings::deletesEverything)) {
                findings.graded(Severity.WARNING, Harm.HIGH)
                        .report(
                                call,
                                command
                                        + " of all that \"*\" matches deletes every key in the database, as FLUSHDB does",
                                "match the prefix of your own keys");
            }
        }
        for (String banned : settings.bannedCommands()) {
            // KEYS has a rule of its own.
            if (!banned.equals("KEYS") || !settings.activeRules().contains("keys-command")) {
                checkBan(facts, banned, findings);
            }
        }
    }

    /** A class that passes on commands for any key may well have a method for this one too. */
    private static boolean isOnlyOffered(Facts facts, RedisCall call) {
        return facts.callsIn(call.method().owner()).stream().anyMatch(RedisCall::forwards)
                && !RunFrequency.isInUse(facts, call);
    }

    private static void checkBan(Facts facts, String banned, Findings findings) {
        String message = banned + " is listed under banned-commands";
        String help = "use a command that the team allows, or take " + banned + " off the list in redlint.yml";
        String[] words = banned.split(" ", 2);
        for (RedisCall call : facts.calls()) {
            if (call.choosesKey()
                    && call.command().is(words[0])
                    && (words.length == 1 || NamedCommands.hasSubcommand(call, words[1]))) {
                findings.report(call, message, help);
            }
        }
        Set<Site> traced = new HashSet<>();
        facts.calls().stream().filter(call -> call.command().is(words[0])).forEach(call -> traced.add(call.site()));
        for (Call call : NamedCommands.calls(facts, banned)) {
            if (!traced.contains(call.site())) {
                findings.report(call.site().location(), "", message, help, List.of(), List.of());
            }
        }
    }

    private static String harm(Command command) {
        return switch (command.name()) {
            case "FLUSHALL" -> "deletes every key on the server, those of other applications too";
            case "FLUSHDB" -> "deletes every key in the database, sessions and locks too";
            case "MONITOR" -> "copies every command to this client, which slows the server for all others";
            case "SHUTDOWN" -> "stops the server, not only this client";
            case "SAVE" -> "blocks the server until the whole snapshot is on disk";
            default -> "is meant for Redis's own tests, and can stall or crash the server";
        };
    }

    private static String help(Command command, RuleSettings settings) {
        return switch (command.name()) {
            case "FLUSHALL", "FLUSHDB" ->
                "find your own keys with SCAN and MATCH, and remove them with "
                        + (settings.redisVersion().atLeast(4, 0) ? "UNLINK" : "DEL");
            case "MONITOR" -> "read SLOWLOG or INFO commandstats instead";
            case "SHUTDOWN" -> "to end the connection, close the client";
            case "SAVE" -> "send BGSAVE, or leave snapshots to the server's own schedule";
            default -> "remove the call";
        };
    }
}
