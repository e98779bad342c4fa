package dev.redlint.summary.effect;

import dev.redlint.summary.value.Limit;
import dev.redlint.summary.value.Symbol;
import dev.redlint.summary.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A key as a template of literal parts and holes. Two keys are equal when their parts and origins are. */
public final class Key {
    public static final Key NONE = new Key(List.of());

    private final List<Part> parts;
    private final String pattern;
    private final String family;
    private final boolean wildcard;
    private final boolean specific;
    /** For each part: its hash, or 0 for a hole of which the analysis has lost track. Keys are compared often. */
    private volatile int @Nullable [] hashes;

    public sealed interface Part {}

    public record Literal(String text) implements Part {}

    /**
     * An unknown part.
     *
     * @param origin its access path
     * @param setting the property or field that it is, where it is one value for the whole project; else empty
     */
    public record Hole(Value value, String name, Object origin, String setting) implements Part {
        private boolean isVague() {
            Value root = value;
            while (root.is(Symbol.Kind.FIELD) || root.is(Symbol.Kind.RESULT)) {
                root = root.inputs().get(0);
            }
            return root.is(Symbol.Kind.ELEMENT) || root.is(Symbol.Kind.OPAQUE) || root.is(Symbol.Kind.CHOICE);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Hole hole && origin.equals(hole.origin);
        }

        @Override
        public int hashCode() {
            return origin.hashCode();
        }
    }

    public Key(List<Part> parts) {
        this.parts = parts;
        this.wildcard = render(hole -> "").contains("*");
        this.pattern = render(hole -> "*");
        this.family = render(hole -> hole.setting.isEmpty() ? "*" : "${" + hole.setting + "}");
        this.specific = hasWord(family);
    }

    public List<Part> parts() {
        return parts;
    }

    public List<Hole> holes() {
        List<Hole> holes = new ArrayList<>();
        for (Part part : parts) {
            if (part instanceof Hole hole) {
                holes.add(hole);
            }
        }
        return holes;
    }

    /** As config files take it: {@code product:*}. */
    public String pattern() {
        return pattern;
    }

    /** What the keys of one kind share: the pattern, with settings by name. */
    public String family() {
        return family;
    }

    /** Whether the family stands for one kind of key, as {@code *:*} does not. */
    public boolean isSpecific() {
        return specific;
    }

    /** Whether a config pattern can name it without naming every other key. */
    public boolean hasLiteralWord() {
        return hasWord(pattern());
    }

    /** Whether it multiplies with the data, unlike a single fixed key. */
    public boolean varies() {
        return family().contains("*");
    }

    public static boolean hasWord(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (Character.isLetterOrDigit(text.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Whether the two are the same, or differ only where the analysis has lost track of one. */
    public boolean mayBe(Key other) {
        boolean same = parts.size() == other.parts.size() && pattern.equals(other.pattern);
        for (int i = 0; same && i < parts.size(); i++) {
            int mine = hashes()[i];
            int theirs = other.hashes()[i];
            same = (mine == 0 || theirs == 0)
                    ? parts.get(i) instanceof Hole && other.parts.get(i) instanceof Hole
                    : mine == theirs && parts.get(i).equals(other.parts.get(i));
        }
        return same;
    }

    private int[] hashes() {
        if (hashes == null) {
            hashes = parts.stream()
                    .mapToInt(part -> part instanceof Hole hole && hole.isVague() ? 0 : part.hashCode() | 1)
                    .toArray();
        }
        return hashes;
    }

    /** Whether a command on this key reaches the other: it is the same, or a wildcard pattern that takes it in. */
    public boolean covers(Key other) {
        return mayBe(other) || (isWildcard() && matches(family(), other.family()));
    }

    public boolean isWildcard() {
        return wildcard;
    }

    /** Whether a pattern, in which only {@code *} is special, matches the whole text. */
    public static boolean matches(String pattern, String text) {
        String[] pieces = pattern.split("\\*", -1);
        if (pieces.length == 1 || !text.startsWith(pieces[0])) {
            return text.equals(pattern);
        }
        int from = pieces[0].length();
        for (int i = 1; i < pieces.length - 1; i++) {
            int found = text.indexOf(pieces[i], from);
            if (found < 0) {
                return false;
            }
            from = found + pieces[i].length();
        }
        String last = pieces[pieces.length - 1];
        return text.length() - last.length() >= from && text.endsWith(last);
    }

    private String render(Function<Hole, String> holeText) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            String next = part instanceof Hole hole ? holeText.apply(hole) : ((Literal) part).text;
            boolean repeatsStar = next.startsWith("*") && !text.isEmpty() && text.charAt(text.length() - 1) == '*';
            text.append(next, repeatsStar ? 1 : 0, next.length());
        }
        return text.toString();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Key key && parts.equals(key.parts);
    }

    @Override
    public int hashCode() {
        return pattern.hashCode();
    }

    /** As messages show it: {@code product:<id>}. */
    @Override
    public String toString() {
        return render(hole -> hole.value.is(Symbol.Kind.PROPERTY) ? "${" + hole.name + "}" : "<" + hole.name + ">");
    }

    /** The parts of one template and then of another, where the last hole stands for all past the limit. */
    public static List<Part> joined(List<Part> start, List<Part> end) {
        List<Part> parts = new ArrayList<>(start);
        for (Part part : end) {
            int last = parts.size() - 1;
            if (part instanceof Literal text && last >= 0 && parts.get(last) instanceof Literal before) {
                parts.set(last, new Literal(before.text + text.text));
            } else if (parts.size() < Limit.KEY_PARTS.size() || parts.get(last) instanceof Literal) {
                parts.add(part);
            }
        }
        return parts;
    }
}
