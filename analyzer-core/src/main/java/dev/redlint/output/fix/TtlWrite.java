package dev.redlint.output.fix;

import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.output.fix.Fix.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Rewrites a client's SET or SETNX to take a TTL, and to yield what it did before. */
final class TtlWrite {
    /** A TTL as source text: an amount of a {@code TimeUnit}, or a {@code Duration} with no unit. */
    record Ttl(String amount, @Nullable String unit) {
        boolean isIn(String name) {
            return unit != null && unit.endsWith(name) && (unit.equals(name) || unit.endsWith("." + name));
        }
    }

    private final Source source;
    private final MethodCallExpr call;
    private final Ttl ttl;
    private final List<Edit> edits = new ArrayList<>();

    private TtlWrite(Source source, MethodCallExpr call, Ttl ttl) {
        this.source = source;
        this.call = call;
        this.ttl = ttl;
    }

    /** Empty where the right code is not known. */
    static List<Edit> edits(Source source, MethodCallExpr call, Ttl ttl) {
        TtlWrite write = new TtlWrite(source, call, ttl);
        return write.rewrite() ? write.edits : List.of();
    }

    private boolean rewrite() {
        Client client = Client.of(source, call);
        String name = call.getNameAsString();
        int count = call.getArguments().size();
        return switch (client) {
            case SPRING ->
                count <= 2
                        && (name.equals("set")
                                || (name.equals("setIfAbsent")
                                        && !source.versions().oldSpring()))
                        && addArguments(name, amountAndUnit());
            case REDISSON ->
                count == 1
                        && Set.of("set", "trySet", "setIfAbsent").contains(name)
                        && addArguments(
                                name.equals("set") ? name : ttl.unit == null ? "setIfAbsent" : "trySet",
                                amountAndUnit());
            case SPRING_CONNECTION ->
                count == 2
                        && (name.equals("set") ? setex("setEx", "pSetEx") : name.equals("setNX") && connectionSetNx());
            case JEDIS, LETTUCE ->
                count == 2 && (name.equals("set") ? setex("setex", "psetex") : name.equals("setnx") && setnx(client));
            case OTHER -> false;
        };
    }

    private String amountAndUnit() {
        if (ttl.unit == null) {
            return ttl.amount;
        }
        // A unit that came from the source is spelled out there already.
        return ttl.amount + ", "
                + (ttl.unit.startsWith(".") ? source.use("java.util.concurrent.TimeUnit", edits) + ttl.unit : ttl.unit);
    }

    private boolean addArguments(String method, String arguments) {
        if (!method.equals(call.getNameAsString())) {
            edits.add(source.replace(call.getName(), method));
        }
        int end = source.end(call.getArguments().getLast().orElseThrow());
        return edits.add(source.edit(end, end, ", " + arguments));
    }

    private boolean inMillis() {
        return ttl.unit == null || ttl.isIn("MILLISECONDS");
    }

    private String count() {
        return ttl.unit == null ? ttl.amount + ".toMillis()" : ttl.amount;
    }

    private boolean hasPlainUnit() {
        return inMillis() || ttl.isIn("SECONDS");
    }

    private boolean setex(String seconds, String millis) {
        int value = source.start(call.getArgument(1));
        edits.add(source.replace(call.getName(), inMillis() ? millis : seconds));
        edits.add(source.edit(value, value, count() + ", "));
        return hasPlainUnit();
    }

    private boolean connectionSetNx() {
        String expiration = source.use("org.springframework.data.redis.core.types.Expiration", edits);
        String option = source.use("org.springframework.data.redis.connection.RedisStringCommands.SetOption", edits);
        return hasPlainUnit()
                && !source.versions().oldSpring()
                && addArguments(
                        "set",
                        expiration + (inMillis() ? ".milliseconds(" : ".seconds(") + count() + "), " + option
                                + ".ifAbsent()");
    }

    /** SET answers "OK" or null, where SETNX answered 1 or 0 in Jedis and a boolean in Lettuce. */
    private boolean setnx(Client client) {
        String expiry = (inMillis() ? ".px(" : ".ex(") + count() + ")";
        String options;
        if (client == Client.LETTUCE) {
            options = source.use("io.lettuce.core.SetArgs", edits) + ".Builder.nx()" + expiry;
        } else if (source.versions().oldJedis()) {
            options = "\"NX\", " + (inMillis() ? "\"PX\", " : "\"EX\", ") + count();
        } else {
            options =
                    source.use(Client.jedisPackage(source) + ".params.SetParams", edits) + ".setParams().nx()" + expiry;
        }
        String set = source.between(source.start(call), source.start(call.getName())) + "set"
                + source.between(source.end(call.getName()), source.end(call.getArgument(1))) + ", " + options + ")";
        String taken = "\"OK\".equals(" + set + ")";
        Node parent = Nodes.parent(call);
        Boolean meansTaken =
                parent instanceof BinaryExpr comparison ? Outcomes.meansTaken(comparison, call::equals) : null;
        if (Nodes.isDropped(call)) {
            edits.add(source.replace(call, set));
        } else if (meansTaken != null && client == Client.JEDIS) {
            edits.add(source.replace(parent, meansTaken ? taken : "!" + taken));
        } else if (client == Client.JEDIS ? Outcomes.isKeptAs(call, "long") : Outcomes.isUsedAsBoolean(call)) {
            edits.add(source.replace(call, client == Client.JEDIS ? taken + " ? 1L : 0L" : taken));
        } else {
            return false;
        }
        return hasPlainUnit();
    }
}
