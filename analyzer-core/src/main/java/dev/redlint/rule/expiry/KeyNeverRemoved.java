package dev.redlint.rule.expiry;

import dev.redlint.fact.Facts;
import dev.redlint.fact.life.Leftovers;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;

final class KeyNeverRemoved implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "key-never-removed",
            "A counter or collection is made for each entity and never removed",
            Severity.WARNING,
            false,
            RuleDescription.Quality.PERFORMANCE,
            15,
            """
            `INCR`, `SADD`, `ZADD` and the pushes make their key when it is missing, and give it no expiry. With one \
            key for each batch, user or day, and no code that expires, empties or deletes it, they fill the server's \
            memory. So does the index or list that is written beside a record, and that the record's delete forgets.""",
            """
            Delete the key together with the entity that it belongs to. If its data is of use only for a while, send \
            `EXPIRE` after the write. If it must stay, say so under `permanent-keys` in `redlint.yml`.""",
            """
            A fixed key (see `big-key`), or one for each setting; one counter for each id or for each day, unless it \
            counts attempts; a key that the project expires, shrinks or deletes, or may through a call whose key is \
            unknown; a key that `SET` or `HSET` also writes (see `missing-ttl`); keys under `permanent-keys`.""",
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Imports {
                void done(StringRedisTemplate redis, String run, String row) {
                    redis.opsForSet().add("imported:" + run, row);
                }
            }
            """,
            """
            import java.time.Duration;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Imports {
                void done(StringRedisTemplate redis, String run, String row) {
                    redis.opsForSet().add("imported:" + run, row);
                    redis.expire("imported:" + run, Duration.ofDays(7));
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Leftovers leftovers = new Leftovers(facts);
        for (RedisCall call : facts.calls()) {
            if (!leftovers.makesKey(call) || Advice.isDeclared(call, settings.permanentKeys())) {
                continue;
            }
            String declare = Advice.orDeclare(call, "it must stay", "permanent-keys");
            RedisCall delete = leftovers.forgetfulDelete(call);
            if (delete != null) {
                findings.report(
                        call,
                        Advice.quoted(call.key()) + " is written together with " + Advice.quoted(delete.key())
                                + ", and stays for ever when that is deleted",
                        "delete it in " + delete.method() + " too" + declare,
                        Findings.step(delete.chain().get(0), "deletes only " + Advice.quoted(delete.key())));
            } else if (leftovers.pilesUp(call) && !isUnboundedList(call, settings)) {
                findings.report(
                        call,
                        call.command() + " makes ever more keys " + Advice.quoted(call.key())
                                + ", and nothing expires, empties or deletes them",
                        "delete the key once it is of no more use, or send EXPIRE after the write if its data may be lost"
                                + declare);
            }
        }
    }

    private static boolean isUnboundedList(RedisCall call, RuleSettings settings) {
        return call.command().dataType().equals("list")
                && settings.activeRules().contains("unbounded-collection");
    }
}
