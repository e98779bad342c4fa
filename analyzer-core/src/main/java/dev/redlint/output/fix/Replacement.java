package dev.redlint.output.fix;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.output.fix.Fix.Edit;
import dev.redlint.program.model.Artifact;
import dev.redlint.program.model.Flag;
import dev.redlint.program.model.Idiom;
import dev.redlint.program.model.Idiom.Trait;
import dev.redlint.rule.advice.ClientCall;
import dev.redlint.rule.advice.Way;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.StreamSupport;

/** An idiom of the client's model, filled in with the parts of one call. */
final class Replacement {
    private static final Pattern TYPE = Pattern.compile("\\$\\{([\\w.]+)}");
    private static final Pattern PLACEHOLDER = Pattern.compile("\\$(\\w+)");

    private final Source source;
    private final MethodCallExpr call;
    private final ClientCall client;
    private final Way way;
    private final Map<String, String> parts;
    private final List<Edit> edits = new ArrayList<>();

    private Replacement(Source source, MethodCallExpr call, ClientCall client, Way way, Map<String, String> parts) {
        this.source = source;
        this.call = call;
        this.client = client;
        this.way = way;
        this.parts = parts;
    }

    /** Prefers an idiom that takes the TTL as it is written. */
    static Optional<Replacement> of(
            Source source,
            MethodCallExpr call,
            ClientCall client,
            Idiom.Goal goal,
            Ttl ttl,
            List<Expression> arguments) {
        List<Idiom> idioms = new ArrayList<>(client.idioms(goal));
        idioms.sort(Comparator.comparing(idiom -> !ttl.fitsAsWritten(idiom)));
        return of(source, call, client, idioms, ttl.spellings(), arguments);
    }

    static Optional<Replacement> of(
            Source source, MethodCallExpr call, ClientCall client, Idiom.Goal goal, Map<String, String> more) {
        return of(source, call, client, client.idioms(goal), more, call.getArguments());
    }

    private static Optional<Replacement> of(
            Source source,
            MethodCallExpr call,
            ClientCall client,
            List<Idiom> idioms,
            Map<String, String> more,
            List<Expression> arguments) {
        boolean bytes = arguments.stream().anyMatch(Expressions::isBytes);
        Function<Idiom, Map<String, String>> parts = idiom -> parts(source, call, idiom, more, arguments);
        return client.choose(idioms.stream()
                        .filter(idiom -> idiom.replaces().contains(call.getNameAsString())
                                && !idiom.has(bytes ? Trait.TEXT : Trait.BYTES)
                                && parts.apply(idiom).keySet().containsAll(placeholders(idiom)))
                        .toList())
                .map(way -> new Replacement(source, call, client, way, parts.apply(way.idiom())));
    }

    private static List<String> placeholders(Idiom idiom) {
        return PLACEHOLDER
                .matcher(idiom.code())
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    /** The arguments count only if the idiom has a place for each. */
    private static Map<String, String> parts(
            Source source, MethodCallExpr call, Idiom idiom, Map<String, String> more, List<Expression> arguments) {
        Map<String, String> parts = new HashMap<>(more);
        Expression receiver = call.getScope().orElseThrow();
        parts.put("client", source.of(receiver));
        if (receiver instanceof MethodCallExpr maker) {
            maker.getScope().ifPresent(owner -> parts.put("owner", source.of(owner)));
        }
        if (!Nodes.declaredType(receiver).isEmpty()) {
            parts.put("type", Nodes.declaredType(receiver));
        }
        List<String> wanted = new ArrayList<>(List.of("key", "pattern", "value"));
        wanted.retainAll(placeholders(idiom));
        for (int i = 0; wanted.size() == arguments.size() && i < wanted.size(); i++) {
            parts.put(wanted.get(i), source.of(arguments.get(i)));
        }
        if (!arguments.isEmpty() && arguments.stream().noneMatch(Expression::isLambdaExpr)) {
            parts.put(
                    "keys",
                    source.between(source.start(arguments.get(0)), source.end(arguments.get(arguments.size() - 1))));
        }
        return parts;
    }

    boolean has(Trait trait) {
        return way.idiom().has(trait);
    }

    /** The call in its new form. Its receiver keeps its line breaks. */
    String expression() {
        String code = way.idiom().code().lines().findFirst().orElseThrow();
        String onReceiver = "$client.";
        return code.startsWith(onReceiver)
                ? source.between(source.start(call), source.start(call.getName()))
                        + fill(code.substring(onReceiver.length()))
                : fill(code);
    }

    /** The method that the expression calls, with a tab for each level of indentation; empty where it needs none. */
    String method() {
        String code = way.idiom().code();
        return code.contains("\n") ? fill(code.substring(code.indexOf('\n')).replace("  ", "\t")) : "";
    }

    /** A fix of these edits and the imports that were needed. It is certain if its caller and the idiom both are. */
    Fix fix(String title, boolean certain, List<Edit> own) {
        List<Edit> all = new ArrayList<>(edits);
        all.addAll(own);
        return new Fix(title + way.proviso(), certain && isCertain(), all);
    }

    Fix inPlace(String title, boolean certain) {
        return fix(title, certain, List.of(source.replace(call, expression())));
    }

    private boolean isCertain() {
        return client.type().isProven()
                && !client.flags().contains(Flag.CLUSTER)
                && way.condition().isEmpty()
                && !has(Trait.DIFFERS)
                && (!has(Trait.TEXT) || call.getArguments().stream().anyMatch(Expressions::isText))
                && (!way.idiom().code().contains("${.") || client.artifact().isPresent())
                && !hasComment();
    }

    private boolean hasComment() {
        return StreamSupport.stream(call.getTokenRange().orElseThrow().spliterator(), false)
                .map(JavaToken::getCategory)
                .anyMatch(JavaToken.Category::isComment);
    }

    private String fill(String code) {
        String named = TYPE.matcher(code).replaceAll(this::typeName);
        return PLACEHOLDER.matcher(named).replaceAll(found -> {
            String part = parts.getOrDefault(found.group(1), found.group());
            // Only a TTL's spelling names types; a key may hold such text in a string.
            boolean ours = part.startsWith("${");
            return Matcher.quoteReplacement(ours ? TYPE.matcher(part).replaceFirst(this::typeName) : part);
        });
    }

    private String typeName(MatchResult type) {
        String name = type.group(1);
        String root = !name.startsWith(".")
                ? ""
                : client.artifact()
                        .or(() -> client.type().library().artifacts().stream().findFirst())
                        .map(Artifact::rootPackage)
                        .orElse("");
        return source.use(root + name, edits);
    }
}
