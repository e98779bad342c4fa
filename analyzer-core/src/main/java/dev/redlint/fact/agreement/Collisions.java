package dev.redlint.fact.agreement;

import dev.redlint.fact.Facts;
import dev.redlint.fact.key.Listings;
import dev.redlint.program.model.Role;
import dev.redlint.program.resolve.Hierarchy;
import dev.redlint.program.resolve.Shape;
import dev.redlint.program.resolve.Type;
import dev.redlint.summary.effect.Key;
import dev.redlint.summary.eval.Evaluator;
import dev.redlint.summary.trace.RedisCall;
import dev.redlint.summary.value.Constant;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import dev.redlint.syntax.tree.FieldDecl;
import dev.redlint.syntax.tree.MethodDecl;
import dev.redlint.syntax.tree.TypeDecl;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the keys that hold two kinds of data. */
public final class Collisions {

    private final Evaluator evaluator;
    private final KeyUses uses;
    private final Spelling spelling;

    /**
     * Two uses of one key, in the order of the files, with what each takes it to hold.
     *
     * @param certain whether they are sure to meet, and to fail when they do
     */
    public record Clash(KeyUse earlier, String earlierHolds, KeyUse later, String laterHolds, boolean certain) {}

    public Collisions(Facts facts) {

        this.evaluator = facts.evaluator();
        this.uses = KeyUses.of(facts);
        this.spelling = new Spelling(evaluator);
    }

    /** At most one for each family. */
    public List<Clash> clashes() {
        return uses.families().stream()
                .filter(family -> isOneFamily(family.get(0).key()))
                .map(this::firstClash)
                .filter(Objects::nonNull)
                .toList();
    }

    /** A field in a key may differ between the objects of its class. */
    private static boolean isOneFamily(Key key) {
        return key.hasLiteralWord()
                && !key.isWildcard()
                && key.holes().stream()
                        .allMatch(
                                hole -> hole.setting().isEmpty() || hole.value().is(Symbol.Kind.PROPERTY));
    }

    private @Nullable Clash firstClash(List<KeyUse> family) {
        for (int i = 1; i < family.size(); i++) {
            for (KeyUse earlier : family.subList(0, i)) {
                Clash clash = clash(earlier, family.get(i));
                if (clash != null) {
                    return clash;
                }
            }
        }
        return null;
    }

    private @Nullable Clash clash(KeyUse earlier, KeyUse later) {
        if (!(earlier.writes() || later.writes())
                || earlier.site().equals(later.site())
                || earlier.isVague()
                || later.isVague()
                || isAmbiguous(earlier)
                || isAmbiguous(later)
                || !earlier.runsWith(later)) {
            return null;
        }
        String first = storedAs(earlier);
        String second = storedAs(later);
        if (first.isEmpty() || second.isEmpty()) {
            return null;
        }
        if (!first.equals(second)) {
            return takeSameValues(earlier.key(), later.key())
                    ? new Clash(
                            earlier, "a " + earlier.dataType(), later, "a " + later.dataType(), isCertain(later.key()))
                    : null;
        }
        if (!earlier.writes()
                || !later.writes()
                || earlier.site().method() == later.site().method()) {
            return null;
        }
        if (Stream.of(earlier, later).allMatch(use -> use.action().equals("@Cacheable"))
                && later.key().holes().isEmpty()
                && earlier.site().method().owner() == later.site().method().owner()
                && !earlier.site().method().name().equals(later.site().method().name())) {
            return new Clash(earlier, "that method's result", later, "this method's result", false);
        }
        Clash ofTwins = ofTwinConstants(earlier, later);
        if (ofTwins != null) {
            return ofTwins;
        }
        Type one = earlier.stored().get();
        Type other = later.stored().get();
        return areUnrelated(one, other) && takeSameValues(earlier.key(), later.key())
                ? new Clash(
                        earlier,
                        shown(one),
                        later,
                        shown(other),
                        earlier.call() == null && later.call() == null && isCertain(later.key()))
                : null;
    }

    /** One call that seems to use a key in several ways goes by the value's class, or by a position among its keys. */
    private static boolean isAmbiguous(KeyUse use) {
        RedisCall call = use.call();
        return call != null
                && call.trace().onKeyOf(call).stream()
                        .anyMatch(other -> other.site().equals(call.site())
                                && !other.command().dataType().isEmpty()
                                && !other.command().dataType().equals(use.dataType()));
    }

    /** Two constants of one class that have the same text were copied, and meant for different data. */
    private @Nullable Clash ofTwinConstants(KeyUse earlier, KeyUse later) {
        FieldDecl first = prefixConstant(earlier);
        FieldDecl second = prefixConstant(later);
        return first != null
                        && second != null
                        && first != second
                        && first.owner() == second.owner()
                        && takeSameValues(earlier.key(), later.key())
                ? new Clash(earlier, "the data of " + first.name(), later, "the data of " + second.name(), false)
                : null;
    }

