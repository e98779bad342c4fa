package dev.redlint.fact.agreement;

import dev.redlint.fact.reply.Reply;
import dev.redlint.finding.KeyUsage;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.setup.AppProperties;
import dev.redlint.summary.effect.Command;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Site;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One place that names a key: a Redis call, or an annotation of Spring's cache.
 *
 * @param action what it does, as messages say it, such as {@code DEL} or {@code @CacheEvict}
 * @param dataType empty where it works on any
 * @param stored gives the class of the value that it stores
 */
public record KeyUse(
        Key key,
        KeyUsage.Access access,
        String action,
        String dataType,
        Site site,
        @Nullable RedisCall call,
        Supplier<Type> stored) {
    private static final Pattern ENCODES = Pattern.compile("(?i).*(json|serializ|writeValueAs).*|getBytes");

    public static KeyUse of(Evaluator evaluator, RedisCall call) {
        Command command = call.command();
        // RENAME and raw commands may create their keys.
        KeyUsage.Access access = Objects.requireNonNullElse(command.access(), KeyUsage.Access.WRITE);
        return new KeyUse(
                call.key(),
                access,
                command.toString(),
                command.dataType(),
                call.site(),
                call,
                () -> command.is("SET") ? classOf(evaluator, command.argument(Role.VALUE)) : Type.UNKNOWN);
    }

    /** Looks through the library calls that turn an object into text or bytes. */
    private static Type classOf(Evaluator evaluator, @Nullable Value value) {
        Call made = value == null ? null : Reply.producer(value);
        if (made != null
                && isEncoded(Symbol.result(made))
                && evaluator.typeOf(Symbol.result(made)).shape() != Shape.OTHER) {
            return classOf(
                    evaluator,
                    made.arguments().isEmpty() || made.name().equals("getBytes") ? made.receiver() : made.argument(0));
        }
        // A text may spell anything.
        Type type = value == null ? Type.UNKNOWN : evaluator.typeOf(value);
        return type.shape() == Shape.OTHER || type.shape() == Shape.COLLECTION ? type : Type.UNKNOWN;
    }

    /** Whether it is what a call that turns an object into text or bytes gives. */
    static boolean isEncoded(Value value) {
        Call made = Reply.producer(value);
        return made != null && ENCODES.matcher(made.name()).matches();
    }

    public boolean writes() {
        return access == KeyUsage.Access.WRITE;
    }

    public boolean deletes() {
        return access == KeyUsage.Access.DELETE;
    }

    /** Whether all that is known of the key is the namespace that a helper puts before keys of all kinds. */
    boolean isVague() {
        return call != null && !call.hasOwnFamily();
    }

    /** The name of its Spring cache; empty for a Redis call. */
    String cache() {
        return call == null ? key.family().substring(0, key.family().indexOf("::")) : "";
    }

    boolean runsWith(KeyUse other) {
        return AppProperties.runTogether(site.file().module(), other.site.file().module());
    }
}
