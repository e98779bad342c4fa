package dev.redlint.output.fix;

import com.github.javaparser.ast.expr.BinaryExpr;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.Statement;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.summary.effect.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Gives a write a TTL, or a TTL its unit. */
final class AddTtl {
    private AddTtl() {}

    /** The length is the user's decision. */
    static Optional<Fix> fix(Source source, MethodCallExpr write, int seconds, String title) {
        List<Edit> edits = TtlWrite.edits(source, write, new TtlWrite.Ttl(String.valueOf(seconds), ".SECONDS"));
        edits = edits.isEmpty() ? expireAfter(source, write, seconds) : edits;
        return edits.isEmpty() ? Optional.empty() : Optional.of(new Fix(title, false, edits));
    }

    /** A hash gets its expiry from a second command. */
    private static List<Edit> expireAfter(Source source, MethodCallExpr write, int seconds) {
        Statement statement = Nodes.alone(write).orElse(null);
        Expression receiver = write.getScope().orElseThrow();
        Client client = Client.of(source, write);
        List<Edit> edits = new ArrayList<>();
        String ttl = String.valueOf(seconds);
        if (receiver instanceof MethodCallExpr hashes
                && hashes.getNameAsString().equals("opsForHash")
                && hashes.hasScope()) {
            receiver = hashes.getScope().orElseThrow();
            ttl += ", " + source.use("java.util.concurrent.TimeUnit", edits) + ".SECONDS";
        } else if ((client != Client.JEDIS && client != Client.LETTUCE)
                || !write.getNameAsString().startsWith("h")) {
            return List.of();
        }
        if (statement == null) {
            return List.of();
        }
        String expire = source.of(receiver) + ".expire(" + source.of(write.getArgument(0)) + ", " + ttl + ");";
        edits.add(source.after(statement, source.lines("\n", statement) + expire));
        return edits;
    }

    /** One certain fix where the offset's text tells its unit; else one for each likely unit. */
    static List<Fix> units(Source source, MethodCallExpr write) {
        if (Client.of(source, write) != Client.SPRING || write.getArguments().isEmpty()) {
            return List.of();
        }
        Expression amount = write.getArguments().getLast().orElseThrow();
        List<String> units = likelyUnits(amount);
        List<Fix> fixes = new ArrayList<>();
        for (String unit : units) {
            List<Edit> edits = new ArrayList<>();
            String argument = ", " + source.use("java.util.concurrent.TimeUnit", edits) + "." + unit;
            edits.add(source.edit(source.end(amount), source.end(amount), argument));
            fixes.add(new Fix("Make it a TTL in " + unit.toLowerCase(Locale.ROOT), units.size() == 1, edits));
        }
        return fixes;
    }

    private static List<String> likelyUnits(Expression amount) {
        String text = amount.toString();
        List<String> words = Words.of(text.replaceFirst("^TimeUnit\\.\\w+\\.(to\\w+)\\(.*", "$1"));
        boolean plain = !(amount instanceof BinaryExpr);
        if (text.matches("[\\d_L *]+")) {
            boolean hasThousand = text.matches(".*\\b1_?000L?\\b.*") && !plain;
            boolean round = text.matches(".*000L?\\b.*");
            return hasThousand
                    ? List.of("MILLISECONDS")
                    : round ? List.of("SECONDS", "MILLISECONDS") : List.of("SECONDS");
        }
        if (plain && (words.contains("millis") || words.contains("ms"))) {
            return List.of("MILLISECONDS");
        }
        return plain && (words.contains("seconds") || words.contains("secs"))
                ? List.of("SECONDS")
                : List.of("SECONDS", "MILLISECONDS");
    }
}