    /** The constant that the key starts with, unless it is declared as another's alias. */
    private @Nullable FieldDecl prefixConstant(KeyUse use) {
        RedisCall call = use.call();
        Value key = call == null ? null : call.command().argument(Role.KEY);
        for (Value source : key == null ? List.<Value>of() : key.provenance()) {
            FieldDecl field = source.is(Symbol.Kind.FIELD) ? evaluator.fieldOf(source) : null;
            MethodDecl initializer = field == null ? null : field.initializer();
            String text = initializer == null
                    ? null
                    : Constant.string(evaluator.interpreter().result(initializer));
            if (text != null && Key.hasWord(text) && use.key().pattern().startsWith(text.replaceFirst("[%{].*", ""))) {
                return field;
            }
        }
        return null;
    }

    /** A HyperLogLog is a string, and a library's lock may be of any type. */
    private static String storedAs(KeyUse use) {
        return switch (use.dataType()) {
            case "hyperloglog" -> "string";
            case "lock" -> use.writes() ? "hash" : "";
            default -> use.dataType();
        };
    }

    /** An id and a token after one prefix never meet. */
    private boolean takeSameValues(Key one, Key other) {
        List<Key.Hole> first = one.holes();
        List<Key.Hole> second = other.holes();
        return first.size() == second.size()
                && IntStream.range(0, first.size())
                        .allMatch(i -> first.get(i).name().equals(second.get(i).name())
                                || (spelling.isNumber(first.get(i)) && spelling.isNumber(second.get(i))));
    }

    private boolean isCertain(Key key) {
        return key.holes().stream().allMatch(hole -> !hole.setting().isEmpty() || spelling.isNumber(hole));
    }

    /** One of them must be the project's own class, or a collection of such. */
    private boolean areUnrelated(Type one, Type other) {
        boolean firstMany = one.shape() == Shape.COLLECTION;
        boolean secondMany = other.shape() == Shape.COLLECTION;
        TypeDecl first = declaration(firstMany ? one.element() : one);
        TypeDecl second = declaration(secondMany ? other.element() : other);
        if (isScalar(one) || isScalar(other)) {
            return first != null || second != null;
        }
        if (firstMany != secondMany) {
            return (firstMany ? second : first) != null;
        }
        return first != null && second != null && !areAlike(first, second);
    }

    private static boolean isScalar(Type type) {
        return type.shape() == Shape.NUMBER || type.shape() == Shape.BOOLEAN || type.shape() == Shape.STRING;
    }

    private @Nullable TypeDecl declaration(Type type) {
        TypeDecl declaration =
                type.shape() == Shape.OTHER ? evaluator.resolver().names().declaration(type) : null;
        return declaration != null && declaration.kind() == TypeDecl.Kind.CLASS ? declaration : null;
    }

    /** A subclass, or a view that has most of an entity's fields, can stand for it in JSON. */
    private boolean areAlike(TypeDecl one, TypeDecl other) {
        Set<String> first = fields(one);
        Set<String> second = fields(other);
        return 2 * first.stream().filter(second::contains).count() >= Math.min(first.size(), second.size());
    }

    private Set<String> fields(TypeDecl type) {
        return evaluator.resolver().hierarchy().lineage(Type.of(type)).stream()
                .map(Hierarchy.Ancestor::declaration)
                .flatMap(each -> each == null ? Stream.<String>of() : each.fields().keySet().stream())
                .collect(Collectors.toSet());
    }

    private static String shown(Type type) {
        return type.shape() == Shape.COLLECTION && type.element().isKnown()
                ? type + "<" + type.element() + ">"
                : type.toString();
    }

    /** A KEYS or SCAN whose keys are read as one type, and a write of another type that its pattern matches too. */
    public record Overlap(RedisCall listing, RedisCall read, KeyUse stranger) {}

    public @Nullable Overlap overlap(RedisCall read) {
        String type = read.command().dataType();
        RedisCall listing =
                read.command().reads() && !type.isEmpty() && !read.command().is("MGET")
                        ? Listings.unfiltered(read)
                        : null;
        if (listing == null
                || !read.key().hasLiteralWord()
                || read.key().holes().stream().anyMatch(hole -> hole.setting().isEmpty())) {
            return null;
        }
        return uses.written().stream()
                .filter(write -> Key.matches(read.key().family(), write.key().family())
                        && !storedAs(write).isEmpty()
                        && !storedAs(write).equals(type))
                .findFirst()
                .map(write -> new Overlap(listing, read, write))
                .orElse(null);
    }
}
