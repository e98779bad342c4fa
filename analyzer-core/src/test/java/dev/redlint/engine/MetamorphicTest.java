package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Modifier.Keyword;
import com.github.javaparser.ast.Node;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.AnnotationExpr;
import com.github.javaparser.ast.expr.MethodReferenceExpr;
import com.github.javaparser.ast.expr.NameExpr;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import dev.redlint.Redlint;
import dev.redlint.config.Config;
import dev.redlint.fixtures.Sample;
import dev.redlint.fixtures.Samples;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Project;
import dev.redlint.rule.core.CoreRules;
import dev.redlint.syntax.parse.JavaSourceParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Changes that keep a program's meaning keep its findings. */
class MetamorphicTest {
    @TempDir
    Path directory;

    static List<Sample> samples() {
        // The parser's printer knows no compact source files.
        return Samples.all().stream().filter(sample -> sample.release() == 17).toList();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void renamingVariables(Sample sample) throws IOException {
        assertKeepsFindings(sample, (tree, random) -> {
            Set<String> kept = new HashSet<>();
            tree.findAll(FieldDeclaration.class)
                    .forEach(field -> field.getVariables().forEach(each -> kept.add(each.getNameAsString())));
            tree.findAll(RecordDeclaration.class)
                    .forEach(type -> type.getParameters().forEach(each -> kept.add(each.getNameAsString())));
            tree.findAll(MethodReferenceExpr.class)
                    .forEach(each -> kept.add(each.getScope().toString()));
            Map<String, String> names = new HashMap<>();
            UnaryOperator<String> renamed = name -> kept.contains(name)
                    ? name
                    : names.computeIfAbsent(name, unused -> "v" + names.size() + "x" + random.nextInt(100));
            tree.findAll(Parameter.class).forEach(each -> each.setName(renamed.apply(each.getNameAsString())));
            tree.findAll(VariableDeclarator.class).forEach(each -> each.setName(renamed.apply(each.getNameAsString())));
            tree.findAll(NameExpr.class)
                    .forEach(each -> each.setName(names.getOrDefault(each.getNameAsString(), each.getNameAsString())));
            return tree.toString();
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void reformatting(Sample sample) throws IOException {
        List<String> gaps = List.of(" ", " ", "\n", "\r\n\t", "\r", " /* } \" class */ ", " // { ' enum\n");
        assertKeepsFindings(sample, (tree, random) -> {
            StringBuilder text = new StringBuilder("\uFEFF");
            for (JavaToken token : tree.getTokenRange().orElseThrow()) {
                text.append(
                        token.getCategory().isWhitespace() ? gaps.get(random.nextInt(gaps.size())) : token.getText());
                text.append(token.getCategory().isComment() ? "\n" : "");
            }
            // Long enough for its bodies to be parsed on demand.
            return text.append("\n/*").append("-".repeat(3000)).append("*/").toString();
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void extractingConstants(Sample sample) throws IOException {
        assertKeepsFindings(sample, (tree, random) -> {
            for (TypeDeclaration<?> type : tree.getTypes()) {
                for (StringLiteralExpr literal : type.findAll(StringLiteralExpr.class)) {
                    if (isIn(literal, MethodDeclaration.class)
                            && !isIn(literal, AnnotationExpr.class)
                            && random.nextInt(4) > 0) {
                        String name = "C_" + type.getMembers().size();
                        type.addFieldWithInitializer("String", name, literal.clone(), Keyword.STATIC, Keyword.FINAL);
                        literal.replace(new NameExpr(name));
                    }
                }
            }
            return tree.toString();
        });
    }

    @ParameterizedTest
    @MethodSource("samples")
    void movingClassesToOtherFilesAndModules(Sample sample) throws IOException {
        Sample copy = sample.copyInto(directory);
        Random random = new Random(sample.name().hashCode());
        int count = 0;
        for (Path file : copy.javaFiles()) {
            String module = "part" + random.nextInt(3);
            copy.write(module + "/build.gradle", "");
            Path moved = copy.directory().resolve(module + "/src/main/java/Moved" + count++ + ".java");
            Files.createDirectories(moved.getParent());
            Files.move(file, moved);
        }

        assertThat(coreFindings(copy.directory())).isEqualTo(coreFindings(sample.directory()));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void extractingForwardingHelpers(int seed) throws IOException {
        Random random = new Random(seed);
        Map<String, String> calls = new TreeMap<>(Map.of(
                "put", "redis.opsForValue().set(%s, \"v\")",
                "putBriefly", "redis.opsForValue().set(%s, \"v\", java.time.Duration.ofHours(1))",
                "all", "redis.opsForHash().entries(%s)",
                "drop", "redis.delete(%s)"));
        writeService("org.springframework.data.redis.core.StringRedisTemplate redis;", calls);
        List<String> direct = coreFindings(directory);
        String field = "org.springframework.data.redis.core.StringRedisTemplate redis;";
        for (int layer = 0; layer <= random.nextInt(5); layer++) {
            String name = "Layer" + layer;
            boolean isInterface = random.nextBoolean();
            StringBuilder methods = new StringBuilder();
            StringBuilder signatures = new StringBuilder();
            for (Map.Entry<String, String> call : calls.entrySet()) {
                String signature = "public void " + call.getKey() + "(String p" + layer + ")";
                methods.append(signature + " { " + call.getValue().formatted("p" + layer) + "; }\n");
                signatures.append(signature + ";\n");
                call.setValue("next." + call.getKey() + "(%s)");
            }
            String type = isInterface ? name + "Impl implements " + name : name;
            Analyses.write(
                    directory,
                    "m" + layer + "/Impl.java",
                    "package p; class " + type + " { " + field + "\n" + methods + "}");
            if (isInterface) {
                Analyses.write(
                        directory, "api/" + name + ".java", "package p; interface " + name + " {" + signatures + "}");
            }
            field = name + " next;";
        }
        writeService(field, calls);

        assertThat(direct).hasSize(2);
        assertThat(coreFindings(directory)).isEqualTo(direct);
    }

    private static boolean isIn(Node node, Class<?> kind) {
        return node.stream(Node.TreeTraversal.PARENTS).anyMatch(kind::isInstance);
    }

    private void writeService(String field, Map<String, String> calls) throws IOException {
        StringBuilder methods = new StringBuilder();
        calls.forEach((name, call) ->
                methods.append("void " + name + "Cart(long id) { " + call.formatted("\"cart:\" + id") + "; }\n"));
        Analyses.write(directory, "Carts.java", "package p; class Carts { " + field + "\n" + methods + "}");
    }

    private void assertKeepsFindings(Sample sample, BiFunction<CompilationUnit, Random, String> change)
            throws IOException {
        Sample copy = sample.copyInto(directory);
        Random random = new Random(sample.name().hashCode());
        for (Path file : copy.javaFiles()) {
            String text = new String(Files.readAllBytes(file), sample.charset());
            String changed =
                    change.apply(JavaSourceParser.syntaxTree(text).getResult().orElseThrow(), random);
            Files.write(
                    file,
                    (sample.charset().name().equals("UTF-8") ? changed : changed.replace("\uFEFF", ""))
                            .getBytes(sample.charset()));
        }

        assertThat(Analyses.of(copy.directory()).problems()).isEmpty();
        assertThat(coreFindings(copy.directory())).isEqualTo(coreFindings(sample.directory()));
    }

    /** Suppression comments do not survive printing, so the findings are taken before any filter. */
    private static List<String> coreFindings(Path root) {
        Config config = Redlint.config(root);
        Set<String> core =
                CoreRules.ALL.stream().map(rule -> rule.description().id()).collect(Collectors.toSet());
        Project project = new Redlint(config).discovery(root).project();
        return new Engine(Models.builtIn())
                .analyze(project, config.withActiveRules(core).ruleSettings()).findings().stream()
                        .map(found -> found.ruleId() + " in " + found.location().type() + "."
                                + found.location().method())
                        .sorted()
                        .toList();
    }
}
