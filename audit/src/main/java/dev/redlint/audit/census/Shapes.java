package dev.redlint.audit.census;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.redlint.audit.code.KeyText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Groups keys by what they look like. A word that few keys share may be a name or a token, so it becomes a star too.
 * That keeps the shapes few, and keeps users' data out of them.
 */
final class Shapes {
    private static final int MAX_OUTLINES = 20_000;
    /** With more different words than this in one place, they are data and not a naming scheme. */
    private static final int CROWD = 200;

    private static final int FEW_KEYS = 10;
    private static final Pattern NAME =
            Pattern.compile("(\\p{Lu}?[\\p{Ll}\\p{Lo}]{1,20}(\\p{Lu}\\p{Ll}{2,15}){0,3}|\\p{Lu}{1,20})\\*?[^\\p{L}]?");

    private final Outline probe = new Outline();
    /** The starts after which a crowd has been seen. It is folded away, and the stragglers must follow it. */
    private final Set<String> crowded = new HashSet<>();

    private Map<Outline, Tally> outlines = new HashMap<>();

    /** The part of an outline that is still to be looked at. */
    private record Rest(String text, Tally tally) {}

    Tally tallyOf(byte[] key, int length) {
        probe.draw(key, length);
        Tally tally = outlines.get(probe);
        if (tally == null) {
            if (outlines.size() >= MAX_OUTLINES) {
                makeRoom();
            }
            tally = outlines.computeIfAbsent(new Outline(probe.toString()), unused -> new Tally());
        }
        return tally;
    }

    Map<String, Tally> finish() {
        outlines = new Folding(CROWD, FEW_KEYS, true, crowded).of(outlines);
        Map<String, Tally> shapes = new TreeMap<>();
        outlines.forEach((outline, tally) -> shapes.merge(shown(outline.toString()), tally, Tally::addAll));
        return shapes;
    }

    private void makeRoom() {
        int crowd = CROWD;
        for (long few = FEW_KEYS; outlines.size() > MAX_OUTLINES / 2; few *= FEW_KEYS, crowd /= 4) {
            outlines = new Folding(crowd, few, false, crowded).of(outlines);
        }
    }

    private static String shown(String outline) {
        return KeyText.shown(outline.getBytes(ISO_8859_1));
    }

    /** One pass that turns rare words into stars. Only the last may take a word for rare outside a crowd. */
    private record Folding(int crowd, long few, boolean last, Set<String> crowded) {
        Map<Outline, Tally> of(Map<Outline, Tally> outlines) {
            List<Rest> rests = new ArrayList<>();
            outlines.forEach((outline, tally) -> rests.add(new Rest(outline.toString(), tally)));
            Map<Outline, Tally> folded = new HashMap<>();
            fold("", rests, folded);
            return folded;
        }

        private void fold(String start, List<Rest> rests, Map<Outline, Tally> folded) {
            Map<String, Long> keysByWord = new HashMap<>();
            long keys = 0;
            for (Rest rest : rests) {
                keysByWord.merge(firstWord(rest.text), rest.tally.keys(), Long::sum);
                keys += rest.tally.keys();
            }
            if (keysByWord.size() > CROWD) {
                crowded.add(start);
            }
            boolean inCrowd = keysByWord.size() > crowd || crowded.contains(start);
            Map<String, List<Rest>> byWord = new HashMap<>();
            for (Rest rest : rests) {
                String word = firstWord(rest.text);
                if (word.isEmpty()) {
                    folded.merge(new Outline(start), rest.tally, Tally::addAll);
                    continue;
                }
                long count = keysByWord.getOrDefault(word, 0L);
                boolean rare = inCrowd
                        ? count < Math.max(few, start.isEmpty() ? 0 : keys / 100)
                        : last
                                && count < few
                                && !isSeparator(word.charAt(0))
                                && !(start.isEmpty()
                                        && NAME.matcher(shown(word)).matches());
                String text = rare ? "*" + rest.text.substring(end(rest.text, Outline.LEVEL_ENDS)) : rest.text;
                word = firstWord(text);
                byWord.computeIfAbsent(word, unused -> new ArrayList<>())
                        .add(new Rest(text.substring(word.length()), rest.tally));
            }
            byWord.forEach((word, later) -> fold(joined(start, word), later, folded));
        }

        /** Two starred levels in a row are one star, which stands for any text. */
        private static String joined(String start, String word) {
            boolean repeats = word.startsWith("*") && start.startsWith("*", start.length() - 2) && !start.endsWith("}");
            return (repeats ? start.substring(0, start.length() - 2) : start) + word;
        }

        /** With the separator after it. */
        private static String firstWord(String text) {
            return text.substring(0, Math.min(text.length(), end(text, Outline.LEVEL_ENDS + Outline.WORD_ENDS) + 1));
        }

        private static boolean isSeparator(char c) {
            return (Outline.LEVEL_ENDS + Outline.WORD_ENDS).indexOf(c) >= 0;
        }

        private static int end(String text, String separators) {
            int at = 0;
            while (at < text.length() && separators.indexOf(text.charAt(at)) < 0) {
                at++;
            }
            return at;
        }
    }
}
