package dev.redlint.rule.client;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Publishers;
import dev.redlint.finding.Harm;
import dev.redlint.finding.Severity;
import dev.redlint.rule.Findings;
import dev.redlint.rule.Rule;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.RuleSettings;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.value.Call;

final class ReactiveMisuse implements Rule {
    private static final RuleDescription DESCRIPTION = new RuleDescription(
            "reactive-misuse",
            "A reactive command is never subscribed to, or is waited for inside an operator",
            Severity.ERROR,
            false,
            RuleDescription.Quality.CORRECTNESS,
            15,
            """
            A reactive call only describes a command. Where its publisher is dropped, or returned to `doOnNext` or \
            `forEach`, nothing is sent and nothing fails.

            `block()` inside an operator throws on Reactor's own threads. On a client's event loop it waits for a \
            reply that the same thread would have to read.""",
            """
            Make the command part of the chain that the method returns, with `flatMap` or `then`.""",
            """
            A publisher that is returned, stored or passed on; the calls of a Redisson batch, which are sent with \
            it; `block()` in a method that moves work to another scheduler, or outside any operator.""",
            """
            import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
            import reactor.core.publisher.Mono;

            class Sessions {
                Mono<Void> logOut(ReactiveStringRedisTemplate redis, String token) {
                    redis.delete("session:" + token);
                    return Mono.empty();
                }
            }
            """,
            """
            import org.springframework.data.redis.core.ReactiveStringRedisTemplate;
            import reactor.core.publisher.Mono;

            class Sessions {
                Mono<Void> logOut(ReactiveStringRedisTemplate redis, String token) {
                    return redis.delete("session:" + token).then();
                }
            }
            """);

    @Override
    public RuleDescription description() {
        return DESCRIPTION;
    }

    @Override
    public void check(Facts facts, RuleSettings settings, Findings findings) {
        Publishers publishers = new Publishers(facts);
        Findings serious = findings.ranked(Harm.HIGH);
        String help = "make it part of the chain that the method returns, with flatMap or then";
        for (Call call : publishers.dropped()) {
            serious.report(
                    call,
                    Key.NONE,
                    "nothing subscribes to the result of " + call.name() + "(...), so the command is never sent",
                    help);
        }
        for (Publishers.Block block : publishers.blockedInOperators()) {
            serious.report(
                    block.view(),
                    block.waiting().name() + "() waits for the reply of "
                            + block.view().command() + " inside "
                            + block.operator().name() + "(...), which fails on a non-blocking thread",
                    help,
                    Findings.step(block.waiting(), "waits for the reply"),
                    Findings.step(block.operator(), "runs the function"));
        }
    }
}
