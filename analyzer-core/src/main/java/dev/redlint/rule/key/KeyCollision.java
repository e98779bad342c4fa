package dev.redlint.rule.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.agreement.Collisions;
import dev.redlint.fact.agreement.KeyUse;
import dev.redlint.fact.cache.NarrowedFills;
import dev.redlint.fact.key.SharedPrefixes;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.finding.Step;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import java.util.List;

final class KeyCollision implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "key-collision",
            "One key holds two kinds of data",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A command on a key of another type fails with `WRONGTYPE`, and a `SET` silently replaces it. Two methods \
            that store unrelated classes under one key, or in one Spring cache, get each other's values. A `SCAN` or \
            `KEYS` pattern that also matches a longer prefix hands its reader keys of another type.

            Two methods that load one key on a miss get each other's rows where only one of them filters by a parameter. \
            That is a warning.

            It is an error where the key is fixed or made of numbers, and the clash must fail. It is a warning where \
            only their names show that the two uses take the same values, where classes may be read leniently, and \
            where two \
            constants of one class have the same text, or two subclasses give their base class the same prefix.""",
            """
            Give each kind of data a prefix or a cache of its own, and let no prefix begin with another.""",
            """
            Keys whose variable parts differ in kind, such as an id and a token; classes that share most of their \
            fields; modules that do not run together; listed keys that the code filters, or reads with `MGET`.""",
            """
            import redis.clients.jedis.Jedis;

            class Orders {
                void save(Jedis jedis, long id, String json) {
                    jedis.setex("order:" + id, 3600, json);
                }

                long itemCount(Jedis jedis, long id) {
                    return jedis.llen("order:" + id);
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;

            class Orders {
                void save(Jedis jedis, long id, String json) {
                    jedis.setex("order:" + id, 3600, json);
                }

                long itemCount(Jedis jedis, long id) {
                    return jedis.llen("items-of-order:" + id);
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Collisions collisions = new Collisions(facts);
        for (Collisions.Clash clash : collisions.clashes()) {
            KeyUse later = clash.later();
            Uses.report(
                    findings.graded(clash.certain() ? Severity.ERROR : Severity.WARNING, Harm.HIGH),
                    later,
                    Advice.quoted(later.key()) + " holds " + clash.laterHolds() + " here, and " + clash.earlierHolds()
                            + " in " + clash.earlier().site().method(),
                    "give each kind of data a " + (later.call() == null ? "cache or a key" : "prefix") + " of its own",
                    Uses.step(clash.earlier(), "uses it for " + clash.earlierHolds()));
        }
        for (RedisCall call : facts.calls()) {
            NarrowedFills.Narrowed narrowed = NarrowedFills.at(facts, call);
            if (narrowed != null) {
                findings.graded(Severity.WARNING, Harm.HIGH)
                        .report(
                                call,
                                "what a miss loads into " + Advice.quoted(call.key()) + " depends on "
                                        + narrowed.parameter() + " here, and not in "
                                        + narrowed.whole().method() + ", so each gets the other's rows",
                                "add " + narrowed.parameter()
                                        + " to the key, or cache all the rows and filter them after the read",
                                Findings.step(narrowed.whole()));
            }
            Collisions.Overlap overlap = collisions.overlap(call);
            if (overlap != null && !call.anyInner(inner -> collisions.overlap(inner) != null)) {
                KeyUse stranger = overlap.stranger();
                findings.ranked(Harm.HIGH)
                        .report(
                                overlap.listing(),
                                "the pattern " + Advice.quoted(call.key()) + " also matches the " + stranger.dataType()
                                        + " " + Advice.quoted(stranger.key()) + ", on which " + call.command()
                                        + " fails with WRONGTYPE",
                                "give the two families prefixes of which neither begins with the other",
                                Findings.step(call),
                                Uses.step(stranger, "writes " + Advice.quoted(stranger.key())));
            }
        }
        for (SharedPrefixes.Pair pair : SharedPrefixes.in(facts)) {
            findings.graded(Severity.WARNING, Harm.HIGH)
                    .report(
                            pair.later().location(),
                            pair.prefix(),
                            pair.later().method().owner().name() + " has the key prefix \"" + pair.prefix() + "\" of "
                                    + pair.earlier().method().owner().name() + ", so each gets the other's values",
                            "give each subclass a prefix of its own",
                            List.of(),
                            List.of(
                                    new Step(
                                            pair.earlier().location(),
                                            pair.earlier().method().toString(),
                                            "has the same prefix"),
                                    Findings.step(pair.write())));
        }
    }
}
