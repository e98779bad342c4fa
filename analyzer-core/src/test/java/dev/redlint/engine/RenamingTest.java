package dev.redlint.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.expr.StringLiteralExpr;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.redlint.Redlint;
import dev.redlint.finding.Severity;
import dev.redlint.fixtures.Sample;
import dev.redlint.program.model.Models;
import dev.redlint.project.source.Project;
import dev.redlint.project.source.SourceFile;
import dev.redlint.summary.effect.Words;
import dev.redlint.syntax.parse.JavaSourceParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The project's own names decide no error, and neither does the order of its files. */
class RenamingTest {
    /** A word of code, or a literal or comment, which stays as it is. */
    private static final Pattern WORD =
            Pattern.compile("(?s)\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*\"|//[^\\r\\n]*|\\w+");

    private static final Set<String> LIBRARY_METHODS = libraryMethods();

    @TempDir
    Path directory;

    static List<Sample> samples() {
        return MetamorphicTest.samples().stream()
                .filter(sample -> sample.charset().name().equals("UTF-8"))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void renamingMethodsClassesFieldsAndFiles(Sample sample) throws IOException {
        Sample copy = sample.copyInto(directory);
        Map<Path, CompilationUnit> trees = new TreeMap<>();
        for (Path file : copy.javaFiles()) {
            trees.put(
                    file,
                    JavaSourceParser.syntaxTree(Files.readString(file))
                            .getResult()
                            .orElseThrow());
        }
        Random random = new Random(sample.name().hashCode());
        Map<String, String> names = new HashMap<>();
        for (String name : freeNames(trees.values())) {
            String word =
                    random.ints(6, 'a', 'z' + 1).mapToObj(Character::toString).collect(Collectors.joining());
            names.put(
                    name,
                    name.equals(name.toUpperCase(Locale.ROOT))
                            ? word.toUpperCase(Locale.ROOT)
                            : Character.isUpperCase(name.charAt(0)) ? "Q" + word : word);
        }
        for (Path file : trees.keySet()) {
            String renamed = WORD.matcher(Files.readString(file))
                    .replaceAll(word -> Matcher.quoteReplacement(names.getOrDefault(word.group(), word.group())));
            Files.delete(file);
            Files.writeString(file.resolveSibling("F" + random.nextInt(1_000_000) + ".java"), renamed);
        }

        assertThat(errors(copy.directory())).isEqualTo(errors(sample.directory()));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void shufflingFiles(Sample sample) {
        Redlint redlint = new Redlint(Redlint.config(sample.directory()));
        Project project = redlint.discovery(sample.directory()).project();
        List<SourceFile> files = new ArrayList<>(project.files().toList());
        Collections.shuffle(files, new Random(1));

        // The threads take their turns differently in each run.
        assertThat(redlint.check(project.withFiles(files)).findings())
                .hasToString(Analyses.of(sample.directory()).findings().toString());
    }

    /** The names that the sample declares, less those that a library or a framework may read. */
    private static Set<String> freeNames(Collection<CompilationUnit> trees) {
        Set<String> free = new TreeSet<>();
        Set<String> spelled = new HashSet<>(Set.of("id"));
        Set<String> read = new HashSet<>(LIBRARY_METHODS);
        for (CompilationUnit tree : trees) {
            for (TypeDeclaration<?> type : tree.stream()
                    .flatMap(node -> node instanceof TypeDeclaration<?> each
                            ? Stream.<TypeDeclaration<?>>of(each)
                            : Stream.empty())
                    .toList()) {
                // An annotation may make it an entity or a bean, whose name and fields mean something.
                boolean annotated = type.getAnnotations().isNonEmpty();
                boolean isInterface = type.isClassOrInterfaceDeclaration()
                        && type.asClassOrInterfaceDeclaration().isInterface();
                (annotated || isInterface ? read : free).add(type.getNameAsString());
                for (FieldDeclaration field : type.getFields()) {
                    field.getVariables()
                            .forEach(
                                    each -> (annotated || field.getAnnotations().isNonEmpty() ? read : free)
                                            .add(each.getNameAsString()));
                }
            }
            for (MethodDeclaration method : tree.findAll(MethodDeclaration.class)) {
                (method.getAnnotations().isEmpty() && method.getBody().isPresent() ? free : read)
                        .add(method.getNameAsString());
            }
            for (ClassOrInterfaceType type : tree.findAll(ClassOrInterfaceType.class)) {
                type.getTypeArguments().ifPresent(arguments -> arguments.forEach(each -> read.add(each.asString())));
            }
            // A key, a statement or an annotation's expression may spell it.
            tree.findAll(StringLiteralExpr.class).forEach(text -> spelled.addAll(Words.of(text.getValue())));
            tree.getImports()
                    .forEach(each -> read.addAll(List.of(each.getNameAsString().split("\\.", -1))));
        }
        return free.stream()
                .filter(name -> !read.contains(name)
                        && !spelled.containsAll(Words.of(name))
                        && !name.matches("(get|set|is)[A-Z].*"))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static List<String> errors(Path root) {
        return Analyses.of(root).findings().stream()
                .filter(found -> found.severity() == Severity.ERROR)
                .map(found ->
                        found.ruleId() + " at line " + found.location().span().line())
                .sorted()
                .toList();
    }

    private static Set<String> libraryMethods() {
        Set<String> names = new HashSet<>(List.of("main"));
        Stream.concat(Models.builtIn().clients().stream(), Models.builtIn().databases().stream())
                .flatMap(library -> library.types().stream())
                .flatMap(type -> type.ownMethods().stream())
                .forEach(line -> names.add(line.name()));
        Stream.of(
                        String.class,
                        StringBuilder.class,
                        List.class,
                        Map.class,
                        Optional.class,
                        Stream.class,
                        Thread.class,
                        Long.class,
                        Math.class,
                        java.time.Duration.class,
                        java.util.concurrent.CompletableFuture.class,
                        java.util.concurrent.ExecutorService.class,
                        java.util.concurrent.locks.Lock.class,
                        Function.class,
                        Consumer.class,
                        java.util.Iterator.class)
                .flatMap(type -> Stream.of(type.getMethods()))
                .forEach(method -> names.add(method.getName()));
        return names;
    }
}
