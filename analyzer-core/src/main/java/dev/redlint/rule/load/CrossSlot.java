package dev.redlint.rule.load;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.ClusterRefusals;
import dev.redlint.fact.key.Slots;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;

final class CrossSlot implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "cross-slot",
            "A cluster refuses the command, as for keys of different slots",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            30,
            """
            A cluster runs a command or script only if all its keys hash to one slot, and fails it with `CROSSSLOT` \
            otherwise. The same code passes every test against a single server. Spring's cluster connection also \
            refuses `MULTI` and `WATCH`, and Jedis's cluster client a `SCAN` whose pattern has no hash tag.

            A client is on a cluster if its type says so or, for Spring's templates and Redisson, if some profile \
            sets `spring.data.redis.cluster.nodes`. A hash tag in one of the keys shows that a cluster is meant, too.""",
            """
            Put the part that the keys share in braces, as in `stock:{42}` and `buyers:{42}`: only that part is \
            hashed. Where the keys have nothing in common, send one command for each. Put a script in the place of a \
            transaction, and scan each node of a cluster.""",
            """
            Keys with a common hash tag or with a part that may hold one, and what the client splits by slot itself: \
            `MGET`, `MSET`, `DEL`, `UNLINK` and `EXISTS` in all but `JedisCluster`, and in Spring also `RENAME` and \
            the commands of sets and lists.""",
            """
            import java.util.List;
            import redis.clients.jedis.JedisCluster;

            class Products {
                List<String> priceAndStock(JedisCluster cluster, long id) {
                    return cluster.mget("price:" + id, "stock:" + id);
                }
            }
            """,
            """
            import java.util.List;
            import redis.clients.jedis.JedisCluster;

            class Products {
                List<String> priceAndStock(JedisCluster cluster, long id) {
                    return cluster.mget("price:{" + id + "}", "stock:{" + id + "}");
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
            if (ClusterRefusals.startsTransaction(facts, call)) {
                findings.report(
                        call,
                        "Spring refuses " + call.command() + " on a cluster, which this application is set up for",
                        "send the commands as one script, with keys that share a hash tag");
            } else if (ClusterRefusals.scansWithoutTag(facts.evaluator(), call)) {
                findings.report(
                        call,
                        "a cluster's client refuses this SCAN, since its pattern has no hash tag",
                        "scan each master node, as scanIteration does from Jedis 4.4");
            }
            List<Key> keys = call.choosesKey() ? Slots.conflict(facts, call) : List.of();
            if (!keys.isEmpty()) {
                boolean oneTemplate = keys.get(0).equals(keys.get(1));
                String named = oneTemplate
                        ? "several keys " + Advice.quoted(keys.get(0))
                        : Advice.quoted(keys.get(0)) + " and " + Advice.quoted(keys.get(1));
                findings.report(
                        call,
                        call.command() + " takes " + named
                                + ", which share no hash tag, so a cluster fails it with CROSSSLOT",
                        oneTemplate
                                ? "send one command for each key, or for each slot"
                                : "put the part that the keys share in braces, as in \"a:{\" + id + \"}\" and \"b:{\" + id + \"}\"");
            }
        }
    }
}
