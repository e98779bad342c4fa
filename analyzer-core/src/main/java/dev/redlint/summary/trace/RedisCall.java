package dev.redlint.summary.trace;

import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Limit;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One command as one method sees it. A command behind two helpers is seen three times, each time with more of its key
 * and its surroundings known: those views are linked as {@link #inner} and {@link #outers}.
 */
public final class RedisCall {
    private final Trace trace;
    private final Node node;
    private final Command command;
    private final List<Call> chain;
    private final List<RedisCall> outers = new ArrayList<>();
    private @Nullable RedisCall inner;
    private boolean forwards;
    private int height;
    private @Nullable Limit cutOff;

    RedisCall(Trace trace, Node node, Command command, Call call) {
        this.trace = trace;
        this.node = node;
        this.command = command;
        this.chain = call.chain();
    }

    void place(@Nullable RedisCall innerView, boolean forwarded) {
        inner = innerView;
        forwards = forwarded;
        height = innerView == null || innerView.forwards ? 0 : innerView.height + 1;
    }

    public Trace trace() {
        return trace;
    }

    public MethodDecl method() {
        return trace.flow().method();
    }

    public Node node() {
        return node;
    }

    public Command command() {
        return command;
    }

    public Key key() {
        return command.key();
    }

    /** The calls from this method down to the client. */
    public List<Call> chain() {
        return chain;
    }

    public Site site() {
        return chain.get(0).site();
    }

    /** The same command as the method called here sees it. */
    public @Nullable RedisCall inner() {
        return inner;
    }

    /** The same command as this method's callers see it. */
    public List<RedisCall> outers() {
        return outers;
    }

    /** Whether the method takes the key from its caller. */
    public boolean forwards() {
        return forwards;
    }

    /** How many calls above the one that chooses the key it is. */
    int height() {
        return height;
    }

    /** Whether a finding about the key belongs here: the call chooses it, or forwards it from a framework. */
    public boolean choosesKey() {
        return forwards ? trace.isEntryPoint() && (outers.isEmpty() || !method().isTask()) : height == 0;
    }

    /** Whether the key's family says more than the namespace that all of a helper's keys share. */
    public boolean hasOwnFamily() {
        return key().isSpecific() && !forwards && !isInNamespace();
    }

    /** Whether all that is known of its key is the prefix that a helper gives every key. */
    boolean isInNamespace() {
        return key().isSpecific()
                && anyInner(each -> each.forwards && each.key().family().equals(key().family()));
    }

    public boolean anyInner(Predicate<RedisCall> test) {
        for (RedisCall each = inner; each != null; each = each.inner) {
            if (test.test(each)) {
                return true;
            }
        }
        return false;
    }

    /** This view and all those above it. */
    public List<RedisCall> contexts() {
        List<RedisCall> contexts = new ArrayList<>(List.of(this));
        for (int i = 0; i < contexts.size(); i++) {
            contexts.addAll(contexts.get(i).outers);
        }
        return contexts;
    }

    /** The views that know most: those of the outermost callers, and those that a framework calls. */
    public List<RedisCall> outermost() {
        List<RedisCall> outermost = contexts();
        outermost.removeIf(each -> !each.isOutermost());
        return outermost;
    }

    public boolean isOutermost() {
        return outers.isEmpty() || trace.isEntryPoint();
    }

    /** Whether some path passes this command and later the node. */
    public boolean leadsTo(Node later) {
        return trace.flow().leads(node, later);
    }

    /** Whether one run of a script sends this command and later the other. */
    @SuppressWarnings("ReferenceEquality") // Each run of a script is a command of its own.
    public boolean precedesInScript(RedisCall other) {
        return command.script() != null && command.script() == other.command.script() && leadsTo(other.node);
    }

    /** The first command on the same key that some path sends after this one and that passes the test. */
    public @Nullable RedisCall next(Predicate<Command> test) {
        for (RedisCall other : trace.onKeyOf(this)) {
            if (test.test(other.command) && leadsTo(other.node)) {
                return other;
            }
        }
        return null;
    }

    /** The first read, of whatever key, that some path sends before this command and that passes the test. */
    public @Nullable RedisCall lookup(Predicate<RedisCall> test) {
        for (RedisCall other : trace.calls()) {
            if (other.command.reads() && test.test(other) && other.leadsTo(node)) {
                return other;
            }
        }
        return null;
    }

    /** Whether the reply to an earlier command decides if this one is sent. */
    public boolean dependsOn(RedisCall earlier) {
        return node.guard().tests(earlier.command.reply());
    }

    /** The last command on the same key that some path sends before this one and that passes the test. */
    public @Nullable RedisCall previous(Predicate<Command> test) {
        RedisCall found = null;
        for (RedisCall other : trace.onKeyOf(this)) {
            found = test.test(other.command) && other.leadsTo(node) ? other : found;
        }
        return found;
    }

    @Override
    public String toString() {
        return method() + ":" + site().span().line() + " " + command + " " + key();
    }

    void cutOff(Limit limit) {
        cutOff = limit;
    }

    /** The limit that keeps it from the callers of its method, so that what they go on to do is unknown. */
    public @Nullable Limit cutOff() {
        return cutOff;
    }
}
