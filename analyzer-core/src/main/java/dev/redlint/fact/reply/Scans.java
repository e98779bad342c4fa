package dev.redlint.fact.reply;

import dev.redlint.fact.Facts;
import dev.redlint.fact.SharedOutlines;
import dev.redlint.program.model.Flag;
import dev.redlint.program.resolve.Shape;
import dev.redlint.summary.effect.Mark;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.effect.Point;
import dev.redlint.summary.effect.Region;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Outlines;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import dev.redlint.syntax.tree.Expr;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.Stmt;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says how a scan is paged. */
public final class Scans {
    private static final Pattern READS_CURSOR = Pattern.compile("get\\w*Cursor\\w*|isFinished|isCompleteIteration");
    private static final Pattern READS_ITEMS = Pattern.compile("get(Result|Keys|Values|Map)");

    private final Evaluator evaluator;
    private final Outlines outlines;

    public Scans(Facts facts) {
        this.evaluator = facts.evaluator();
        this.outlines = SharedOutlines.of(facts);
    }

    public static boolean isScan(RedisCall call) {
        return call.command().is("SCAN", "HSCAN", "SSCAN", "ZSCAN")
                && call.command().script() == null;
    }

    /** Its COUNT, where that is a constant here or in a caller. */
    public @Nullable Long count(RedisCall scan) {
        Call option = Reply.option(evaluator, scan, Scans::setsCount);
        Call sent = Reply.clientCall(scan);
        // Clients that hide the cursor take the count as a plain number.
        List<Value> given = option != null
                ? option.arguments()
                : scan.command().has(Flag.PAGED) || sent.name().contains("Limit") ? List.of() : sent.arguments();
        return given.isEmpty() ? null : largest(given.get(given.size() - 1), scan.method());
    }

    /** A scan names no key, so the callers of its helper are in no trace. */
    private @Nullable Long largest(Value count, MethodDecl method) {
        int position =
                count.type().shape() == Shape.NUMBER ? Symbol.parameters(method).indexOf(count) : -1;
        Stream<Value> values = position < 0
                ? Stream.of(count)
                : outlines.callers(method).stream()
                        .map(Point::call)
                        .filter(call -> position < call.arguments().size())
                        .map(call -> call.argument(position));
        return values.flatMap(value -> Stream.ofNullable(Constant.number(evaluator.force(value))))
                .max(Long::compare)
                .orElse(null);
    }

    /** Only in {@code ScanArgs} is the limit that of one page. */
    private static boolean setsCount(Call option) {
        return option.arguments().size() == 1
                && (option.name().matches("count|chunkSize")
                        || (option.name().equals("limit") && isOptions(option.receiver())));
    }

    public boolean hasPattern(RedisCall scan) {
        return Reply.option(evaluator, scan, option -> option.name().matches("match(es)?")) != null;
    }

    /** Whether a loop waits for the last page, and asks for the first in every round. */
    public boolean isStuck(RedisCall scan) {
        Region loop = scan.node().region().find(Region.Kind.LOOP);
        if (loop == null || !startsAfresh(scan)) {
            return false;
        }
        Reply reply = new Reply(scan);
        List<Node> later = reply.later();
        List<Value> cursors = reply.callsOnIt().stream()
                .map(Point::call)
                .filter(use -> READS_CURSOR.matcher(use.name()).matches())
                .<Value>map(Symbol::result)
                .toList();
        boolean waits = later.stream()
                .filter(node -> node.region().isIn(Region.Kind.LOOP, loop.construct()))
                .anyMatch(node -> !Collections.disjoint(endOfLoop(node, loop).provenance(), cursors));
        // An inner loop may fetch the other pages.
        return waits
                && scan.trace().calls().stream()
                        .noneMatch(other ->
                                isScan(other) && other != scan && scan.leadsTo(other.node()) && follows(other, reply));
    }

    /** The condition on which a loop goes on, or a test in one that only a jump can leave. */
    private static Value endOfLoop(Node node, Region loop) {
        boolean endless = loop.construct() instanceof Stmt.Loop statement
                && statement.condition().equals(new Expr.Literal(true));
        return endless && node.is(Mark.Kind.BRANCH)
                ? node.guard().condition()
                : node.is(Mark.Kind.ROUND) && node.region().construct() == loop.construct()
                        ? node.value()
                        : Values.UNASSIGNED;
    }

    /** Whether the method takes the items of the first page, and never looks at its cursor. */
    public boolean stopsAtFirstPage(RedisCall scan) {
        if (!startsAfresh(scan)) {
            return false;
        }
        Reply reply = new Reply(scan);
        List<Point> uses = reply.callsOnIt();
        return !uses.isEmpty()
                && uses.stream()
                        .allMatch(use -> READS_ITEMS.matcher(use.call().name()).matches())
                && reply.later().stream().noneMatch(node -> passesOn(node, reply))
                && scan.trace().calls().stream()
                        .noneMatch(other -> other != scan && isScan(other) && follows(other, reply));
    }

    private static boolean passesOn(Node node, Reply reply) {
        Call call = node.call();
        return call != null
                ? call.arguments().stream().anyMatch(reply::is)
                : !node.is(Mark.Kind.ASSIGN) && reply.is(node.value());
    }

    /** The scan with a pattern whose cursor this one goes on from, with no options of its own. */
    public @Nullable RedisCall filteredPageBefore(RedisCall scan) {
        if (!scan.command().has(Flag.PAGED) || afterKey(scan).size() != 1) {
            return null;
        }
        return scan.trace().calls().stream()
                .filter(first -> first.command().is(scan.command().name())
                        && first.leadsTo(scan.node())
                        && afterKey(first).size() > (startsWithCursor(first) ? 1 : 0)
                        && follows(scan, new Reply(first))
                        && hasPattern(first))
                .findFirst()
                .orElse(null);
    }

    private static boolean follows(RedisCall scan, Reply earlier) {
        return afterKey(scan).stream().anyMatch(earlier::flowsInto);
    }

    /** The cursor, where there is one, and the options. */
    private static List<Value> afterKey(RedisCall scan) {
        List<Value> arguments = Reply.clientCall(scan).arguments();
        return arguments.subList(scan.command().is("SCAN") || arguments.isEmpty() ? 0 : 1, arguments.size());
    }

    private static boolean startsWithCursor(RedisCall scan) {
        List<Value> arguments = afterKey(scan);
        return !arguments.isEmpty() && !isOptions(arguments.get(0));
    }

    private static boolean isOptions(Value value) {
        return value.type().name().contains("ScanArgs")
                || (value instanceof Symbol built
                        && (built.is(Symbol.Kind.RESULT) || built.is(Symbol.Kind.FIELD))
                        && isOptions(built.call().receiver()));
    }

    private boolean startsAfresh(RedisCall scan) {
        if (!scan.command().has(Flag.PAGED)) {
            return false;
        }
        if (!startsWithCursor(scan)) {
            return true;
        }
        Value cursor = evaluator.fold(afterKey(scan).get(0));
        return Objects.equals(Constant.number(cursor), 0L) || evaluator.isLibraryConstant(cursor);
    }
}
