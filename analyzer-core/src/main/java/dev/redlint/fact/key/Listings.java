package dev.redlint.fact.key;

import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Flag;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Links a command to the KEYS or SCAN that has found its keys. */
public final class Listings {
    private Listings() {}

    /** The listing whose every key the command is given, with no test or filter in between. */
    public static @Nullable RedisCall unfiltered(RedisCall call) {
        if (!call.key().isWildcard()) {
            return null;
        }
        List<Value> sources = Reply.clientCall(call).arguments().stream()
                .flatMap(each -> each.provenance().stream())
                .toList();
        if (sources.stream()
                .map(Reply::producer)
                .anyMatch(step -> step != null && step.name().matches("filter|removeIf|removeAll|retainAll"))) {
            return null;
        }
        List<RedisCall> listings = call.trace().calls().stream()
                .filter(listing -> listing.command().is("KEYS", "SCAN")
                        && listing.leadsTo(call.node())
                        && sources.contains(listing.command().reply()))
                .toList();
        // A condition on each key shows in a branch somewhere between the two.
        return listings.isEmpty()
                        || call.trace().flow().after(listings.get(0).node()).stream()
                                .anyMatch(node -> node.is(Mark.Kind.BRANCH)
                                        && node.index() < call.node().index()
                                        && picksKeys(node.guard().condition()))
                ? null
                : listings.get(0);
    }

    private static boolean picksKeys(Value condition) {
        return condition.provenance().stream()
                .anyMatch(test -> test instanceof Symbol symbol
                        && symbol.name().matches("startsWith|endsWith|contains\\w*|matches|indexOf|TYPE"));
    }

    /** Whether the command deletes all that a bare star matches. */
    public static boolean deletesEverything(RedisCall call) {
        return call.command().is("DEL", "UNLINK")
                && call.key().toString().equals("*")
                && (call.command().has(Flag.MATCHES) || unfiltered(call) != null);
    }
}
