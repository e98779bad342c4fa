package dev.redlint.rule.advice;

import dev.redlint.fact.Facts;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom;
import dev.redlint.program.model.Idiom.Goal;
import dev.redlint.rule.RedisVersion;
import dev.redlint.summary.trace.RedisCall;
import java.util.Optional;

/** How to list and delete keys. */
public final class KeyAdvice {
    private KeyAdvice() {}

    public static String scan(Facts facts, RedisCall keys) {
        if (keys.command().script() != null) {
            // A script blocks the server until it ends, however it finds the keys.
            return "take KEYS out of the script: find the keys with SCAN and MATCH in Java, and pass them to it in batches";
        }
        ClientCall client = ClientCall.withTopology(facts, keys);
        Optional<Way> way = client.way(Goal.SCAN);
        boolean eachMaster = client.flags().contains(Flag.CLUSTER)
                && way.map(found -> found.idiom().has(Idiom.Trait.EACH_MASTER)).orElse(true);
        String how = "iterate with SCAN and MATCH"
                + (eachMaster ? " on each master of the cluster" : "")
                + Methods.ofClient(client, Goal.SCAN, line -> "SCAN".equals(line.command()))
                        .map(scan -> ", as " + scan + " does")
                        .orElse("")
                + (way.filter(found -> found.idiom().has(Idiom.Trait.OPENS)).isPresent()
                        ? ", and close the cursor"
                        : "");
        return keys.chain().size() == 1
                ? how
                : "make " + Methods.sender(keys) + " " + how + "; that mends all its callers";
    }

    public static String unlink(Facts facts, RedisCall delete, RedisVersion server) {
        if (delete.command().script() != null) {
            return "in the script, send UNLINK in its place";
        }
        Optional<String> helper = Methods.ofHelper(
                        facts, delete, other -> other.command().is("UNLINK"))
                .map(method -> "call " + Methods.signature(method) + " instead");
        ClientCall client = ClientCall.of(delete);
        String sender = delete.chain().size() == 1 ? "" : "make " + Methods.sender(delete) + " ";
        return helper.or(() -> Methods.ofClient(client, Goal.UNLINK, line -> "UNLINK".equals(line.command()))
                        .map(method -> sender + "send UNLINK, as " + method + " does"))
                .orElseGet(() -> (server.atLeast(6, 0)
                                ? "set lazyfree-lazy-user-del yes on the server, which makes DEL free the members on another thread"
                                : "remove the members in batches first")
                        + client.upgrade(Goal.UNLINK));
    }

    /** The script works on every server and with every client; the commands that replace it differ between servers. */
    public static String compareAndDelete(RedisVersion server) {
        String script =
                "the script \"if redis.call('get', KEYS[1]) == ARGV[1] then return redis.call('del', KEYS[1]) end return 0\"";
        if (server.atLeast(9, 0)) {
            return script + ", or on Valkey with DELIFEQ key token";
        }
        // Valkey went from 8.1 to 9.0.
        return server.atLeast(8, 4) ? script + ", or with DELEX key IFEQ token" : script;
    }
}
