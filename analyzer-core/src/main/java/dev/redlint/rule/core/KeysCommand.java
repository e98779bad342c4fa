package dev.redlint.rule.core;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.rule.advice.Change;
import dev.redlint.rule.advice.ClientCall;
import dev.redlint.rule.advice.KeyAdvice;
import dev.redlint.summary.trace.RedisCall;

final class KeysCommand implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "keys-command",
            "KEYS blocks the server",
            Severity.ERROR,
            false,
            RuleDescription.Quality.PERFORMANCE,
            20,
            """
            `KEYS` compares its pattern with every key in the database, and Redis serves no other client until it is \
            done. That takes seconds on a few million keys, however few of them match, so every request that needs \
            Redis times out at once.

            It is reported at the client call, and at each call that chooses a pattern for a helper.""",
            """
            Use `SCAN` with `MATCH`, which does the same work in short steps. Where the keys are listed often, keep \
            their names in a set, or put them in one hash and delete that.""",
            """
            `SCAN` under any name, a helper called `keys` that scans, and `Map.keySet()`. `HKEYS` is a matter for \
            `full-collection-read`.""",
            """
            import java.util.Set;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Sessions {
                Set<String> all(StringRedisTemplate redis) {
                    return redis.keys("session:*");
                }
            }
            """,
            """
            import java.util.HashSet;
            import java.util.Set;
            import org.springframework.data.redis.core.Cursor;
            import org.springframework.data.redis.core.ScanOptions;
            import org.springframework.data.redis.core.StringRedisTemplate;

            class Sessions {
                Set<String> all(StringRedisTemplate redis) {
                    Set<String> keys = new HashSet<>();
                    ScanOptions options = ScanOptions.scanOptions().match("session:*").count(1000).build();
                    try (Cursor<String> cursor = redis.scan(options)) {
                        cursor.forEachRemaining(keys::add);
                    }
                    return keys;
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
            if (call.command().is("KEYS") && (call.chain().size() == 1 || call.choosesKey())) {
                String pattern = call.forwards() || call.key().parts().isEmpty() ? "" : " " + Advice.quoted(call.key());
                findings.ranked(RunFrequency.runsAtStartUp(call) ? Harm.MEDIUM : Harm.HIGH)
                        .fixedBy(Change.of(Change.Kind.SCAN, ClientCall.withTopology(facts, call)))
                        .report(
                                call,
                                "KEYS" + pattern
                                        + " walks every key in the database and blocks the server until it is done",
                                KeyAdvice.scan(facts, call));
            }
        }
    }
}
