package dev.redlint.fact.spring;

import dev.redlint.fact.Facts;
import dev.redlint.fact.reply.Reply;
import dev.redlint.program.model.Flag;
import dev.redlint.project.source.ResourceTexts;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.eval.Inspector;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Handle;
import dev.redlint.summary.value.Value;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Says how Redisson's objects encode their data, in the terms of Spring's templates, which may read the same keys. */
public final class Codecs {
    private static final Pattern TAKES_CODEC =
            Pattern.compile("get(Bucket|Map|MapCache|Set|List|(Blocking)?(Queue|Deque)|ScoredSortedSet)");

    private final Facts facts;
    private final Evaluator evaluator;
    private @Nullable Serializer standard;

    public Codecs(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
    }

    /** Null where the command goes through no such object, or its origin is not known. */
    public @Nullable Template of(RedisCall call) {
        Handle object = call.command().has(Flag.CONVERTS)
                ? evaluator.handleOf(Reply.clientCall(call).receiver())
                : null;
        Call lookup = object == null || object.origin().inputs().size() != 1
                ? null
                : Reply.producer(object.origin().inputs().get(0));
        if (lookup == null || !TAKES_CODEC.matcher(lookup.name()).matches()) {
            return null;
        }
        Serializer codec = lookup.arguments().size() > 1 ? named(lookup.argument(1)) : standard();
        return new Template(
                null,
                Map.of(
                        Template.Part.KEY,
                        Serializer.STRING,
                        Template.Part.VALUE,
                        codec,
                        Template.Part.HASH_VALUE,
                        codec));
    }

    private Serializer named(Value codec) {
        return switch (Serializer.maker(evaluator, codec)) {
            case "StringCodec", "LongCodec", "IntegerCodec", "DoubleCodec" -> Serializer.STRING;
            case "JsonJacksonCodec", "TypedJsonJacksonCodec" -> Serializer.JSON;
            case "SerializationCodec" -> Serializer.JDK;
            default -> Serializer.UNKNOWN;
        };
    }

    /** The client's own codec, which a call, a file or a library out of sight may set. */
    private Serializer standard() {
        if (standard == null) {
            List<Serializer> set = new Inspector(evaluator)
                    .calls("setCodec").stream()
                            .filter(call -> call.arguments().size() == 1)
                            .map(call -> named(call.argument(0)))
                            .distinct()
                            .toList();
            ResourceTexts resources = new ResourceTexts(facts.project().resources());
            boolean inFile = resources.files().stream()
                    .anyMatch(file -> file.name().matches(".*\\.(ya?ml|properties)")
                            && resources.read(file).contains("codec"));
            standard = inFile || facts.hasBlindSpots() || set.size() > 1
                    ? Serializer.UNKNOWN
                    : set.isEmpty() ? Serializer.BINARY : set.get(0);
        }
        return standard;
    }
}
