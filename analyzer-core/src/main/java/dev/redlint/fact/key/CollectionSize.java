package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.fact.RunFrequency;
import dev.redlint.program.model.Role;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Node;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Items;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.summary.value.Values;
import java.util.List;
import java.util.Set;

/** What the source shows about the size of a collection that is read whole. In the order in which it is looked for. */
public enum CollectionSize {
    UNKNOWN_KEY,
    /** Its writers name its members, or write them all at once. */
    FIXED_MEMBERS,
    CAPPED,
    SETTINGS,
    /** The code keeps a page or one member of the reply. */
    MOSTLY_DROPPED,
    /** Only a schedule or the start of the process reads it. */
    READ_IN_BACKGROUND,
    NO_WRITER,
    ONE_OWNER,
    /** One key that gains a member for each entity. */
    GROWING;

    /** The JDK's ways to keep a part of a collection. */
    private static final Set<String> PICKING = Set.of("contains", "subList", "limit", "skip", "findAny");

    public static CollectionSize of(Facts facts, RedisCall read) {
        KeyLife life = new KeyLife(facts, read);
        if (!read.hasOwnFamily() || (read.key().varies() && !read.key().hasLiteralWord())) {
            return UNKNOWN_KEY;
        }
        List<RedisCall> writers = life.uses().stream()
                .filter(use -> use.command().writes() && use.isOutermost())
                .toList();
        if (!writers.isEmpty() && writers.stream().noneMatch(writer -> addsOpenMember(facts, writer))) {
            return FIXED_MEMBERS;
        }
        if (life.has(command -> command.is("LTRIM", "ZREMRANGEBYRANK"))) {
            return CAPPED;
        }
        if (KeyWords.saySetting(read.key())) {
            return SETTINGS;
        }
        if (read.contexts().stream().anyMatch(CollectionSize::picks)) {
            return MOSTLY_DROPPED;
        }
        if (RunFrequency.runsInBackground(read)) {
            return READ_IN_BACKGROUND;
        }
        if (writers.isEmpty()) {
            return NO_WRITER;
        }
        return life.spread().compareTo(Spread.PER_ID) >= 0 ? ONE_OWNER : GROWING;
    }

    private static boolean addsOpenMember(Facts facts, RedisCall writer) {
        Command command = writer.command();
        Value member = command.argument(command.dataType().equals("hash") ? Role.FIELD : Role.VALUE);
        if (member == null) {
            return !command.dataType().equals("hash");
        }
        List<Value> members =
                member instanceof Items items && !items.elements().isEmpty() ? items.elements() : List.of(member);
        return !members.stream().allMatch(each -> facts.evaluator().force(each) instanceof Constant);
    }

    private static boolean picks(RedisCall read) {
        for (Node node : read.trace().flow().after(read.node())) {
            Call call = node.call();
            if (call != null && node.isWork() && PICKING.contains(call.name()) && isReply(call.receiver(), read)) {
                return true;
            }
        }
        return false;
    }

    /** The reply, or a chain of calls on it; not one of its members. */
    private static boolean isReply(Value value, RedisCall read) {
        return Values.options(value).stream()
                .anyMatch(option -> option.equals(read.command().reply())
                        || (option instanceof Symbol result
                                && result.is(Symbol.Kind.RESULT)
                                && !result.name().equals("get")
                                && isReply(result.call().receiver(), read)));
    }
}
