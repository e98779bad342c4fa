package dev.redlint.fact.script;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.fact.Work;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.MethodDecl;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Follows the scripts that are run by their digest, which a server forgets when it restarts or fails over. */
public final class Digests {

    private static final int MOST_CALLERS = 3;

    private final Evaluator evaluator;
    private final Outlines outlines;
    private final Inspector inspector;

    public Digests(Facts facts) {

        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
        this.inspector = new Inspector(evaluator);
    }

    /** Whether the call runs a digest that the method takes from a field, and nothing sends the script again. */
    public boolean isNeverReloaded(RedisCall call) {
        return isStored(call)
                && !call.anyInner(inner -> isStored(inner) || recovers(inner))
                && call.contexts().stream().noneMatch(this::recovers)
                && !isCheckedElsewhere();
    }

    private static boolean runsDigest(RedisCall call) {
        return call.command().is("EVAL")
                && Reply.clientCall(call).name().toLowerCase(Locale.ROOT).startsWith("evalsha");
    }

    private boolean isStored(RedisCall call) {
        Value digest = runsDigest(call) ? call.command().argument(Role.SCRIPT) : null;
        if (digest instanceof Handle) {
            return isLoadedOnlyAtFirst(call);
        }
        return digest != null && digest.provenance().stream().noneMatch(Handle.class::isInstance) && isKept(digest);
    }

    /** Whether the method loads the script under a condition that the call does not share, such as an empty field. */
    private boolean isLoadedOnlyAtFirst(RedisCall call) {
        List<Point> points = outlines.calls(call.method());
        return points.stream()
                .filter(eval -> eval.call().site().equals(call.site()))
                .anyMatch(eval -> eval.workBefore().stream()
                        .anyMatch(load -> load.call().name().equals("scriptLoad")
                                && !load.node()
                                        .guard()
                                        .beyond(eval.node().guard())
                                        .isEmpty()));
    }

    /** A field, or what a getter or a map in a field gives. */
    private static boolean isKept(Value digest) {
        Call getter = Reply.producer(digest);
        return digest.is(Symbol.Kind.FIELD)
                || (getter != null
                        && getter.name().startsWith("get")
                        && getter.receiver().is(Symbol.Kind.FIELD));
    }

    /** Whether the call is a second try, or its failure leads to one: in a catch clause, a loop or a callback. */
    private boolean recovers(RedisCall view) {
        Region region = view.node().region();
        for (Node node : view.trace().flow().nodes()) {
            Region clause = node.region().find(Region.Kind.CATCH);
            Command command = node.command();
            if (clause != null
                    && region.isIn(Region.Kind.TRY, clause.construct())
                    && (clause.isIn(Region.Kind.LOOP)
                            || node.is(Mark.Kind.STORE)
                            || Work.isSubstantial(evaluator, node))) {
                return true;
            }
            if (command != null
                    && command.is("EVAL")
                    && node != view.node()
                    && node.region().isCallbackFrom(region)) {
                return true;
            }
        }
        return region.isIn(Region.Kind.CATCH)
                || view.method()
                        .mayCall(name -> name.matches(
                                "on(Error\\w*|Failure|Complete)|whenComplete|exceptionally\\w*|recover|retry\\w*"));
    }

    /** A project that asks the server for its scripts, or loads them again and again, has its own way to restore them. */
    private boolean isCheckedElsewhere() {
        return !evaluator.resolver().index().mentioning("scriptExists").isEmpty()
                || loads().stream().anyMatch(load -> runsAgain(load.site().method(), MOST_CALLERS));
    }

    /** Whether a schedule or the handling of a failure leads to the method. */
    private boolean runsAgain(MethodDecl method, int depth) {
        return method.header().annotation("Scheduled") != null
                || (depth > 0
                        && outlines.callers(method).stream()
                                .anyMatch(caller -> caller.node().region().isIn(Region.Kind.CATCH)
                                        || runsAgain(caller.flow().method(), depth - 1)));
    }

    private List<Call> loads() {
        return inspector.calls("scriptLoad");
    }

    /** Where the project loads a script: the place nearest to the call. */
    public @Nullable Call load(RedisCall call) {
        return loads().stream()
                .min(Comparator.comparing((Call load) ->
                                !load.site().file().equals(call.site().file()))
                        .thenComparing(load -> !load.site()
                                .file()
                                .module()
                                .equals(call.site().file().module())))
                .orElse(null);
    }
}
