package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.life.CollectionSize;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.Flag;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.Verdict;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.trace.RedisCall;

final class FullCollectionRead implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "full-collection-read",
            "A whole collection is read in one reply",
            Severity.ERROR,
            false,
            RuleDescription.Quality.PERFORMANCE,
            20,
            """
            `HGETALL`, `HKEYS`, `HVALS`, `SMEMBERS`, and `LRANGE`, `ZRANGE` or `ZREVRANGE` from 0 to -1 take time in \
            proportion to the collection. Code that was quick with a hundred members blocks the server, and fills the \
            network and the heap, once there are a million.""",
            """
            Ask for the members that you need (`HMGET`, `SISMEMBER`, a bounded range), or iterate with `HSCAN`, \
            `SSCAN` or `ZSCAN`. If the collection is small by design, say so under `small-keys` in `redlint.yml`.""",
            """
            `HMGET`, the scan commands, ranges that are bounded or unknown, keys under `small-keys`, a helper method \
            that only forwards its key, and one that asks for the `TYPE` of a key which nothing writes as a \
            collection.

            It is an error where one key gains a member for each user, order or message, where the code keeps only a \
            page or a member of a shared collection, and where a schedule reads one that only grows. In a request \
            handler, or a method that nothing calls yet, it is also one where no writer is in sight. It is a warning \
            for one owner's data, fixed fields, a trimmed collection, settings or a catalogue, any other read by a \
            schedule, and a key whose text or writer is unknown.""",
            """
            import java.util.Set;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Followers {
                boolean follows(StringRedisTemplate redis, String fan, long star) {
                    Set<String> all = redis.opsForSet().members("followers:" + star);
                    return all.contains(fan);
                }
            }
            """,
            """
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Followers {
                boolean follows(StringRedisTemplate redis, String fan, long star) {
                    return redis.opsForSet().isMember("followers:" + star, fan);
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
            if (command.is("HGETALL", "HKEYS", "HVALS", "SMEMBERS", "LRANGE", "ZRANGE", "ZREVRANGE")
                    && command.has(Flag.WHOLE)
                    && decides(call)
                    && !Advice.isDeclared(call, settings.smallKeys())) {
                Verdict verdict = verdict(CollectionSize.of(facts, call));
                verdict.applyTo(findings)
                        .report(
                                call,
                                command + " reads the whole " + command.dataType() + " " + Advice.quoted(call.key())
                                        + ", which blocks the server for longer as it grows" + verdict.evidence(),
                                alternative(command) + Advice.orDeclare(call, "it always stays small", "small-keys"));
            }
        }
    }

    private static Verdict verdict(CollectionSize size) {
        return switch (size) {
            case OTHER_TYPE -> Verdict.SILENT;
            case GROWING -> Verdict.error(Harm.HIGH, "; this one key gains a member for each entity");
            case MOSTLY_DROPPED -> Verdict.error(Harm.HIGH, "; only a part of the reply is used");
            case NO_WRITER -> Verdict.error(Harm.MEDIUM, "; nothing in sight limits its size");
            case UNKNOWN_KEY -> Verdict.warning(Harm.MEDIUM, "; the key's text is unknown, and so is its size");
            case READ_IN_BACKGROUND -> Verdict.warning(Harm.MEDIUM, "; only a schedule or the start-up reads it");
            case OTHER_WRITER -> Verdict.warning(Harm.MEDIUM, "; what writes it is unknown, and so is its size");
            case CATALOGUE -> Verdict.warning(Harm.MEDIUM, "; its members are not seen to grow with traffic");
            case ONE_OWNER -> Verdict.warning(Harm.LOW, "; it holds one owner's data, which may be small");
            case FIXED_MEMBERS -> Verdict.warning(Harm.LOW, "; its members are fixed or written all at once");
            case CAPPED -> Verdict.warning(Harm.LOW, "; the project trims it");
            case SETTINGS -> Verdict.warning(Harm.LOW, "; it holds settings, which may be few");
        };
    }

    /** The call that chooses the key, unless the range comes from further up. */
    private static boolean decides(RedisCall call) {
        RedisCall inner = call.inner();
        return call.choosesKey()
                || (!call.forwards() && inner != null && !inner.command().has(Flag.WHOLE));
    }

    private static String alternative(Command command) {
        return switch (command.dataType()) {
            case "hash" -> "read the fields that you need with HMGET, or iterate with HSCAN";
            case "set" -> "test members with SISMEMBER, or iterate with SSCAN";
            case "list" -> "read it in pages, with a bounded range";
            default -> "read it in pages, with a bounded range, or iterate with ZSCAN";
        };
    }
}
