package dev.redlint.output.fix;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.Expression;
import com.github.javaparser.ast.expr.MethodCallExpr;
import dev.redlint.output.fix.Fix.Edit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Replaces KEYS with SCAN, which gives no snapshot: whether that will do is the user's decision. */
final class Scan {
    private static final String SPRING = """

            \nprivate static $Set<String> scanKeys($RedisOperations<String, ?> redis, String pattern) {
            \t$Set<String> keys = new $HashSet<>();
            \ttry ($Cursor<String> cursor = redis.scan($ScanOptions.scanOptions().match(pattern).count(1000).build())) {
            \t\tcursor.forEachRemaining(keys::add);
            \t}
            \treturn keys;
            }""";
    private static final String JEDIS = """

            \nprivate static $Set<String> scanKeys(RECEIVER jedis, String pattern) {
            \t$Set<String> keys = new $HashSet<>();
            \t$ScanParams params = new $ScanParams().match(pattern).count(1000);
            \tString cursor = $ScanParams.SCAN_POINTER_START;
            \tdo {
            \t\t$ScanResult<String> page = jedis.scan(cursor, params);
            \t\tkeys.addAll(page.getResult());
            \t\tcursor = page.getCursor();
            \t} while (!cursor.equals($ScanParams.SCAN_POINTER_START));
            \treturn keys;
            }""";

    private Scan() {}

    static Optional<Fix> fix(Source source, MethodCallExpr keys) {
        MethodDeclaration method =
                Nodes.enclosing(keys, MethodDeclaration.class).orElse(null);
        if (method == null
                || !keys.getNameAsString().equals("keys")
                || keys.getArguments().size() != 1) {
            return Optional.empty();
        }
        Expression receiver = keys.getScope().orElseThrow();
        String type = Nodes.declaredType(receiver);
        String arguments = source.of(receiver) + ", " + source.of(keys.getArgument(0));
        List<Edit> edits = new ArrayList<>();
        Client client = Client.of(source, keys);
        if (client == Client.LETTUCE && !type.contains("Async")) {
            edits.add(source.replace(
                    keys,
                    source.use("io.lettuce.core.ScanIterator", edits) + ".scan(" + source.of(receiver) + ", "
                            + source.use("io.lettuce.core.ScanArgs", edits) + ".Builder.matches("
                            + source.of(keys.getArgument(0))
                            + ").limit(1000)).stream().distinct().collect("
                            + source.use("java.util.stream.Collectors", edits) + ".toList())"));
        } else if (client == Client.SPRING
                ? type.matches("String.*|\\w+(<String,.*)?")
                        && !source.versions().oldSpring()
                : client == Client.JEDIS && !source.versions().oldJedis()) {
            edits.add(source.replace(keys, "scanKeys(" + arguments + ")"));
            if (!source.of(Nodes.parent(method)).contains(" scanKeys(")) {
                String helper =
                        withTypes(client == Client.SPRING ? SPRING : JEDIS.replace("RECEIVER", type), source, edits);
                edits.add(source.after(method, source.lines(helper, method)));
            }
        }
        return edits.isEmpty() ? Optional.empty() : Optional.of(new Fix("Use SCAN", false, edits));
    }

    private static String withTypes(String template, Source source, List<Edit> edits) {
        return Pattern.compile("\\$(\\w+)")
                .matcher(template)
                .replaceAll(type -> source.use(packageOf(type.group(1), source) + "." + type.group(1), edits));
    }

    private static String packageOf(String type, Source source) {
        return switch (type) {
            case "Set", "HashSet" -> "java.util";
            case "ScanParams" -> Client.jedisPackage(source) + ".params";
            case "ScanResult" -> Client.jedisPackage(source) + ".resps";
            default -> "org.springframework.data.redis.core";
        };
    }
}
