package dev.redlint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final Path CORE = Path.of("src/main/java/dev/redlint");
    private static final List<String> WINGS =
            List.of("project", "finding", "syntax", "program", "summary", "fact", "rule", "config", "engine", "output");
    private static final int HANDFUL = 6;
    private static final Pattern NOT_CODE =
            Pattern.compile("(?s)\"\"\".*?\"\"\"|\"(?:\\\\.|[^\"\\\\])*+\"|'\\\\?.'|/\\*.*?\\*/|//[^\\n]*");
    private static final Pattern NAME = Pattern.compile("dev\\.redlint\\.([a-z.]*[A-Z]\\w*)|(?<![\\w.])[A-Z]\\w*");
    private static final String ANALYSIS = "dev\\.redlint\\.(syntax\\.(tree|index)|program\\.resolve|summary|fact)\\.";

    @Test
    void onlyParsingAndFixesKnowJavaParser() throws IOException {
        assertThat(filesMentioning(CORE, "com\\.github\\.javaparser"))
                .isNotEmpty()
                .allMatch(file -> file.startsWith("syntax/parse") || file.startsWith("output/fix"));
    }

    @Test
    void rulesWalkNoSyntax() throws IOException {
        assertThat(filesMentioning(CORE.resolve("rule"), "dev\\.redlint\\.syntax\\.(tree\\.(Expr|Stmt)|parse\\.)"))
                .isEmpty();
    }

    @Test
    void aWingUsesOnlyThoseAboveIt() throws IOException {
        Map<String, Set<String>> wings = grouped(classes(), name -> name.substring(0, Math.max(0, name.indexOf('.'))));
        wings.remove("");

        assertThat(wings.keySet()).containsExactlyInAnyOrderElementsOf(WINGS);
        wings.forEach((wing, used) -> assertThat(used).as(wing).isSubsetOf(WINGS.subList(0, WINGS.indexOf(wing) + 1)));
    }

    @Test
    void factsAndRulesReadSummariesAndNeverTheInterpreter() throws IOException {
        for (String wing : List.of("fact", "rule")) {
            assertThat(filesMentioning(CORE.resolve(wing), "dev\\.redlint\\.summary\\.(interpret|store)\\."))
                    .isEmpty();
        }
    }

    @Test
    void packagesFormNoCycle() throws IOException {
        assertThat(cycles(grouped(classes(), name -> name.substring(0, Math.max(0, name.lastIndexOf('.'))))))
                .isEmpty();
    }

    @Test
    void classesFormNoCycleOfMoreThanAHandful() throws IOException {
        Set<Set<String>> cycles = cycles(classes());

        assertThat(cycles).as("statements hold expressions, which hold lambdas").isNotEmpty();
        // The tree and the values are recursive data.
        cycles.removeIf(cycle ->
                cycle.stream().allMatch(name -> name.startsWith("syntax.tree.") || name.startsWith("summary.value.")));
        assertThat(cycles).allSatisfy(cycle -> assertThat(cycle).hasSizeLessThanOrEqualTo(HANDFUL));
    }

    /** Each class, by its name below {@code dev.redlint}, with those that its code names. */
    private static Map<String, Set<String>> classes() throws IOException {
        Map<String, String> code = new TreeMap<>();
        for (Path file : filesMentioning(CORE, "\\b(class|interface|enum|record) [A-Z]")) {
            String name = file.toString()
                    .replace(file.getFileSystem().getSeparator(), ".")
                    .replaceFirst("\\.java$", "");
            code.put(
                    name, NOT_CODE.matcher(Files.readString(CORE.resolve(file))).replaceAll(""));
        }
        Map<String, Set<String>> uses = new TreeMap<>();
        code.forEach((name, text) -> {
            String ownPackage = name.substring(0, name.lastIndexOf('.') + 1);
            uses.put(
                    name,
                    NAME.matcher(text)
                            .results()
                            .map(found -> found.group(1) != null ? found.group(1) : ownPackage + found.group())
                            .filter(code::containsKey)
                            .collect(Collectors.toSet()));
        });
        return uses;
    }

    private static Map<String, Set<String>> grouped(Map<String, Set<String>> uses, UnaryOperator<String> group) {
        Map<String, Set<String>> groups = new TreeMap<>();
        uses.forEach((name, used) -> groups.computeIfAbsent(group.apply(name), unused -> new TreeSet<>())
                .addAll(used.stream().map(group).toList()));
        return groups;
    }

    /** The groups of two or more whose members all reach each other. */
    private static Set<Set<String>> cycles(Map<String, Set<String>> uses) {
        Map<String, Set<String>> reached = new TreeMap<>();
        for (String start : uses.keySet()) {
            Set<String> found = new TreeSet<>(Set.of(start));
            for (Deque<String> next = new ArrayDeque<>(found); !next.isEmpty(); ) {
                uses.getOrDefault(next.pop(), Set.of()).stream()
                        .filter(found::add)
                        .forEach(next::add);
            }
            reached.put(start, found);
        }
        Set<Set<String>> cycles = new HashSet<>();
        reached.forEach((start, found) -> cycles.add(found.stream()
                .filter(other -> reached.get(other).contains(start))
                .collect(Collectors.toCollection(TreeSet::new))));
        cycles.removeIf(cycle -> cycle.size() < 2);
        return cycles;
    }

    @ParameterizedTest
    @ValueSource(strings = {"cli", "maven-plugin", "spotbugs-plugin", "sonar-plugin"})
    void hostsHoldNoAnalysis(String host) throws IOException {
        assertThat(filesMentioning(Path.of("..", host, "src/main/java"), ANALYSIS + "|com\\.github\\.javaparser"))
                .isEmpty();
    }

    private static List<Path> filesMentioning(Path folder, String regex) throws IOException {
        List<Path> found = new ArrayList<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            List<Path> files =
                    walk.filter(file -> file.toString().endsWith(".java")).toList();
            assertThat(files).isNotEmpty();
            for (Path file : files) {
                if (Pattern.compile(regex).matcher(Files.readString(file)).find()) {
                    found.add(folder.relativize(file));
                }
            }
        }
        return found;
    }
}
