package dev.redlint.cli.lsp;

import dev.redlint.output.report.RulePage;
import dev.redlint.rule.RuleDescription;
import dev.redlint.rule.catalog.Rules;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** The rules' pages as files for the life of the server, so that a link needs no network and fits this version. */
final class RulePages {
    private final Map<String, String> links = new HashMap<>();

    RulePages() {
        try {
            Path folder = Files.createTempDirectory("redlint-rules");
            folder.toFile().deleteOnExit();
            for (RuleDescription rule : Rules.descriptions()) {
                Path page = Files.writeString(folder.resolve(rule.id() + ".md"), RulePage.markdown(rule));
                page.toFile().deleteOnExit();
                links.put(rule.id(), page.toUri().toString());
            }
        } catch (IOException e) {
            System.err.println("redlint: diagnostics will not link to their rules: " + e);
        }
    }

    Optional<String> of(String ruleId) {
        return Optional.ofNullable(links.get(ruleId));
    }
}
