package dev.redlint.fact.key;

import dev.redlint.fact.Facts;
import dev.redlint.program.resolve.Type;
import dev.redlint.project.source.SourceModule;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.value.Call;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.TypeName;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.Annotation;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.Modifier;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Fills the holes of a key that are the same for the whole application: its properties, and the constants of an enum. */
final class ConfiguredKeys {
    private final Facts facts;
    private final Evaluator evaluator;

    ConfiguredKeys(Facts facts) {
        this.facts = facts;
        this.evaluator = facts.evaluator();
    }

    /** A hole stays where the profiles disagree. */
    Key filled(Key key, SourceModule module) {
        List<Key.Part> parts = new ArrayList<>();
        for (Key.Part part : key.parts()) {
            String placeholder =
                    part instanceof Key.Hole hole && !hole.setting().isEmpty() ? placeholder(hole.value()) : null;
            String text = placeholder == null ? null : facts.properties().resolve(module, placeholder);
            parts.add(text == null ? part : new Key.Literal(text));
        }
        return new Key(parts);
    }

    /** As in {@code ${cache.prefix:shop}}, for a field with {@code @Value} or of a class with {@code @ConfigurationProperties}. */
    private @Nullable String placeholder(Value setting) {
        if (setting instanceof Symbol property && property.is(Symbol.Kind.PROPERTY)) {
            return property.influences().isEmpty()
                    ? null
                    : Constant.string(property.influences().get(0));
        }
        FieldDecl field = evaluator.fieldOf(setting);
        Annotation bound = field == null ? null : field.owner().header().annotation("ConfigurationProperties");
        return field == null || bound == null
                ? null
                : Stream.concat(bound.strings("prefix").stream(), bound.strings("value").stream())
                        .map(prefix -> "${" + prefix + "." + field.name() + "}")
                        .findFirst()
                        .orElse(null);
    }

    /** One key for each constant of the enum whose name or field the key starts with. */
    List<Key> withEnums(Key key) {
        Value first = key.hasLiteralWord() || key.holes().isEmpty()
                ? null
                : key.holes().get(0).value();
        if (!(first instanceof Symbol member
                && member.hasCall()
                && member.call().arguments().isEmpty()
                && member.call().receiver() instanceof Symbol constant)) {
            return List.of(key);
        }
        TypeDecl type = evaluator.resolver().names().declaration(evaluator.typeOf(constant));
        List<Key> keys = new ArrayList<>();
        for (FieldDecl field : type == null || type.kind() != TypeDecl.Kind.ENUM
                ? List.<FieldDecl>of()
                : type.fields().values()) {
            if (field.header().is(Modifier.CONSTANT)) {
                Call call = member.call();
                Call read = call.in(
                        call.scope(),
                        Symbol.field(Call.access(new TypeName(Type.of(field.owner())), field.name(), call.scope())),
                        List.of());
                List<Key.Part> parts = new ArrayList<>(key.parts());
                int at = parts.indexOf(key.holes().get(0));
                parts.remove(at);
                parts.addAll(
                        at,
                        evaluator
                                .keysOf(member.is(Symbol.Kind.FIELD) ? Symbol.field(read) : Symbol.result(read))
                                .get(0)
                                .parts());
                keys.add(new Key(parts));
            }
        }
        return keys.isEmpty() || keys.size() > Limit.KEY_VARIANTS.size() ? List.of(key) : keys;
    }
}
