package dev.redlint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Dependencies point one way. */
class ArchitectureTest {
    private static final Path CORE = Path.of("src/main/java/dev/redlint");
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
    void theEvaluatorKnowsNoRule() throws IOException {
        for (String stage : List.of("project", "syntax", "program", "summary")) {
            assertThat(filesMentioning(CORE.resolve(stage), "dev\\.redlint\\.(fact|rule|engine|output)\\."))
                    .isEmpty();
        }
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
