package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Queues;
import dev.redlint.fact.spring.Templates;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.program.model.Flag;
import dev.redlint.rule.Advice;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;

final class PipelineMisuse implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "pipeline-misuse",
            "A queued command is treated as if it had run",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            20,
            """
            A command in a pipeline or a `MULTI` has no reply until the queue is sent. Jedis throws if it is asked \
            earlier, Redisson's batch throws or waits for ever, and Spring returns null, as it does for a write under `@Transactional` through a template with transaction support. Jedis also refuses a direct \
            command on a connection that has queued ones.

            After `WATCH`, an `EXEC` does nothing if the key has changed, and gives no replies. Code that takes the \
            first reply then throws. Code that drops the result loses its write unnoticed, which is a warning.""",
            """
            Read replies after `sync()`, `exec()` or `execute()`, or from the list that Spring's `executePipelined` \
            returns. Send the reads that decide something before the queue is started. After `WATCH`, retry where \
            `EXEC` gives null or an empty list.""",
            """
            A queue that other code may have sent in between; a pipeline with a connection of its own, as those of \
            `UnifiedJedis` have; a template's `multi()` outside a `SessionCallback`; a dropped `EXEC` that only \
            deletes, as the release of a lock does.""",
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.Pipeline;
            import redis.clients.jedis.Response;

            class Profiles {
                String find(Jedis jedis, long id) {
                    Pipeline pipeline = jedis.pipelined();
                    Response<String> profile = pipeline.get("profile:" + id);
                    return profile.get();
                }
            }
            """,
            """
            import redis.clients.jedis.Jedis;
            import redis.clients.jedis.Pipeline;
            import redis.clients.jedis.Response;

            class Profiles {
                String find(Jedis jedis, long id) {
                    Pipeline pipeline = jedis.pipelined();
                    Response<String> profile = pipeline.get("profile:" + id);
                    pipeline.sync();
                    return profile.get();
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Queues queues = new Queues(facts);
        Templates templates = facts.derived(Templates.class, Templates::new);
        Findings serious = findings.ranked(Harm.HIGH);
        for (RedisCall call : facts.calls()) {
            Call early = queues.earlyRead(call);
            if (early != null) {
                serious.report(
                        early,
                        call.key(),
                        "the reply of " + call.command()
                                + " is asked for while the command is still queued, which fails every time",
                        "send the pipeline or transaction first, and read the reply afterwards",
                        Findings.step(call.chain().get(0), "queues " + call.command()));
            }
            Call ofNull = queues.useOfNull(call, templates.queuesInTransaction(call));
            if (ofNull != null) {
                serious.report(
                        ofNull,
                        call.key(),
                        "the reply of " + call.command() + " is used inside a "
                                + (call.command().has(Flag.PIPELINED) ? "pipeline" : "MULTI")
                                + ", where it is always null",
                        "send the command before the others are queued, or take its reply from the list of results",
                        Findings.step(call.chain().get(0), "queues " + call.command()));
            }
            RedisCall queued = queues.queuedDuring(call);
            if (queued != null) {
                serious.report(
                        call,
                        call.command()
                                + " is sent directly on a connection that has queued commands, which the client refuses",
                        "send it before anything is queued, or queue it too",
                        Findings.step(queued.chain().get(0), "queues " + queued.command()));
            }
            RedisCall watch = Queues.watchBefore(call);
            if (watch != null) {
                checkExec(queues, call, watch, findings);
            }
        }
    }

    private static void checkExec(Queues queues, RedisCall exec, RedisCall watch, Findings findings) {
        String aborted = "EXEC does nothing if " + Advice.quoted(watch.key()) + " has changed since WATCH, ";
        String help = "retry or give up where the result of EXEC is null or empty";
        Call element = queues.uncheckedElement(exec);
        if (element != null) {
            findings.report(element, watch.key(), aborted + "and then has no reply to get", help, Findings.step(watch));
        } else if (queues.losesWrite(exec)) {
            findings.graded(Severity.WARNING, Harm.MEDIUM)
                    .report(exec, aborted + "and the write is then lost unnoticed", help, Findings.step(watch));
        }
    }
}
