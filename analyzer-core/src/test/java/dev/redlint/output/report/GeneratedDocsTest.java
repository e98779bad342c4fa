package dev.redlint.output.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Keeps the files that are made from the rules' descriptions current: it rewrites those that are not, and fails. */
class GeneratedDocsTest {
    private static final Path DOCS = Path.of("../docs");

    @Test
    void theRulePagesAndTheSchemaAreCurrent() throws IOException {
        List<RuleDescription> rules = Rules.descriptions();
        assertThat(rules).isNotEmpty();
        Path pages = Files.createDirectories(DOCS.resolve("rules"));
        Map<Path, String> wanted = new TreeMap<>();
        wanted.put(DOCS.resolve("redlint.schema.json"), ConfigSchema.render(rules));
        wanted.put(pages.resolve("README.md"), RulePage.index(rules));
        rules.forEach(rule -> wanted.put(pages.resolve(rule.id() + ".md"), RulePage.markdown(rule)));

        List<Path> rewritten = new ArrayList<>();
        for (Map.Entry<Path, String> page : wanted.entrySet()) {
            if (!Files.exists(page.getKey()) || !Files.readString(page.getKey()).equals(page.getValue())) {
                rewritten.add(Files.writeString(page.getKey(), page.getValue()));
            }
        }

        assertThat(rewritten)
                .as("These were out of date and are now rewritten; commit them")
                .isEmpty();
        try (Stream<Path> files = Files.list(pages)) {
            assertThat(files)
                    .as("Each page belongs to a rule; delete any other")
                    .isSubsetOf(wanted.keySet());
        }
    }
}
